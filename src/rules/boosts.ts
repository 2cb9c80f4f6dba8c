import { HELD_THRESHOLD, MOST_DICE, sum, THRESHOLD } from "./pool.ts";
import type { Attribute, RollKind } from "./terms.ts";

/** A Boost (positive dice) or Burden (negative), and where it came from. */
export interface Source {
  reason: "armor" | "encumbered" | "effect" | "offHand" | "cover" | "inCover" | "creature" | "chosen";
  name?: string;
  dice: number;
}

/** What the system knows about whoever rolls. */
export interface Roller {
  heavyArmor: { name: string; broken: boolean } | null;
  encumbered: boolean;
  effects: { name: string; kind: RollKind; dice: number }[];
}

/** What the situation adds, as typed into the roll dialog or passed by a macro. */
export interface Circumstances {
  boost: number;
  burden: number;
  aid: number;
  interference: number;
  /** A held action or a declared reaction. */
  held: boolean;
  activity: "acrobatics" | "stealth" | null;
}

export interface PoolSetup extends Circumstances {
  /** Null for a reaction roll, which uses no attribute. */
  attribute: Attribute | null;
  kind: "check" | "attack" | "dodge" | "cast";
  base: number;
  sources: Source[];
}

export interface PoolPlan {
  dice: number;
  sources: Source[];
  threshold: number;
  modifier: number;
}

function knownSources({ heavyArmor, encumbered, effects }: Roller, { attribute, kind, activity }: PoolSetup): Source[] {
  if (!attribute) return [];
  const sources: Source[] = [];
  if (heavyArmor && (kind === "attack" || activity)) sources.push({ reason: "armor", name: heavyArmor.name, dice: -1 });
  if (heavyArmor && kind === "dodge" && !heavyArmor.broken) {
    sources.push({ reason: "armor", name: heavyArmor.name, dice: 1 });
  }
  if (encumbered && attribute === "mobility" && kind !== "attack") sources.push({ reason: "encumbered", dice: -1 });
  const kinds = ["all", attribute, kind, activity];
  for (const { name, dice, kind } of effects) if (kinds.includes(kind)) sources.push({ reason: "effect", name, dice });
  return sources;
}

export function planPool(roller: Roller, setup: PoolSetup): PoolPlan {
  const chosen = [setup.boost, -setup.burden].map((dice): Source => ({ reason: "chosen", dice }));
  const sources = [...knownSources(roller, setup), ...setup.sources, ...chosen].filter(({ dice }) => dice);
  return {
    dice: Math.min(MOST_DICE, Math.max(0, setup.base + sum(sources.map(({ dice }) => dice)))),
    sources,
    threshold: setup.held ? HELD_THRESHOLD : THRESHOLD,
    modifier: setup.aid - setup.interference,
  };
}

import { isDraw, type DrawPart } from "../../cards/parts/draw.ts";
import { resultOf, type Thrown } from "../../cards/parts/pool.ts";
import type { SpellPart } from "../../cards/parts/spell.ts";
import type { Card, Part } from "../../cards/types.ts";
import { fateOf, levelOf, surgesAllowed, type SurgeRule } from "./rules.ts";

/** Heads a wild spell's card. The surges themselves are ordinary draws, which it wakes and puts to sleep. */
export interface SurgePart {
  kind: "wild-magic/surge";
  cause: "spell" | "zone";
  /** Null for a caster without ranks. */
  control: (Thrown & { rerolled: number[] | null }) | null;
  /** Whether a swap found another spell to cast; null until one has looked. */
  swapped: boolean | null;
  /** The GM has ruled that the spell's raised level is beyond its caster. */
  beyond: boolean;
}

declare module "../../cards/types.ts" {
  interface Parts {
    "wild-magic/surge": SurgePart;
  }
}

/** The minor surge comes first, then major ones that stand whatever the roll does, then those that need the spell to work. */
export type Stage = "minor" | "early" | "late";

export interface SurgeDraw extends DrawPart {
  stage: Stage;
  /** The target that chance picked for it, until the GM rules that the spell never touched them. */
  picked: DrawPart["victim"] | null;
}

export const ruleOf = ({ rule }: { rule?: object }): SurgeRule => rule ?? {};

const isSurge = (part: Part): part is SurgeDraw => isDraw(part) && "stage" in part;

/** The surges drawn for these stages, dormant ones too. */
export const surgesOf = (card: Card, ...stages: Stage[]): SurgeDraw[] =>
  card.parts.filter(isSurge).filter(({ stage }) => stages.includes(stage));

export const surgesInForce = (card: Card): SurgeDraw[] => card.parts.filter(isSurge).filter(({ dormant }) => !dormant);

/** The spell that the caster meant, then the one that a swap put in its place. */
export const spellsOf = (card: Card) => card.parts.filter((part): part is SpellPart => part.kind === "spell");

export const allowedBy = ({ control }: SurgePart) => surgesAllowed(control ? resultOf(control).outcome : undefined);

export function fateOn(part: SurgePart, spell: SpellPart, card: Card) {
  const cast = { essence: spell.essence, spellLevel: levelOf(spell), canSwap: !!part.swapped };
  const fate = fateOf(cast, surgesInForce(card).map(ruleOf));
  const raised = fate.spellLevel > cast.spellLevel;
  return { ...fate, raised, stopped: fate.stopped || (raised && part.beyond) };
}

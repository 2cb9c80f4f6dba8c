import { pointsIn } from "../data/actors.ts";
import { effectDice } from "../data/effects.ts";
import { wornArmor } from "../data/equipment.ts";
import type { AnyActor } from "../foundry/documents.ts";
import { systemHooks } from "../foundry/hooks.ts";
import { chosenMode, MODES, type Mode } from "../foundry/versions.ts";
import { planPool, type Circumstances, type PoolPlan, type PoolSetup, type Roller } from "../rules/boosts.ts";

/** What every rolling action takes. */
export interface RollOptions extends Partial<Circumstances> {
  mode?: Mode;
  /** Asks the user first, showing the odds. */
  dialog?: boolean;
}

export type RollSetup = PoolSetup & { mode: Mode };
export type ReadyPool = RollSetup & { plan: PoolPlan };

function rollerOf(actor: AnyActor): Roller {
  const suit = wornArmor(actor);
  return {
    heavyArmor: suit?.system.heavy ? { name: suit.name, broken: suit.system.broken } : null,
    encumbered: actor.type === "character" && actor.system.encumbered,
    effects: effectDice(actor),
  };
}

export function modeOf({ mode = chosenMode() }: RollOptions): Mode {
  // A misspelt private mode must not fall back to a public roll.
  if (!MODES.includes(mode)) throw new TypeError(`mode must be one of ${MODES.join(", ")}.`);
  return mode;
}

/** For a card with no dice to hide from its own author, such as a gift. */
export const sightedMode = (): Mode => (chosenMode() === "blind" ? "gm" : chosenMode());

export function wholeOption(name: string, value: number): number {
  if (!Number.isInteger(value) || value < 0) throw new TypeError(`${name} must be a whole number, 0 or more.`);
  return value;
}

type Subject = Pick<PoolSetup, "attribute" | "kind"> & Partial<Pick<PoolSetup, "base" | "sources">>;

function setUp(actor: AnyActor, subject: Subject, options: RollOptions): RollSetup {
  const { attribute } = subject;
  const { boost = 0, burden = 0, aid = 0, interference = 0, activity = null } = options;
  const counts = { boost, burden, aid, interference };
  for (const [name, value] of Object.entries(counts)) wholeOption(name, value);
  const held = options.held ?? (attribute !== null && actor.statuses.has("holding"));
  if (typeof held !== "boolean") throw new TypeError("held must be true or false.");
  if (![null, "acrobatics", "stealth"].includes(activity))
    throw new TypeError("activity must be acrobatics or stealth.");
  const base = attribute ? pointsIn(actor, attribute) : 1;
  return { base, sources: [], ...subject, ...counts, held, activity, mode: modeOf(options) };
}

/** Gathers all that bears on a pool. Null if the user or a module calls the roll off. */
export async function preparePool(actor: AnyActor, title: string, subject: Subject, options: RollOptions) {
  const roller = rollerOf(actor);
  let setup: RollSetup | null = setUp(actor, subject, options);
  if (options.dialog) {
    // Whoever asked for a blind roll must not have it made public.
    setup = await (await import("./pool-dialog.ts")).askAboutPool(title, roller, setup, !options.mode);
  }
  // barebones.preRoll(actor, setup): change the setup, or return false to cancel.
  if (!setup || !systemHooks.call("barebones.preRoll", actor, setup)) return null;
  return { ...setup, plan: planPool(roller, setup) } satisfies ReadyPool;
}

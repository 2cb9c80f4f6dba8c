import type { SpellOptions } from "../../cards/addon.ts";
import { wholeOption } from "../../dice/pool.ts";
import { bonusTotal, commonBonuses, totalSetup, type TotalSetup } from "../../dice/totals.ts";
import type { AnyActor } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { poolsOf, type Spent } from "./pool.ts";
import { bestDice, targetFor } from "./rules.ts";

declare module "../../cards/addon.ts" {
  interface SpellOptions extends Partial<Spent> {}
}

export interface Setup extends TotalSetup, Spent {
  target: number;
}

/** What the dice alone must show. */
export const neededFor = (actor: AnyActor, setup: TotalSetup & { target: number }): number =>
  setup.target - bonusTotal(commonBonuses(actor, setup));

/** Left to itself it risks no hit dice, and as many spell dice as give the best chance. */
export function setUp(actor: AnyActor, spell: Item.OfType<"spell">, options: SpellOptions): Setup {
  const pools = poolsOf(actor);
  if (!pools.dice.left && !pools.hitDice.left) throw new Refusal("BB.spellDice.noneLeft", { name: actor.name });
  const known = { ...totalSetup(actor, options), target: targetFor(spell.system.level) };
  const hitDice = wholeOption("hitDice", options.hitDice ?? 0);
  const best = () => bestDice(pools.dice.left, Math.min(hitDice, pools.hitDice.left), neededFor(actor, known));
  return { ...known, hitDice, dice: wholeOption("dice", options.dice ?? best()) };
}

/** Checked last, since a dialog may stay open while the pool changes, and a module may change the setup. */
export function mustAfford(actor: AnyActor, { dice, hitDice }: Spent): void {
  const pools = poolsOf(actor);
  const words = { name: actor.name, dice: pools.dice.left, hitDice: pools.hitDice.left };
  if (wholeOption("dice", dice) > words.dice || wholeOption("hitDice", hitDice) > words.hitDice) {
    throw new Refusal("BB.spellDice.tooMany", words);
  }
  if (!dice && !hitDice) throw new Refusal("BB.spellDice.noDice", words);
}

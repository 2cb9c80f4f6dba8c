import type { SpellOptions } from "../../cards/addon.ts";
import { pointsIn } from "../../data/actors.ts";
import { wholeOption } from "../../dice/pool.ts";
import { commonBonuses, totalSetup, type Bonus, type TotalSetup } from "../../dice/totals.ts";
import type { AnyActor } from "../../foundry/documents.ts";
import { t } from "../../foundry/text.ts";
import { sum } from "../../rules/pool.ts";
import { costsOpenTo } from "./choices.ts";
import { isWounded, modifiersFor, type Conditions } from "./rules.ts";
import { stateOf } from "./state.ts";

declare module "../../cards/addon.ts" {
  interface SpellOptions extends Partial<Conditions> {}
}

export interface Setup extends TotalSetup, Conditions {
  luckyBreak: number;
  /** The spell is exhausted, so the caster is Pushing Their Luck. */
  pushed: boolean;
  payable: boolean;
}

export const breaksFor = (actor: AnyActor, spell: string) =>
  stateOf(actor).breaks.filter((each) => each.spell === spell);

/** Fills in what the system knows. An option that is given outranks it. */
export function setUp(actor: AnyActor, spell: string, options: SpellOptions): Setup {
  const { casts, failures, exhausted } = stateOf(actor);
  return {
    ...totalSetup(actor, options),
    components: wholeOption("components", options.components ?? 0),
    placeOfPower: !!options.placeOfPower,
    ritual: wholeOption("ritual", options.ritual ?? 0),
    wounded: options.wounded ?? isWounded(actor.system.hp),
    repeated: options.repeated ?? casts.some((cast) => cast.spell === spell),
    interrupted: !!options.interrupted,
    failures: wholeOption("failures", options.failures ?? failures),
    luckyBreak: sum(breaksFor(actor, spell).map(({ by }) => by)),
    pushed: exhausted.includes(spell),
    payable: costsOpenTo(actor, spell).length > 0,
  };
}

export function bonusesOf(actor: AnyActor, setup: Setup): Bonus[] {
  const own = Object.entries({ ...modifiersFor(setup), luckyBreak: setup.luckyBreak });
  return [
    { label: t("BB.attribute.essence"), by: pointsIn(actor, "essence") },
    ...own.map(([reason, by]) => ({ label: t(`BB.castingDie.reason.${reason}`), by })),
    ...commonBonuses(actor, setup),
  ].filter(({ by }) => by);
}

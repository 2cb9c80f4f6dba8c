// What casting systems share when they add dice up instead of reading a pool.
import { effectDice } from "../data/effects.ts";
import type { AnyActor } from "../foundry/documents.ts";
import { systemHooks } from "../foundry/hooks.ts";
import { signed, t } from "../foundry/text.ts";
import type { Mode } from "../foundry/versions.ts";
import type { Circumstances } from "../rules/boosts.ts";
import { sum } from "../rules/pool.ts";
import { modeOf, wholeOption, type RollOptions } from "./pool.ts";
import { modeField, wholeAnswer, type Answers, type Field } from "./prompt.ts";
import type { Chip } from "./show.ts";

/** The part of a casting roll's setup that `barebones.preRoll` finds under any casting system. */
export interface TotalSetup extends Omit<Circumstances, "activity"> {
  kind: "cast";
  attribute: "essence";
  mode: Mode;
}

/** Something added to a total, and why. */
export interface Bonus {
  label: string;
  by: number;
}

/** The most that a dialog takes for any one modifier. */
export const MOST_BONUS = 20;

export const totalSetup = (actor: AnyActor, options: RollOptions): TotalSetup => ({
  kind: "cast",
  attribute: "essence",
  boost: wholeOption("boost", options.boost ?? 0),
  burden: wholeOption("burden", options.burden ?? 0),
  aid: wholeOption("aid", options.aid ?? 0),
  interference: wholeOption("interference", options.interference ?? 0),
  held: options.held ?? actor.statuses.has("holding"),
  mode: modeOf(options),
});

/** Whether the roll goes ahead, once modules have had their chance to change its setup. */
export const goesAhead = <S extends TotalSetup>(actor: AnyActor, setup: S | null): setup is S =>
  !!setup && systemHooks.call("barebones.preRoll", actor, setup);

/** A total has no dice to gain or lose, so whatever helps a pool adds 1 and whatever hinders it takes 1. */
export function commonBonuses(actor: AnyActor, setup: TotalSetup): Bonus[] {
  const { boost, burden, aid, interference, held } = setup;
  const effects = effectDice(actor).filter(({ kind }) => ["all", setup.kind, setup.attribute].includes(kind));
  const given = { boost, burden: -burden, aid, interference: -interference, held: Number(held) };
  return [
    ...effects.map(({ name, dice }) => ({ label: name, by: dice })),
    ...Object.entries(given).map(([reason, by]) => ({ label: t(`BB.total.reason.${reason}`), by })),
  ].filter(({ by }) => by);
}

export const bonusTotal = (bonuses: Bonus[]): number => sum(bonuses.map(({ by }) => by));

export const bonusChips = (bonuses: Bonus[]): Chip[] =>
  bonuses.map(({ label, by }) => ({ text: `${signed(by)} ${label}`, good: by > 0 }));

export const commonFields = ({ boost, burden, mode }: TotalSetup): Field[] => [
  { name: "net", label: t("BB.total.net"), type: "number", value: boost - burden, min: -MOST_BONUS, max: MOST_BONUS },
  modeField(mode),
];

export const commonAnswers = ({ net, mode }: Answers) => ({
  boost: wholeAnswer(net, MOST_BONUS),
  burden: wholeAnswer(-Number(net), MOST_BONUS),
  mode: mode as Mode,
});

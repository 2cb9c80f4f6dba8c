import { signed, t } from "../foundry/text.ts";
import type { PoolPlan } from "../rules/boosts.ts";
import { THRESHOLD } from "../rules/pool.ts";

/** One die for the `bb-dice` partial. A `mark` colours it and is read out with its face. */
export function die(face: number, mark?: "critical" | "success" | "fumble" | "dropped" | "cancelled") {
  return { face, mark, label: mark ? t(`BB.die.${mark}`, { face }) : `${face}` };
}

export const poolLabel = (dice: number): string =>
  dice ? t(dice === 1 ? "BB.pool.oneDie" : "BB.pool.dice", { dice }) : t("BB.pool.noDice");

/** A small label on a card that says what helped or hindered. */
export interface Chip {
  text: string;
  good: boolean;
}

export function sourceChips({ sources, threshold, modifier }: PoolPlan): Chip[] {
  const chips = sources.map(({ reason, name, dice }) => ({
    text: t(dice > 0 ? "BB.pool.boost" : "BB.pool.burden", {
      dice: signed(dice),
      from: name ?? t(`BB.source.${reason}`),
    }),
    good: dice > 0,
  }));
  if (threshold < THRESHOLD) chips.push({ text: t("BB.pool.held", { threshold }), good: true });
  if (modifier) {
    chips.push({
      text: t(modifier > 0 ? "BB.pool.aid" : "BB.pool.interference", { by: signed(modifier) }),
      good: modifier > 0,
    });
  }
  return chips;
}

// What the cards of casting systems share when they add dice up instead of reading a pool.
import "../../styles/casting.css";
import { wearChanges, wearOf, type Wear } from "../data/effects.ts";
import { bonusChips, bonusTotal, type Bonus, type TotalSetup } from "../dice/totals.ts";
import type { AnyActor } from "../foundry/documents.ts";
import { signed } from "../foundry/text.ts";
import type { Change } from "../rules/ledger.ts";
import type { Outcome } from "../rules/pool.ts";
import { stakesChanges, stakesNotes, stakesOf, type Stakes } from "./luck.ts";
import type { Card, Report } from "./types.ts";

export interface TotalRoll extends Stakes {
  faces: number[];
  bonuses: Bonus[];
  spendsHold: boolean;
  wear: Wear[];
}

/** How a roll came out, with the pool's outcome that it counts as for Luck and for lost points. */
interface Judged {
  outcome: Outcome;
  total: number;
}

export const totalRoll = (actor: AnyActor, setup: TotalSetup, bonuses: Bonus[], faces: number[]): TotalRoll => ({
  ...stakesOf(actor, setup.attribute),
  faces,
  bonuses,
  spendsHold: setup.held && actor.statuses.has("holding"),
  wear: wearOf(actor, ["rolls"]),
});

export function totalChanges(roll: TotalRoll, { outcome }: Judged, card: Card): Change[] {
  const uuid = card.actorUuid;
  const hold: Change[] = roll.spendsHold ? [{ uuid, status: "holding", present: false }] : [];
  return [...stakesChanges(roll, outcome, card), ...hold, ...wearChanges(uuid, roll.wear)];
}

/** For the `cards/total` template, which also takes `dice`, `extra` dice, a `verdict` and a `question`. */
export function totalView(roll: TotalRoll, { outcome, total }: Judged, notes: string[]) {
  const bonus = bonusTotal(roll.bonuses);
  return {
    outcome,
    total,
    bonus: bonus && signed(bonus),
    chips: bonusChips(roll.bonuses),
    notes: [...notes, ...stakesNotes(roll, outcome)],
  };
}

export const totalReport = ({ attribute, faces, rerolled }: TotalRoll, judged: Judged): Report => ({
  roll: { attribute, kind: "cast", faces, rerolled: !!rerolled, ...judged },
});

import { STARTING_LUCK } from "./character.ts";
import type { Timer } from "./ledger.ts";
import { ATTRIBUTES, type Attribute } from "./terms.ts";

export const RESTS = ["breather", "night", "days"] as const;
export type Rest = (typeof RESTS)[number];

export type Provision = "ration" | "water";

export const provisionsFor = (rest: Rest): Provision[] => (rest === "breather" ? ["ration", "water"] : ["ration"]);
export const healingDie = (rest: Rest): string => (rest === "breather" ? "1d3" : "1d6");

export interface Rester {
  luck: number;
  attributes: Record<Attribute, { value: number; lost: number }>;
}

export interface Recovery {
  /** What Grit adds to the healing die. */
  grit: number;
  luck: number;
  restored: { attribute: Attribute; points: number }[];
}

/** Lost points come back before the healing, so several days heal with the whole of Grit. */
export function recoveryFrom(rest: Rest, { luck, attributes }: Rester): Recovery {
  const lost = ATTRIBUTES.map((attribute) => ({ attribute, points: attributes[attribute].lost }));
  return {
    grit: Math.max(0, attributes.grit.value - (rest === "days" ? 0 : attributes.grit.lost)),
    luck: rest === "breather" ? 0 : Math.max(0, STARTING_LUCK - luck),
    restored: rest === "days" ? lost.filter(({ points }) => points) : [],
  };
}

const OUTLASTED_BY_SLEEP = { rolls: Infinity, rounds: Infinity, scene: Infinity, rest: Infinity };
const sleepFor = (days: number) => ({ ...OUTLASTED_BY_SLEEP, minutes: days * 24 * 60, hours: days * 24, days });

/** A breather counts as an hour, a night as the turn of one day, and several days as three. */
const TIME_PASSED: Record<Rest, Record<string, number>> = {
  breather: { rounds: Infinity, minutes: 60, hours: 1 },
  night: sleepFor(1),
  days: sleepFor(3),
};

/** How much of an effect's timer a rest uses up, and whether that ends it. */
export function timerWear(rest: Rest, { until, left }: Timer): { by: number; ends: boolean } | null {
  const passed = TIME_PASSED[rest][until];
  return passed ? { by: Math.min(passed, left), ends: passed >= left } : null;
}

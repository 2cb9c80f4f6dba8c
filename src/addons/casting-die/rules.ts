import { count, sum, type Outcome } from "../../rules/pool.ts";

/** From best to worst, each with the outcome of a pool that it counts as. The first and last are pushed triples. */
export const BANDS = {
  miracle: "critical",
  triumph: "critical",
  success: "success",
  cost: "success",
  failure: "failure",
  catastrophe: "fumble",
  ruin: "fumble",
} as const satisfies Record<string, Outcome>;
export type Band = keyof typeof BANDS;

export const TRIUMPHS = ["duration", "range", "target", "free"] as const;
export type Triumph = (typeof TRIUMPHS)[number];

export const COSTS = ["damage", "halved", "corruption", "exhausted"] as const;
export type Cost = (typeof COSTS)[number];

export const HALVES = ["duration", "damage", "targets"] as const;
export type Half = (typeof HALVES)[number];

export const REMEDIES = ["abstinence", "sacrifice", "ritual"] as const;

export const MOST_RITUAL = 3;
export const WEEK = 7;

/** The seven things that modify a casting roll. */
export interface Conditions {
  components: number;
  placeOfPower: boolean;
  /** Full rounds of preparation. */
  ritual: number;
  wounded: boolean;
  /** The same spell was cast earlier in the scene. */
  repeated: boolean;
  interrupted: boolean;
  /** Failures since the last night's rest. */
  failures: number;
}

export const modifiersFor = (conditions: Conditions): Record<keyof Conditions, number> => ({
  components: conditions.components,
  placeOfPower: conditions.placeOfPower ? 1 : 0,
  ritual: Math.min(conditions.ritual, MOST_RITUAL),
  wounded: conditions.wounded ? -1 : 0,
  repeated: conditions.repeated ? -1 : 0,
  interrupted: conditions.interrupted ? -2 : 0,
  failures: 0 - conditions.failures,
});

export const isWounded = ({ value, max }: { value: number; max: number }): boolean => value * 2 < max;

export const costsLeft = (paid: readonly Cost[], exhausted: boolean): Cost[] =>
  COSTS.filter((cost) => !paid.includes(cost) && !(exhausted && cost === "exhausted"));

function bandOf(total: number, payable: boolean): Band {
  if (total >= 13) return "triumph";
  if (total >= 10) return "success";
  if (total >= 7 && payable) return "cost";
  return total >= 3 ? "failure" : "catastrophe";
}

/** Two faces are a plain cast and three a pushed one. `payable` is whether any Cost is left to choose. */
export function judgeCast(faces: readonly number[], modifier: number, payable = true) {
  const total = sum(faces.toSorted((a, b) => a - b).slice(0, 2)) + modifier;
  const band = count(faces, 6) === 3 ? "miracle" : count(faces, 1) === 3 ? "ruin" : bandOf(total, payable);
  return { band, total, outcome: BANDS[band] };
}

const throwsOf = (dice: number): number[][] =>
  dice ? throwsOf(dice - 1).flatMap((faces) => [1, 2, 3, 4, 5, 6].map((face) => [...faces, face])) : [[]];

export function castOdds(modifier: number, { pushed = false, payable = true } = {}): Record<Band, number> {
  const odds = { miracle: 0, triumph: 0, success: 0, cost: 0, failure: 0, catastrophe: 0, ruin: 0 };
  const throws = throwsOf(pushed ? 3 : 2);
  for (const faces of throws) odds[judgeCast(faces, modifier, payable).band] += 1 / throws.length;
  return odds;
}

/**
 * The row that a Corruption roll gives: the one rolled, else the next free one below, else the next above. `rows` run
 * from the lowest up, and `crossed` holds the `low` of each that the character has had.
 */
export function freeRow<R extends { low: number }>(rows: R[], rolled: R, crossed: readonly number[]): R | undefined {
  const free = rows.filter(({ low }) => !crossed.includes(low));
  return free.findLast(({ low }) => low <= rolled.low) ?? free[0];
}

import { MOST_DICE, type Outcome } from "../../rules/pool.ts";

/** What a row of the two surge tables may say under `rule`. */
export interface SurgeRule {
  /** Minor surges: the shift in caster level, and whether a major surge follows. */
  level?: number;
  major?: boolean;
  /** Stands whatever the casting roll does. */
  early?: boolean;
  /** Falls on one of the spell's targets. */
  target?: boolean;
  dispellable?: boolean;
  twice?: boolean;
  fails?: boolean;
  swap?: boolean;
  refund?: boolean;
  extraCast?: boolean;
  range?: number;
  duration?: number;
  spellLevel?: number;
  saveBurden?: number;
  savesPass?: boolean;
  numbers?: NumberChange;
}

/** Every die at its lowest or highest face, or a multiplier. */
export type NumberChange = "min" | "max" | number;

export const ZONE_FEET = 30;

/** Ranks as typed, made fit to roll. */
export const ranksFrom = (typed: unknown): number => Math.min(MOST_DICE, Math.max(0, Math.floor(Number(typed)) || 0));

/** The surges that a control check lets through. Without ranks there is no check. */
export const surgesAllowed = (control: Outcome | undefined) => ({
  minor: control !== "critical",
  major: control !== "critical" && control !== "success",
});

export const casterLevel = (essence: number, rules: SurgeRule[]): number =>
  rules.reduce((level, rule) => level + (rule.level ?? 0), essence);

/** A spell without a level is level 1. */
export const levelOf = ({ level }: { level: number | null }): number => level ?? 1;

export interface Cast {
  essence: number;
  spellLevel: number;
  /** There is another spell of that level, and a cast to spare. */
  canSwap: boolean;
}

/** What the surges in force, taken in order, make of a spell. */
export function fateOf({ essence, spellLevel, canSwap }: Cast, rules: SurgeRule[]) {
  const level = casterLevel(essence, rules);
  const numbers = rules.flatMap((rule) => rule.numbers ?? []);
  const fate = { level, spellLevel, numbers, stopped: level < 0, cost: 1, range: 1, duration: 1, saveBurden: 0 };
  for (const rule of rules) {
    fate.spellLevel += rule.spellLevel ?? 0;
    fate.saveBurden += rule.saveBurden ?? 0;
    fate.range *= rule.range ?? 1;
    fate.duration *= rule.duration ?? 1;
    if (rule.fails || (rule.swap && !canSwap) || fate.spellLevel < 0) fate.stopped = true;
    if (rule.refund) fate.cost = 0;
    else if (rule.extraCast) fate.cost = canSwap ? 2 : 1;
  }
  return { ...fate, savesPass: rules.some((rule) => rule.savesPass) };
}

export interface Dice {
  text: string;
  count: number;
  faces: number;
  bonus: number;
}

const DICE = /(?<![\w.])(?:(\d+) ?)?d(\d+)(?: ?([+-]) ?(\d+)(?![\dd]))?(?!\w)/g;

/** Each different set of dice that a text names. */
export function diceIn(text: string): Dice[] {
  const found = [...text.matchAll(DICE)].map(([all, count = "1", faces, sign = "+", bonus = "0"]) => ({
    text: all,
    count: Number(count),
    faces: Number(faces),
    bonus: Number(sign + bonus),
  }));
  return [...new Map(found.map((dice) => [dice.text, dice])).values()];
}

/** The extreme that the dice end up at, if any. It wipes out the changes before it. */
export const extremeOf = (changes: NumberChange[]) => changes.findLast((change) => typeof change === "string");

/** What dice come to, or null while that still depends on a roll. */
export function surgedTotal({ count, faces, bonus }: Dice, changes: NumberChange[]): number | null {
  return changes.reduce<number | null>((total, change) => {
    if (typeof change === "number") return total === null ? null : Math.floor(total * change);
    return count * (change === "min" ? 1 : faces) + bonus;
  }, null);
}

/** A token's place and size, in squares. */
export interface Footprint {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Squares between two tokens, where neighbours are 1 apart and a diagonal counts as 1. */
export function squaresApart(a: Footprint, b: Footprint): number {
  const gaps = [a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height];
  return Math.max(0, Math.max(...gaps) + 1);
}

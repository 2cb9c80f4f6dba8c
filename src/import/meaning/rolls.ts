import { type List, share } from "../list.ts";
import { about, type Message, type Place } from "../messages.ts";
import {
  canRoll,
  diceIn,
  type Die,
  dieReaching,
  inferDie,
  inferDigitDie,
  isCommonDie,
  parseDie,
  spanOf,
} from "./dice.ts";
import { formatRange, type Range } from "./ranges.ts";

export interface Rolls {
  formula: string;
  /** Missing if the formula is beyond this reader. */
  die?: Die;
  ranges: Range[];
  /** Set when each row gave one number, which was read as its lowest or its highest roll. */
  thresholds?: "lowest" | "highest";
}

/** Settles the die and each row's exact range. `heading` is the roll column's; `stated` overrules all inference. */
export function settleRolls(written: Range[], list: List, heading: string, stated?: string): Rolls {
  const exact = stated ?? /^roll \((.*d.*)\)$/i.exec(heading.slice(0, 200))?.[1];
  const thresholds = list.formula || exact !== stated ? undefined : thresholdsOf(written, heading);
  const ranges = thresholds
    ? written.map(([roll]): Range => (thresholds === "lowest" ? [roll, Infinity] : [-Infinity, roll]))
    : written;

  if (exact) {
    const die = parseDie(exact);
    // Foundry would roll "d66" as one die with 66 sides, and does not know "d%".
    const formula = die && /^(?:1?d(?:%|00|44|66|88|666)|d\d+)$/i.test(exact) ? die.formula : exact;
    return { formula, die, thresholds, ranges: close(ranges, die) };
  }
  const die = namedDie(ranges, list, heading) ?? (thresholds ? thresholdDie(written) : inferDie(ranges));
  return { formula: die.formula, die, thresholds, ranges: close(ranges, die) };
}

/** Single numbers that mostly leap, such as 90, 80, 70, each stand for a band. */
function thresholdsOf(ranges: Range[], heading: string): Rolls["thresholds"] {
  if (ranges.length < 3 || ranges.some(([low, high]) => low !== high) || inferDigitDie(ranges)) return undefined;
  const steps = ranges.slice(1).map(([roll], index) => roll - (ranges[index]?.[0] ?? 0));
  const ordered = steps.every((step) => step > 0) || steps.every((step) => step < 0);
  const [low, high] = spanOf(ranges);
  const leaps = share(steps, (step) => Math.abs(step) > 1) > 0.5 && high - low >= 2 * ranges.length;
  if (!ordered || !leaps) return undefined;
  return (low > 1 && isCommonDie(high)) || /\b(?:max|up to)/i.test(heading) ? "highest" : "lowest";
}

const thresholdDie = (ranges: Range[]) => dieReaching(spanOf(ranges)[1]);

/** A die that the heading, the title or the text above names, if the rows bear it out. */
function namedDie(ranges: Range[], list: List, heading: string): Die | undefined {
  const [low, high] = spanOf(ranges);
  const fits = (die: Die) =>
    share(ranges, ([from, to]) => (from === -Infinity || canRoll(die, from)) && (to === Infinity || canRoll(die, to)));
  const isOpen = ranges.some(([, to]) => to === Infinity);
  const holds = (die: Die) => (isOpen ? high <= die.max + 1 : high === die.max) && (low === die.min || isOpen);
  return (
    diceIn(`${heading} ${list.dieText ?? ""} ${list.title}`.slice(0, 300)).find((die) => fits(die) >= 0.8) ??
    diceIn(list.intro).find((die) => fits(die) >= 0.8 && holds(die) && high > die.max / 2)
  );
}

/** An open end runs to the next row, or else to the end of the die. */
function close(ranges: Range[], die?: Die): Range[] {
  const lows = [...new Set(ranges.map(([low]) => low))].sort((a, b) => a - b);
  const highs = [...new Set(ranges.map(([, high]) => high))].sort((a, b) => a - b);
  const above = new Map(lows.map((low, index) => [low, lows[index + 1]]));
  const below = new Map(highs.map((high, index) => [high, highs[index - 1]]));
  return ranges.map(([low, high]) => [
    low === -Infinity ? Math.min(high, (below.get(high) ?? (die?.min ?? high) - 1) + 1) : low,
    high === Infinity ? Math.max(low, (above.get(low) ?? (die?.max ?? low) + 1) - 1) : high,
  ]);
}

export interface Rolled {
  range: Range;
  place: Place;
  text: string;
  /** Written as "13+", so meant for a roll with a modifier. */
  open: boolean;
}

/** Every roll that gives no row or two, and every row that no roll gives. */
export function coverageProblems(rows: Rolled[], { die, formula }: Rolls): Message[] {
  const problems: Message[] = [];
  const [min, max] = die ? [die.min, die.max] : spanOf(rows.map((row) => row.range));
  const gap = (low: number, high: number, place: Place) => {
    const range = die ? rollable([low, high], die) : ([low, high] satisfies Range);
    if (range[0] <= range[1]) problems.push({ key: "BB.import.gap", data: { range: formatRange(range) }, place });
  };

  let reach: Rolled | undefined;
  for (const row of rows.toSorted((a, b) => a.range[0] - b.range[0])) {
    const [low, high] = row.range;
    const covered = reach?.range[1] ?? Math.min(min, low) - 1;
    if (low > covered) gap(covered + 1, low - 1, row.place);
    else if (reach) {
      const data = { range: formatRange([low, Math.min(high, covered)]), other: formatRange(reach.range) };
      problems.push(about("BB.import.overlap", row.place, row.text, data));
    }
    const [first, last] = die ? rollable(row.range, die) : row.range;
    if (first > last && !row.open) {
      problems.push(about("BB.import.unreachable", row.place, row.text, { range: formatRange(row.range), formula }));
    }
    if (high > covered) reach = row;
  }
  if (reach) gap(reach.range[1] + 1, max, reach.place);
  return problems;
}

/** The range without the ends that the die cannot roll. It is upside down if nothing is left. */
function rollable(range: Range, die: Die): Range {
  let [low, high] = [Math.max(range[0], die.min), Math.min(range[1], die.max)];
  while (low <= high && !canRoll(die, low)) low++;
  while (low <= high && !canRoll(die, high)) high--;
  return [low, high];
}

import { z } from "zod";

export type Span = [low: number, high: number];

/** Foundry has no open ranges, so "30+" ends here. */
const OPEN_END = 999;

const TERM = String.raw`([1-9]\d?d[1-9]\d{0,2}|\d+)`;
const NOT_A_RANGE = 'must be a number, or run upwards like "1-5", "30+" or "1 or less"';

export const formula = z
  .string()
  .regex(new RegExp(`^${TERM}( ?[-+*] ?${TERM})*$`), { error: "must be plain dice, such as 1d6*10+1d6", abort: true });

function spanOf(written: string): Span | undefined {
  const [, first, ending, last] = /^(-?\d+)(|\+| or less| ?[-–] ?(-?\d+))$/.exec(written) ?? [];
  if (first === undefined) return undefined;
  if (ending === "+") return [Number(first), OPEN_END];
  if (ending === " or less") return [-OPEN_END, Number(first)];
  return [Number(first), Number(last ?? first)];
}

export const range = z.union([z.number(), z.string()], NOT_A_RANGE).transform((written, context) => {
  const span = spanOf(String(written));
  if (span && span[0] <= span[1]) return span;
  context.addIssue(NOT_A_RANGE);
  return z.NEVER;
});

const from = (low: number, high: number): number[] => Array.from({ length: high - low + 1 }, (_, step) => low + step);

const combine = (operate: (a: number, b: number) => number) => (left: number[], right: number[]) => [
  ...new Set(left.flatMap((a) => right.map((b) => operate(a, b)))),
];

function totalsOfFactor(factor: string): number[] {
  const [count = 0, faces = 1] = factor.split("d").map(Number);
  return from(count, count * faces);
}

/** Every total that a formula can give. */
export function totalsOf(dice: string): number[] {
  const terms = dice.replaceAll(" ", "").replaceAll("-", "+-1*").split("+");
  return terms
    .map((term) =>
      term
        .split("*")
        .map(totalsOfFactor)
        .reduce(combine((a, b) => a * b)),
    )
    .reduce(combine((a, b) => a + b))
    .sort((a, b) => a - b);
}

/** The totals that need a row. An open end marks a roll that takes modifiers, which can land on any number. */
function reachable(dice: string, spans: Span[]): number[] {
  const totals = totalsOf(dice);
  const ends = [...totals, ...spans.flat()];
  return spans.flat().some((end) => Math.abs(end) === OPEN_END) ? from(Math.min(...ends), Math.max(...ends)) : totals;
}

const holds = ([low, high]: Span, total: number): boolean => low <= total && total <= high;

/** What keeps a table from giving exactly one row for every roll. A gap belongs to no row. */
export function coverageFaults(dice: string, spans: Span[]): { row?: number; message: string }[] {
  const totals = reachable(dice, spans);
  const faults = spans.flatMap((span, row) => {
    const earlier = spans.slice(0, row).find((other) => other[0] <= span[1] && span[0] <= other[1]);
    if (earlier) return [{ row, message: `overlaps an earlier row at ${Math.max(earlier[0], span[0])}` }];
    return totals.some((total) => holds(span, total)) ? [] : [{ row, message: `${dice} never rolls this` }];
  });
  const gaps = totals.filter((total) => !spans.some((span) => holds(span, total)));
  return gaps.length > 0 ? [...faults, { message: `no row for a roll of ${gaps.join(", ")}` }] : faults;
}

/** How many of the table's totals a row takes. An open end counts for one. */
export const weightOf = (span: Span): number =>
  span.some((end) => Math.abs(end) === OPEN_END) ? 1 : span[1] - span[0] + 1;

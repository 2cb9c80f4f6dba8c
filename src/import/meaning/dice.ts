import type { Range } from "./ranges.ts";

export interface Die {
  formula: string;
  min: number;
  max: number;
  /** For dice read as digits, such as the d66: the sides of each. */
  digits?: number[];
}

const SIDES = [2, 3, 4, 6, 8, 10, 12, 20, 30, 100, 1000, 10_000];

function sumDie(count: number, sides: number, bonus = 0): Die {
  const formula = `${count}d${sides}${bonus > 0 ? "+" : ""}${bonus || ""}`;
  return { formula, min: count + bonus, max: count * sides + bonus };
}

function digitDie(digits: number[]): Die {
  const terms = digits.map((sides, index) => `1d${sides}*${10 ** (digits.length - 1 - index)}`.replace(/\*1$/, ""));
  return { formula: terms.join("+"), min: Number("1".repeat(digits.length)), max: Number(digits.join("")), digits };
}

const digitsOf = (number: number) => Array.from(String(number), Number);

export function canRoll({ min, max, digits }: Die, roll: number): boolean {
  if (roll < min || roll > max) return false;
  return !digits || digitsOf(roll).every((digit, index) => digit >= 1 && digit <= (digits[index] ?? 0));
}

/** Knows a die, a sum of dice and numbers, and dice read as digits. Any other formula is left to Foundry. */
export function parseDie(formula: string): Die | undefined {
  const text = formula
    .toLowerCase()
    .replace(/[\s()]/g, "")
    .replace(/d(?:%|00)$/, "d100");
  const digits =
    /^1?d(44|66|88|666)$/.exec(text) ?? /^(?:1?d(\d)\*100\+)?(?:1?d(\d)\*10|10\*1?d(\d))\+1?d(\d)$/.exec(text);
  if (digits) return digitDie(digitsOf(Number(digits.slice(1).join(""))));
  if (!text.includes("d")) return undefined;

  const die = { formula: text.replace(/(?<!\d)d/g, "1d"), min: 0, max: 0 };
  for (const term of die.formula.split(/(?=[+-])/)) {
    const [, count, sides = 1] = /^([+-]?\d{1,5})(?:d([1-9]\d{0,4}))?$/.exec(term) ?? [];
    if (!count) return undefined;
    die.min += Math.min(Number(count), Number(count) * Number(sides));
    die.max += Math.max(Number(count), Number(count) * Number(sides));
  }
  return die.max - die.min < 100_000 ? die : undefined;
}

/** Each die that a text names. "d66" gives both the digit die and the one with 66 sides. */
export function diceIn(text: string): Die[] {
  const dice = /\b(\d{0,2})d(\d{1,5}\b|%)(?: ?\+ ?\d{0,2}d\d{1,3}\b){0,5}(?: ?[+-] ?\d{1,3}\b)?/gi;
  return [...text.matchAll(dice)].flatMap(([whole, count, sides]) => {
    const die = parseDie(whole);
    if (die?.digits) return [die, sumDie(1, die.max)];
    const bare = parseDie(`${count}d${sides}`);
    return die && bare ? [die, bare] : [];
  });
}

export const endsOf = (ranges: Range[]) => ranges.flat().filter(Number.isFinite);

export function spanOf(ranges: Range[]): Range {
  return endsOf(ranges).reduce<Range>(
    ([low, high], end) => [Math.min(low, end), Math.max(high, end)],
    [Infinity, -Infinity],
  );
}

/** The d66 or its kin, if nearly every number is one of its rolls. */
export function inferDigitDie(ranges: Range[]): Die | undefined {
  const [low, high] = spanOf(ranges);
  const ends = endsOf(ranges);
  return [
    [4, 4],
    [3, 6],
    [4, 6],
    [6, 6],
    [6, 8],
    [8, 8],
    [6, 6, 6],
  ]
    .map(digitDie)
    .find((die) => {
      const strays = ends.filter((end) => !canRoll(die, end)).length;
      const reaches = high === die.max || (die.max === 66 && high > 20 && high < 66);
      return low >= die.min && low <= die.min + 1 && reaches && strays <= ends.length / 16;
    });
}

export const isCommonDie = (sides: number) => SIDES.includes(sides);
export const dieReaching = (roll: number) => sumDie(1, SIDES.find((sides) => sides >= roll) ?? roll);

/** The plainest die that rolls these ranges. */
export function inferDie(ranges: Range[]): Die {
  const [low, high] = spanOf(ranges);
  // "6 or less, 7-9, 10+" and its kin are bands for 2d6 with a modifier.
  if (low >= 2 && high >= 9 && high <= 13 && ranges.some(([, to]) => to === Infinity)) return sumDie(2, 6);
  if (low >= 2 && low <= 4 && high / low >= 3 && high / low <= 20 && isCommonDie(high / low))
    return sumDie(low, high / low);
  const lacksFirstRow = low > 1 && isCommonDie(high) && low - 1 <= Math.max(1, high / 10);
  return inferDigitDie(ranges) ?? (lacksFirstRow ? sumDie(1, high) : sumDie(1, high - low + 1, low - 1));
}

import type { Message } from "../messages.ts";
import { withoutFootnote } from "./ranges.ts";

const MOST_SIDES = 1000;
/** Percentile dice come first, as they show a chance just as it was written. */
const SIDES = [100, ...Array.from({ length: MOST_SIDES }, (_, index) => index + 1)];

/** "3", "0.25", "12,5 %", "1/6" or "1 in 6". "1,000" may be one or a thousand, so is neither. */
export function parseWeight(cell: string): number | undefined {
  if (cell.length > 30) return undefined;
  const text = withoutFootnote(cell).normalize("NFKC");
  const [, part, whole] = /^(\d{1,4}) ?(?:[/⁄]|in) ?([1-9]\d{0,3})$/.exec(text) ?? [];
  if (whole) return Number(part) / Number(whole) || undefined;
  const isNumber = /^(?![1-9]\d*,\d{3}$)\d{0,4}(?:[.,]\d{1,20})?(?:e-\d\d?)? ?%?$/i.test(text);
  return (isNumber && parseFloat(text.replace(",", "."))) || undefined;
}

const sumOf = (weights: (number | undefined)[]) => weights.reduce<number>((sum, weight = 0) => sum + weight, 0);
const isPercent = (cell: string) => cell.endsWith("%");

/** Whether the cells are the parts of a whole, which rolls never are. */
export function isShares(cells: string[]): boolean {
  if (cells.length < 2 || !cells.every(parseWeight)) return false;
  return Math.abs(sumOf(cells.map(parseWeight)) / (cells.every(isPercent) ? 100 : 1) - 1) < 0.005;
}

/** How many of a die's faces each weight gets. Fractions get the least die that keeps their odds. */
export function facesOf(cells: string[]): { faces: (number | undefined)[]; problems: Message[] } {
  const weights = cells.map(parseWeight);
  const total = sumOf(weights);
  const problems: Message[] = [];
  if (cells.some(isPercent) && Math.abs(total - 100) >= 0.5)
    problems.push({ key: "BB.import.chanceTotal", data: { total: `${Number(total.toFixed(2))}` } });
  if (weights.every((weight = 0) => Number.isInteger(weight))) return { faces: weights, problems };

  const isWhole = (number: number) => Math.abs(number - Math.round(number)) < 1e-6;
  const exact = SIDES.find((sides) => weights.every((weight = 0) => isWhole((weight / total) * sides)));
  if (!exact) problems.push({ key: "BB.import.roundedChances", data: {} });
  // Rounding the running sum keeps the errors from adding up.
  let [sum, used] = [0, 0];
  const faces = weights.map((weight) => {
    if (!weight) return undefined;
    const count = Math.max(1, Math.round(((sum += weight) / total) * (exact ?? MOST_SIDES)) - used);
    used += count;
    return count;
  });
  return { faces, problems };
}

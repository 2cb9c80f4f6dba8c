/** Lowest and highest roll. Until the die is known, "30+" ends at Infinity. */
export type Range = [low: number, high: number];

const NUMBER = String.raw`[-−–+]?\d{1,5}`;
const UP = String.raw`\+| ?(?:or|and|&) (?:more|higher|above|greater|over|up|better)\b`;
const DOWN = String.raw` ?(?:or|and|&) (?:less|lower|below|under|fewer)\b`;
const TO = String.raw`[-‐‑‒–—−~]{1,2}|to|\.{2,3}|…`;

/** The source of a pattern that matches one range, for finding it in a longer text. */
export const RANGE = String.raw`(?:(?:[<>]=?|[≤≥]|up to) ?${NUMBER}|${NUMBER}(?: ?(?:${TO}) ?${NUMBER}\+?| ?${UP}|${DOWN})?)`;

const SPAN = new RegExp(`^(${NUMBER})(?: ?(?:${TO}) ?(${NUMBER}))?(?:( ?${UP})|(${DOWN}|[-−–]))?$`, "i");
const BOUND = new RegExp(`^([<>]=?|[≤≥]|up to) ?(${NUMBER})$`, "i");
const RUN = /^\d{1,3}(?:(?: ?[,/&] ?| or )\d{1,3})+$/;

const toNumber = (text: string) => Number(text.replace(/[−–]/, "-")) || 0;

/** Normalising would make "1²" twelve. */
export const withoutFootnote = (text: string) => text.replace(/(?<=\S)(?:[⁰¹²³⁴-⁹]+|\[\w{1,3}\])/g, "");

export function parseRange(cell: string): Range | undefined {
  if (cell.length > 24 || !/\p{Nd}/u.test(cell)) return undefined;
  if (/^[1-9]\d{0,4}$/.test(cell)) return [Number(cell), Number(cell)];
  const text = withoutFootnote(cell)
    .normalize("NFKC")
    .replace(/^\d(?:\.\d+)?E\+0\d$/, (number) => `${Number(number)}`)
    .replace(/\s+/g, " ")
    .replace(/^[([#]|(?:[.,]0+|[.:)\]%*]+)$/g, "");
  const [, from, to, up, down] = SPAN.exec(text) ?? [];
  if (!from) return parseBound(text) ?? parseRun(text);

  // On percentile dice "00" is 100, as "0" is 10 on a d10.
  const low = /^00+$/.test(from) && !to ? 10 ** from.length : toNumber(from);
  const high = !to ? low : /^0+$/.test(to) && low > 0 ? 10 ** Math.max(to.length, String(low).length) : toNumber(to);
  return [down ? -Infinity : Math.min(low, high), up ? Infinity : Math.max(low, high)];
}

function parseBound(text: string): Range | undefined {
  const [, sign, digits] = BOUND.exec(text) ?? [];
  if (!sign || !digits) return undefined;
  const step = sign === "<" || sign === ">" ? 1 : 0;
  return /[>≥]/.test(sign) ? [toNumber(digits) + step, Infinity] : [-Infinity, toNumber(digits) - step];
}

/** "1, 2, 3" or "5 or 6". */
function parseRun(text: string): Range | undefined {
  if (!RUN.test(text)) return undefined;
  const [first = 0, ...rest] = text.split(/\D+/).map(Number);
  return rest.every((number, index) => number === first + index + 1) ? [first, first + rest.length] : undefined;
}

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const DATE =
  /^(?:\d{4}-)(\d\d)-(\d\d)$|^(\d\d?)[/.](\d\d?)[/.]\d{2,4}$|^(\d\d?)[-. ]+([a-z]{3})$|^([a-z]{3})[- ](\d\d?)$/;

/** A spreadsheet turns "3-5" into a date. Whichever number became the month, the smaller is the low end. */
export function parseDate(cell: string): Range | undefined {
  const parts = DATE.exec(cell.slice(0, 20).toLowerCase())?.slice(1).filter(Boolean) ?? [];
  const [a, b] = parts.map((part) => Number(part) || MONTHS.indexOf(part) + 1);
  return a && b ? [Math.min(a, b), Math.max(a, b)] : undefined;
}

/** Whether `next` starts where `last` ends, counting the d66's step from 16 to 21. */
export function follows([, high]: Range, [low]: Range): boolean {
  return low === high + 1 || (high > 10 && high % 10 === 6 && low === high + 5);
}

export const formatRange = ([low, high]: Range) =>
  low === high ? `${low}` : `${low}${high < 0 ? " to " : "–"}${high}`;

import { best, list, type List, type Row } from "../list.ts";
import { follows, parseRange, RANGE, type Range } from "../meaning/ranges.ts";
import { endsSentence, isStatLine, levelHeading, startsSmall } from "../meaning/words.ts";
import { gather, type Item } from "./items.ts";
import type { Line } from "./line.ts";
import { levelOver } from "./sections.ts";
import { isMidSentence, wraps } from "./wrapping.ts";

export interface Numbered extends Item {
  roll: string;
  range: Range;
  /** What parts the number from the text; empty for a space alone. */
  mark: string;
}

const MARK = String.raw`(?:(\.\)|[.:)\]]+(?!\d)| ?[-–—=|:](?= |\p{Lu}))\s?|\s|$)`;
const START = new RegExp(
  String.raw`^[([#]?(\d\d?(?:(?:, ?| or )\d\d?)+|${RANGE})%?(?:${MARK}|(?=\p{Lu}\p{Ll}|[AI] ))`,
  "u",
);
const WORDED = new RegExp(String.raw`^(?:On an? |On a roll of |Roll (?:of )?)(${RANGE})([,:]) `, "u");
const INSIDE = new RegExp(String.raw`(?<=\s)[([]?(${RANGE})${MARK}`, "gu");

export function numbered(line: Line): Numbered | undefined {
  const [whole, roll = "", mark = ""] = START.exec(line.text.slice(0, 40)) ?? WORDED.exec(line.text.slice(0, 40)) ?? [];
  const range = parseRange(roll);
  if (!whole || !range || line.cells) return undefined;
  const text = line.text.slice(whole.length).replace(/^[-–—:] /, "");
  if (line.heading && (!text || levelHeading(line.text) !== undefined)) return undefined;
  return { line, roll: whole.includes("%") ? `${roll}%` : roll, range, mark: mark.trim(), text, below: [] };
}

/** Every run of lines that start with a number or a range. */
export function numberedLists(lines: Line[], taken: Set<Line>): List[] {
  const runs: Numbered[][] = [];
  let run: Numbered[] = [];
  for (const [index, line] of lines.entries()) {
    const last = run.at(-1);
    const item = numbered(line) ?? (last ? undefined : afterLeadIn(line));
    // A d10 shows its ten as "0".
    if (item?.roll === "0" && last?.range[1] === 9 && run[0]?.range[0] === 1)
      Object.assign(item, { roll: "10", range: [10, 10] });
    const canStart =
      (item?.range[0] === 1 && (item.mark || !startsSmall(item.text))) ||
      !isMidSentence(lines[index - 1] ?? line, line);
    const step = item && (last ? stepOf(run, last, item) : canStart && "new");
    if (item && step === "new") runs.push((run = [item]));
    else if (item && step === "next") run.push(item);
    else if (
      line.cells ||
      isLevelBreak(line, last) ||
      (line.heading && line.heading <= (last?.line.heading ?? Infinity))
    )
      run = [];
    else last?.below.push(line);
  }
  return runs.flatMap((items) => listOf(items, taken) ?? []);
}

/** Right under a bare name, "Level 2" is that spell's stat. After its text, it heads the next spells. */
function isLevelBreak(line: Line, last?: Numbered): boolean {
  const above = last?.below.at(-1) ?? last?.line;
  return !isStatLine(line.text) && levelOver(line) !== undefined && endsSentence(above?.text ?? "");
}

/** "Roll a d6: 1. Frogs 2. Fog 3. Fire" */
function afterLeadIn(line: Line): Numbered | undefined {
  const start = line.text.slice(0, 60).search(/(?<=\s)\(?1[.)] |(?<=d\d{1,3}\)?: )1\b(?=.*[;,] \d)/);
  if (start < 0 || !line.text.includes("3") || line.cells) return undefined;
  return numbered({ ...line, text: line.text.slice(start) });
}

/** Whether a numbered line is the run's next row, the start of a new run, or only text that starts with a number. */
function stepOf(run: Numbered[], last: Numbered, item: Numbered): "next" | "new" | "text" {
  const [first = last, second] = run;
  const above = last.below.at(-1) ?? last.line;
  const isNext = follows(last.range, item.range) || follows(item.range, last.range);
  if (last.line.heading !== item.line.heading) return item.line.heading ? "new" : last.line.heading ? "text" : "new";
  if (item.line.indent > last.line.indent + 1 && (last.below.length || !follows(last.range, item.range))) return "text";

  // Where numbers stand on lines of their own, a line with words is the result.
  if (!last.text && item.text && (!last.below.length || second)) return "text";
  const isInStep = isNext && item.mark === last.mark && (!startsSmall(item.text) || startsSmall(last.text));
  const isSameCase = startsSmall(item.text) === startsSmall(last.text);
  if (!isInStep && (isMidSentence(above, item.line) || (item.line.runsOn && (item.mark !== last.mark || !isSameCase))))
    return "text";

  const isBare = !item.mark && item.range[0] === item.range[1];
  if (isBare && (last.mark || !isNext) && (!item.text || startsSmall(item.text)))
    return run.length > 1 || isNext ? "text" : "new";
  if (isBare && last.mark && !isNext && wraps(above, item.line)) return "text";
  if (isNext && item.range[0] !== first.range[0]) return "next";

  const isAdjacent = !last.below.some((line) => line.apart && line.indent <= last.line.indent);
  // Markdown lets every item be "1.".
  if (item.roll === "1" && last.line.text.startsWith("1.") && isAdjacent) {
    Object.assign(item, { roll: `${run.length + 1}`, range: [run.length + 1, run.length + 1] });
    return "next";
  }
  const isFalling = second ? second.range[1] < first.range[1] : item.range[1] < first.range[1];
  const restarts = isFalling ? item.range[1] >= first.range[1] : item.range[0] <= first.range[0];
  if (restarts || (!second && (!isAdjacent || item.mark !== last.mark))) return "new";
  return (!last.below.length || item.mark === last.mark) && last.below.length < 8 ? "next" : "new";
}

function listOf(items: Numbered[], taken: Set<Line>): List | undefined {
  const used = new Set<Line>();
  const { texts, ...rest } = gather(items, used);
  const whole = items.map((item, index) => ({ ...item, text: texts[index] ?? "" }));
  const pieces =
    secondColumn(whole) ?? whole.flatMap((item, index) => runTogether(item, whole[index + 1], whole[index - 1]));
  // Two stray numbers in prose are no list.
  const [first, second] = pieces;
  if (!first || !pieces.some((piece) => piece.text)) return undefined;
  const isMarked = first.mark || first.range[0] !== first.range[1];
  if (second ? pieces.length < 3 && !follows(first.range, second.range) && !isMarked : !isMarked) return undefined;
  // Numbered headings may only be the chapters of a page, with lists of their own.
  if (second && !first.line.heading) for (const line of used) taken.add(line);
  const rows = pieces.map(({ roll, text, line }): Row => ({ cells: [roll, text], place: line.place }));
  return list("numbered", rows, rest);
}

/** Whether a row may come right after another. */
type Order = (last: Range, next: Range) => boolean;

const falls: Order = (last, next) => follows(next, last);

/** Cuts off each later row that stands inside an item's text, starting with the one that comes next to `after`. */
function cut(item: Numbered, after: Range, isNext: Order, most = Infinity): Numbered[] {
  const pieces = [{ ...item }];
  let [start, last] = [0, after];
  for (const match of item.text.matchAll(INSIDE)) {
    const [whole, roll = "", mark = ""] = match;
    const range = parseRange(roll);
    const end = match.index + whole.length;
    const isSetOff =
      item.mark ||
      (startsSmall(item.text) ? /[;,]/.test(item.text[match.index - 2] ?? "") : /\p{Lu}/u.test(item.text[end] ?? ""));
    const isInSum = /[+×*=] $/.test(item.text.slice(Math.max(0, match.index - 2), match.index));
    if (!range || mark.trim() !== item.mark || !isSetOff || isInSum) continue;
    // A list within the row counts from 1 again.
    if (
      item.mark &&
      range[0] === 1 &&
      !isNext(last, range) &&
      /[:.]\s$/.test(item.text.slice(Math.max(0, match.index - 2), match.index))
    )
      break;
    const open = pieces.at(-1);
    // A table may miss a row or repeat a number, which the GM is told of only if the rows are parted.
    const isSlip =
      item.mark &&
      endsSentence(item.text.slice(Math.max(0, match.index - 5), match.index - 1)) &&
      [-1, 1, 2].some((by) => isNext(last, [range[0] - by, range[1] + by]));
    if (!open || !(isNext(last, range) || isSlip) || pieces.length > most) continue;
    open.text = item.text.slice(start, match.index).trim().replace(/[,;]$/, "");
    pieces.push({ ...item, roll, range, text: item.text.slice(end) });
    [start, last] = [end, range];
  }
  return pieces;
}

/** "1. Frogs 2. Fog" is two rows, unless row 2 comes on a line of its own. */
function runTogether(item: Numbered, next?: Numbered, above?: Numbered): Numbered[] {
  const [from, to] = next ? [item, next] : [above, item];
  const orders = from ? [to.range[0] < from.range[0] ? falls : follows] : [follows, falls];
  return (
    best(
      orders.map((order) => inOrder(order, item, next)),
      (pieces) => pieces.length,
    ) ?? [item]
  );
}

function inOrder(isNext: Order, item: Numbered, next?: Numbered): Numbered[] {
  if (next && isNext(item.range, next.range)) return [item];
  const pieces = cut(item, item.range, isNext);
  const [first = item] = pieces;
  const { range } = pieces.at(-1) ?? item;
  const isSure = next
    ? isNext(range, next.range)
    : pieces.length > 2 || endsSentence(first.text) || (item.mark && isNext === follows);
  return isSure || (pieces.length > 2 && next && range[1] < next.range[0] === (isNext === follows)) ? pieces : [item];
}

/** A page printed in two columns copies as "1 Frogs 4 Fog", "2 Rain 5 Hail", "3 Ash 6 Snow". */
function secondColumn(items: Numbered[]): Numbered[] | undefined {
  const [left, right]: [Numbered[], Numbered[]] = [[], []];
  let last = items.at(-1)?.range;
  if (!last || items.length < 3) return undefined;
  for (const item of items) {
    const [first = item, second] = cut(item, last, follows, 1);
    if (!second && item !== items.at(-1)) return undefined;
    left.push(first);
    if (second) right.push(second);
    last = second?.range ?? last;
  }
  return [...left, ...(secondColumn(right) ?? right)];
}

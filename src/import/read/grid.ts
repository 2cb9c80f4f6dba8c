import {
  column,
  filled,
  list,
  type List,
  MOST_COLUMNS,
  MOST_ENTRIES,
  MOST_LINES,
  type Row,
  share,
  tooMany,
  tooWide,
  widthOf,
} from "../list.ts";
import { about, type Message } from "../messages.ts";
import { parseDate, parseRange } from "../meaning/ranges.ts";
import { endsSentence, levelHeading, roleOf, startsSmall } from "../meaning/words.ts";
import { asD66 } from "./d66.ts";
import { upright } from "./transpose.ts";
import { unfold } from "./unfold.ts";

export interface GridRow extends Row {
  /** The format marks it as a header. */
  isHeader?: boolean;
}

interface Part {
  captions: Row[];
  header: string[];
  rows: Row[];
}

const MOST_CAPTIONS = 1000;
/** The cells of a line on which many rows have run together. */
const MOST_RUN_TOGETHER = 1000;

const isLone = (row: Row) => filled(row.cells).length === 1;
const textOf = (row: Row) => filled(row.cells).join(" ");
const rollOf = (row?: Row) => parseRange(row?.cells.find(Boolean) ?? "");
const isCaption = (row: Row) => isLone(row) && !rollOf(row);

/** The tables in a sheet of cells, each parted from its title rows and its header. `separator` is what parted the cells. */
export function gridLists(grid: GridRow[], separator = " "): List[] {
  if (grid.length > MOST_LINES) throw tooMany();
  const used = grid.filter((row) => row.cells.some(Boolean));
  if (used.length > MOST_ENTRIES + MOST_CAPTIONS) throw tooMany();
  if (used.some((row) => row.cells.findLastIndex(Boolean) >= MOST_RUN_TOGETHER)) throw tooWide();
  const rows = upright(withoutMargin(used)).map(withNumbersApart);
  return partsOf(rows).flatMap(({ captions, header, rows }) => {
    const [title, ...rest] = captions.filter(isCaption).map(textOf);
    const problems = captions
      .filter((row) => !isCaption(row))
      .map((row) => about("BB.import.skipped", row.place, textOf(row)));
    const body = underHeadings(fitted(withLevelsFilled(rows, header), header, separator, problems));
    if (!body.length) return [];
    if (widthOf(body) > MOST_COLUMNS) throw tooWide();
    return unfold(
      asD66(list("grid", body, { title: title ?? "", intro: rest.join("\n").slice(-2000), header, problems })),
    );
  });
}

/** Drops the empty columns to the left and right of a sheet. */
function withoutMargin(rows: GridRow[]): GridRow[] {
  const left = rows.reduce((least, row) => Math.min(least, row.cells.findIndex(Boolean)), Infinity);
  const right = rows.reduce((most, row) => Math.max(most, row.cells.findLastIndex(Boolean)), 0);
  return rows.map((row) => ({ ...row, cells: row.cells.slice(left, right + 1) }));
}

/** "| 1. Ash | 11. Bees |" has each number in the cell of its result. */
function withNumbersApart(row: GridRow): GridRow {
  const pairs = row.cells.map((cell) =>
    cell ? /^(\d{1,3}(?:[-–]\d{1,3})?)[.)] (.+)$/s.exec(cell)?.slice(1) : ["", ""],
  );
  return pairs.every((pair) => pair !== undefined) ? { ...row, cells: pairs.flat() } : row;
}

/** A new table starts at each header, and where the numbers start again under a caption. */
function partsOf(rows: GridRow[]): Part[] {
  const isWide = share(rows, isLone) < 0.8;
  let part: Part = { captions: [], header: [], rows: [] };
  const parts = [part];
  const begin = (header: string[]) => {
    const captions = part.rows.splice(part.rows.findLastIndex((row) => !isCaption(row)) + 1);
    // What stands above the first header is a preamble, unless it is numbered.
    const preamble = parts.length === 1 && !part.header.length && !part.rows.some(rollOf) && part.rows.length < 10;
    parts.push(
      (part = {
        captions: preamble ? [...part.captions, ...part.rows.splice(0), ...captions] : captions,
        header,
        rows: [],
      }),
    );
  };

  for (const [index, row] of rows.entries()) {
    const previous = part.rows.at(-1);
    const isFirst = !part.header.length && !previous;
    const isEarly = !part.header.length && index < 10;
    const afterBreak = previous && (isCaption(previous) || row.place.number > previous.place.number + 1);
    const isRepeat = row.cells[0] === part.header[0] && row.cells.join() === part.header.join();

    if (isRepeat && !afterBreak) continue;
    // A header may take two rows, of which the lower says more.
    const isNamed =
      (isEarly || afterBreak || (!previous && filled(part.header).length < filled(row.cells).length)) &&
      isKnownHeader(row) &&
      (!isLone(row) || (isFirst && !isWide));
    if (
      isRepeat ||
      isNamed ||
      isMarkedHeader(row) ||
      (isFirst && headsNumbers(row, rows.slice(index + 1, index + 6)))
    ) {
      begin(row.cells);
    } else if (isFirst && isWide && isCaption(row) && levelHeading(textOf(row)) === undefined) part.captions.push(row);
    else {
      if (previous && isCaption(previous) && rollOf(row)?.[0] === 1 && rollOf(part.rows[0])?.[0] === 1)
        begin(part.header);
      part.rows.push(row);
    }
  }
  return parts;
}

function isKnownHeader({ cells }: Row): boolean {
  const words = filled(cells);
  const known = share(words, roleOf);
  const isTerse = words.every(
    (word) => word.length <= 40 && !parseRange(word) && !(word.includes(" ") && endsSentence(word)),
  );
  return known === 1 || (isTerse && (known >= 0.5 || known * words.length >= 2));
}

/** Markdown forces a header on every table, so people put their first row there. */
const isMarkedHeader = (row: GridRow) =>
  row.isHeader && !isLone(row) && !rollOf(row) && row.cells.every((cell) => cell.length <= 40 || !endsSentence(cell));

/** Words over a column of numbers are a header, in any language. */
function headsNumbers(row: Row, below: Row[]): boolean {
  if (row.cells.some((cell) => cell.length > 40 || parseRange(cell) || parseDate(cell))) return false;
  const isOverNumbers = (index: number) => share(column(below, index), parseRange) > 0.7;
  return isLone(row) ? !row.cells[0] && isOverNumbers(0) : row.cells.some((_, index) => isOverNumbers(index));
}

/** A level in the first column is often written once for all of its spells. */
function withLevelsFilled(rows: Row[], [heading = ""]: string[]): Row[] {
  const levels = filled(column(rows, 0));
  if (roleOf(heading) !== "level" || new Set(levels).size < levels.length) return rows;
  let level = "";
  return rows.map((row) =>
    isCaption(row) ? row : { ...row, cells: row.cells.with(0, (level = row.cells[0] || level)) },
  );
}

/** Mends rows that are too long: several rows run together, or a separator typed in the last cell. */
function fitted(rows: Row[], header: string[], separator: string, problems: Message[]): Row[] {
  const lengths = rows.filter((row) => !isLone(row)).map((row) => row.cells.length);
  const usual = lengths.sort((a, b) => a - b)[Math.floor(lengths.length / 5)] ?? Infinity;
  const width = header.length > 1 ? header.length : usual;
  return rows.flatMap((row) => {
    if (!row.cells.slice(width).some(Boolean)) return [row];
    const cells = filled(row.cells);
    const pieces = Array.from({ length: Math.ceil(cells.length / width) }, (_, index) => ({
      ...row,
      cells: cells.slice(index * width, (index + 1) * width),
    }));
    if (pieces.every((piece) => piece.cells.length === width && rollOf(piece))) return pieces;
    if (separator === " ") return [row];
    problems.push(about("BB.import.extraCells", row.place, textOf(row)));
    return [{ ...row, cells: [...row.cells.slice(0, width - 1), filled(row.cells.slice(width - 1)).join(separator)] }];
  });
}

/** Takes out the rows that are only a level heading or the wrapped end of the row above. */
function underHeadings(rows: Row[]): Row[] {
  if (rows.every(isLone)) return rows;
  const body: Row[] = [];
  let level: number | undefined;
  let isUnfinished = false;
  for (const row of rows) {
    const lone = isCaption(row) ? textOf(row) : "";
    // In a drawn table the rest of a cell stands right below it.
    const isBelow = !row.cells[0] && row.cells.at(-1) === lone;
    const above = body.at(-1);
    const heading = levelHeading(lone);
    if (heading !== undefined) level = heading;
    else if (above && (isUnfinished || isBelow) && startsSmall(lone)) above.cells[above.cells.length - 1] += ` ${lone}`;
    else body.push({ cells: [...row.cells], place: row.place, level });
    const end = lone || (row.cells.at(-1) ?? "");
    isUnfinished = end.length > 30 && !endsSentence(end);
  }
  return body;
}

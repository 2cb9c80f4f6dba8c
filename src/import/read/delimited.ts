import Papa from "papaparse";
import { best, commonest, filled, type List, MOST_LINES, share } from "../list.ts";
import { Refusal } from "../messages.ts";
import { parseRange } from "../meaning/ranges.ts";
import { roleOf, startsSmall } from "../meaning/words.ts";
import { gridLists } from "./grid.ts";

const DELIMITERS = ["\t", ";", "|", ","];

/** Reads CSV and its kin, or gives nothing if the text is not cells. `isSheet`: the file's name says that it is. */
export function readDelimited(whole: string, isSheet: boolean): List[] | undefined {
  // Excel may name the separator on a first line of its own.
  const text = whole.replace(/^sep=.(?=\n)/i, "");
  const start = text.slice(0, 50_000);
  const fits = DELIMITERS.map((delimiter) => ({ delimiter, fit: fitOf(start, delimiter, isSheet) }));
  const { delimiter = ",", fit = 0 } = best(fits, (each) => each.fit) ?? {};
  if (fit < (isSheet ? 0.3 : 0.65)) return isSheet && /^"/m.test(start) ? parse(text, ",") : undefined;
  return parse(text, delimiter);
}

function parse(text: string, delimiter: string): List[] {
  const options = { delimiter, newline: "\n", preview: MOST_LINES + 1 } as const;
  const quoted = Papa.parse<string[]>(text, options);
  const [error] = quoted.errors;

  // Cells parted by tabs or bars are seldom quoted, so there a stray quotation mark is only text.
  if (error && /[,;]/.test(delimiter))
    throw new Refusal("BB.import.openQuote", { number: String((error.row ?? 0) + 1) });
  const { data } = error ? Papa.parse<string[]>(text, { ...options, fastMode: true }) : quoted;
  // An apostrophe before "=", "+", "-" or "@" only keeps a spreadsheet from running the cell.
  const clean = (cell: string) => cell.trim().replace(/^'(?='*[=+\-@])/, "");
  const rows = data.map((cells, index) => ({
    cells: cells.map(clean),
    place: { unit: "row", number: index + 1 } as const,
  }));
  return gridLists(rows, delimiter === "\t" ? " " : delimiter === "|" ? " | " : `${delimiter} `);
}

/** How well a delimiter parts the first rows, from 0 to 1. */
function fitOf(text: string, delimiter: string, isSheet: boolean): number {
  if (!text.includes(delimiter)) return 0;
  const { data } = Papa.parse<string[]>(text, { delimiter, newline: "\n", preview: 60, skipEmptyLines: "greedy" });
  // Paragraphs or wrapped lines among the rows make it a page with tables in it.
  if (
    !isSheet &&
    (data.length < 2 ||
      data.some(([text = "", second]) => second === undefined && (text.length > 150 || startsSmall(text))))
  )
    return 0;
  const isParted = ([first = "", second = "", ...rest]: string[]) => {
    if (
      /^\s*(?:[-*•]|\d+\.)\s/.test(first) ||
      (!isSheet && /^\d+ \p{Lu}/u.test(first) && delimiter === ",") ||
      /^\s*[-*•]$/.test(first) ||
      filled([first, second, ...rest]).length < 2
    )
      return false;
    // In a sentence a space follows the comma.
    return (
      delimiter === "\t" ||
      delimiter === "|" ||
      !second.startsWith(" ") ||
      parseRange(first.trim()) ||
      (roleOf(first) && roleOf(second))
    );
  };
  const header = data.slice(0, 10).findIndex((cells) => filled(cells).length > 1 && share(filled(cells), roleOf) > 0.6);
  const rows = data.slice(Math.max(header, 0));
  const width = commonest(rows.map((cells) => cells.length)) ?? 1;
  const even = share(rows, (cells) => cells.length > 1 && cells.length === width);
  const parted = share(rows, isParted);

  const isHeaded = header >= 0 && (even > 0.7 || parted > 0.7);
  return 0.7 * share(isHeaded ? rows : data, isParted) + 0.3 * even + (isHeaded ? 0.5 : 0);
}

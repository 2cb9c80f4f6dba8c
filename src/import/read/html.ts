import { Parser } from "htmlparser2";
import { filled, MOST_COLUMNS, MOST_LINES, tooMany, tooWide } from "../list.ts";
import { parseRange } from "../meaning/ranges.ts";
import { roleOf } from "../meaning/words.ts";
import { about, type Message, Refusal } from "../messages.ts";
import { isItalicName, type Line, withBoldStart, written } from "./line.ts";
import { raised } from "./marks.ts";
import { mergeFiller } from "./merges.ts";

const BLOCK =
  /^(?:p|div|h[1-6]|li|ul|ol|d[ltd]|table|caption|blockquote|pre|section|article|hr|details|summary|figure|header)$/;
const UNSEEN = /^(?:script|style|title|nav|footer|template|noscript|svg|select|button)$/;
const MOST_DEPTH = 1000;

interface Table {
  cells: string[];
  isHeader: boolean;
  place: Line["place"];
  /** The lines of the open cell, and the columns that it spans. */
  cell?: { lines: Line[]; span: number };
  /** For each column, the rows that a cell above still covers. */
  covered: number[];
  withMerged: ReturnType<typeof mergeFiller>;
  /** The columns in which a cell above reaches into this row. */
  isMerged: boolean[];
  /** It has a header or a roll, so does more than lay out the page. */
  isData?: boolean;
}

interface Options {
  firstLine?: number;
  readBold?: typeof withBoldStart;
  /** Takes the struck-out text. Without it, that text stays, between tildes. */
  problems?: Message[];
}

/** A web page as lines: one for each paragraph, heading, list item and table row. */
export function htmlLines(html: string, { firstLine = 1, readBold = withBoldStart, problems }: Options = {}): Line[] {
  const page: Line[] = [];
  const tables: Table[] = [];
  /** The next number of each open list; NaN where it has bullets. */
  const lists: number[] = [];
  /** For each open element, whether it sets its text in bold. */
  const open: boolean[] = [];
  let next: Partial<Line> = {};
  /** The outermost open element that is struck out or raised. */
  let aside: { depth: number; isStruck: boolean; text: string; place: Line["place"] } | undefined;
  let [text, marker, boldEnd, italicEnd, isBoldStart, isItalicStart] = ["", "", 0, 0, false, false];
  let [unseen, preformatted, blocks] = [0, 0, 0];
  let [counted, lineNumber] = [0, firstLine];

  const here = (): Line["place"] => {
    for (; counted < parser.startIndex; counted++) if (html[counted] === "\n") lineNumber++;
    return { unit: "line", number: lineNumber };
  };
  const add = (line: Line, inside = tables.at(-1)) => {
    // Length counts too, as a merged cell repeats its text.
    if ((blocks += (line.cells?.length ?? 1) + line.text.length / 100) > 2 * MOST_LINES) throw tooMany();
    (inside?.cell?.lines ?? page).push(line);
  };
  const write = (part: string) => {
    if (!text && part.trim()) next.place = here();
    text += (text ? part : part.trimStart()).replace(/\s+/g, " ");
  };
  const writeAside = () => {
    if (!aside?.text) return;
    const words = aside.text.replace(/\s+/g, " ");
    if (!aside.isStruck || !words.trim()) write(raised(words));
    else if (problems) problems.push(about("BB.import.struck", aside.place, words.trim()));
    else write(`~~${words}~~`);
    aside.text = "";
  };
  const flush = (apart: boolean) => {
    writeAside();
    if (text.trim()) {
      const line = readBold(text.trimEnd(), boldEnd || (isItalicName(text, italicEnd) ? italicEnd : 0));
      const indent = 2 * Math.max(0, lists.length - (marker || next.bullet ? 1 : 0));
      if (marker || next.bullet) delete line.heading;
      add({ place: here(), apart: false, indent, ...line, ...next, text: marker + line.text.replace(/ {2,}/g, " ") });
      [next, marker] = [{ apart }, ""];
    } else next.apart = true;
    [text, boldEnd, italicEnd, isBoldStart] = ["", 0, 0, false];
  };
  const endCell = (table: Table) => {
    if (!table.cell) return;
    flush(true);
    const { lines, span } = table.cell;
    delete table.cell;
    // Outside a table of data, a cell that holds a table or headings only lays out the page.
    table.isData ||= table.cells.length === 1 && Boolean(parseRange(table.cells[0] ?? ""));
    if (!table.isData && lines.some((line) => line.cells || (line.heading ?? 7) < 7) && lines.length > 2)
      for (const line of lines) add(line, tables.at(-2));
    else table.cells.push(filled(lines.map(written)).join("\n"), ...Array<string>(span - 1).fill(""));
  };

  const parser = new Parser({
    onopentag(name, attributes) {
      const { style = "" } = attributes;
      if (open.push(isBold(name, style)) > MOST_DEPTH) throw new Refusal("BB.import.notList");
      if (UNSEEN.test(name)) unseen++;
      if (BLOCK.test(name) || name === "br") flush(name !== "br");
      const isStruck = /^(?:del|s|strike)$/.test(name) || /text-decoration[^;]{0,40}line-through/.test(style);
      if (isStruck || name === "sup" || /vertical-align: ?super/.test(style))
        aside ??= { depth: open.length, isStruck, text: "", place: here() };
      const table = tables.at(-1);
      if (name === "table")
        tables.push({ cells: [], isHeader: true, place: here(), covered: [], withMerged: mergeFiller(), isMerged: [] });
      else if (name === "tr" && table) table.place = here();
      else if ((name === "td" || name === "th") && table) {
        flush(true);
        endCell(table);
        while (table.covered[table.cells.length]) table.cells.push("");
        if (table.cells.length > MOST_COLUMNS) throw tooWide();
        table.cell = { lines: [], span: spanOf(attributes.colspan) };
        for (let at = 0; at < table.cell.span; at++)
          table.covered[table.cells.length + at] = spanOf(attributes.rowspan);
        table.isHeader &&= name === "th";
      } else if (name === "ol" || name === "ul") lists.push(name === "ol" ? Number(attributes.start ?? 1) : NaN);
      else if (name === "li") {
        const number = Number(attributes.value ?? lists.at(-1));
        if (lists.length) lists[lists.length - 1] = Number.isNaN(lists.at(-1)) ? NaN : number + 1;
        if (Number.isNaN(number)) next.bullet = true;
        else marker = `${number}. `;
      } else if (/^h[1-6]$/.test(name)) next.heading = Number(name[1]);
      else if (name === "dt" || name === "caption") next.heading = 7;
      else if (open.at(-1)) isBoldStart = text.length <= boldEnd + 12 && !/\p{L}/u.test(text.slice(boldEnd));
      else if (name === "i" || name === "em") isItalicStart = !text;
      else if (name === "pre") preformatted++;
    },
    ontext(chunk) {
      if (unseen) return;
      for (const [index, part] of (preformatted ? chunk.split("\n") : [chunk]).entries()) {
        if (index) flush(false);
        if (aside) aside.text += part;
        else write(part);
      }
    },
    onclosetag(name) {
      if (aside?.depth === open.length) {
        writeAside();
        aside = undefined;
      }
      const wasBold = open.pop();
      if (UNSEEN.test(name)) unseen--;
      if (BLOCK.test(name)) flush(true);
      const table = tables.at(-1);
      if ((name === "td" || name === "th") && table) endCell(table);
      else if (name === "tr" && table) {
        const { isHeader, place } = table;
        const cells = table.withMerged(table.cells, table.isMerged);
        if (cells.some(Boolean))
          add({ text: filled(cells).join(" | "), cells, isHeader, place, indent: 0, apart: false }, tables.at(-2));
        Object.assign(table, {
          cells: [],
          isHeader: true,
          isData: table.isData || (isHeader && cells.some(roleOf)),
          isMerged: table.covered.map((rows) => rows > 1),
          covered: table.covered.map((rows) => Math.max(0, rows - 1)),
        });
      } else if (name === "table" && tables.pop()) add({ text: "", place: here(), indent: 0, apart: true });
      else if (name === "ol" || name === "ul") lists.pop();
      else if (name === "li" || /^h[1-6]$/.test(name)) [next, marker] = [{ apart: true }, ""];
      else if (wasBold && isBoldStart) boldEnd = text.length;
      else if ((name === "i" || name === "em") && isItalicStart) italicEnd = text.length;
      else if (name === "pre") preformatted--;
    },
  });
  parser.end(html);
  flush(true);

  // An empty line marks the end of a table, so that the next one stands apart.
  return page
    .map((line, index) => (page[index - 1]?.text === "" ? { ...line, apart: true } : line))
    .filter((line) => line.text);
}

/** Word processors set bold type by style, and wrap a whole copy in a `b` whose style takes it off again. */
function isBold(name: string, style: string): boolean {
  const weight = /font-weight: ?(\w+)/.exec(style)?.[1];
  return weight ? !BLOCK.test(name) && /^(?:bold|[6-9]00)/.test(weight) : name === "b" || name === "strong";
}

const spanOf = (attribute?: string) => Math.min(Math.max(Math.trunc(Number(attribute)) || 1, 1), MOST_COLUMNS);

/** The words of a description, just as they stand. */
export const htmlText = (html: string) =>
  htmlLines(html, { readBold: (text) => ({ text }) })
    .map(written)
    .join("\n");

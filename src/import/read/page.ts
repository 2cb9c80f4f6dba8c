import { filled, type List, MOST_ENTRIES, share, tooMany } from "../list.ts";
import { about } from "../messages.ts";
import { endsSentence, isStatLine, isTitleCase, roleOf } from "../meaning/words.ts";
import { gridLists } from "./grid.ts";
import { isHeaderLine, type Line } from "./line.ts";
import { numberedLists } from "./numbered.ts";
import { levelOver, sectionsOf } from "./sections.ts";
import { bareLists, bulletLists, isDieTitle, namedLists } from "./unnumbered.ts";
import { paragraphLists } from "./paragraphs.ts";
import { reshaped } from "./reshape.ts";
import { joinParts } from "./parts.ts";

/** Every table and list among the lines of a page, in the page's order. */
export function pageLists(given: Line[], fileName: string): List[] {
  const lines = reshaped(given);
  const taken = new Set<Line>();
  const found = [tables, numberedLists, bulletLists, paragraphLists, bareLists, namedLists].flatMap((find) =>
    find(lines, taken),
  );
  if (found.length > MOST_ENTRIES) throw tooMany();
  const indexes = new Map(lines.map((line, index) => [line.place, index]));
  const startOf = ({ rows }: List) =>
    rows.reduce((first, row) => Math.min(first, indexes.get(row.place) ?? first), lines.length);
  const endOf = ({ rows }: List) => rows.reduce((last, row) => Math.max(last, indexes.get(row.place) ?? last), 0);
  const above = (list: List) => lines.slice(Math.max(0, startOf(list) - 12), startOf(list));

  const ordered = found.map((list) => ({ list, start: startOf(list) })).sort((a, b) => a.start - b.start);
  const lists = ordered.map(({ list }) => introduced(list, above(list), taken));
  const between = (a: List, b: List) =>
    lines
      .slice(endOf(a) + 1, startOf(b))
      .filter((line) => !taken.has(line) && !line.heading && levelOver(line) === undefined)
      .map((line) => about("BB.import.skipped", line.place, line.text));
  const sections = sectionsOf(lines, taken, fileName);
  const names = new Set(sections?.list.rows.map((row) => row.place));
  const isInSections = ({ rows }: List) => rows.every((row) => sections?.places.has(row.place));

  // A line or two that only look like a list are one when there is nothing else.
  const isWorthOffering = ({ rows, shape }: List) =>
    shape === "grid" || rows.length > 1 || (shape === "named" && lines.length === 1);
  const all = joinParts(lists, between)
    .filter(isWorthOffering)
    .filter((list) => !(list.shape === "plain" && isInSections(list) && list.rows.some((row) => names.has(row.place))))
    .map((list) => ({ ...list, isInner: sections?.hasStats && isInSections(list) }));
  const page = lines.map((line) => ({
    text: line.text,
    place: line.place,
    isLabel: Boolean(line.heading) || levelOver(line) !== undefined,
  }));
  return [...(sections ? [sections.list] : []), ...all].map((list) => ({
    ...list,
    page,
    title: list.parts || list.shape === "sections" ? pageTitle(lines, startOf(list)) : list.title,
  }));
}

/** Runs of table rows. A wrapped line or two between rows does not end a table. */
function tables(lines: Line[], taken: Set<Line>): List[] {
  const runs: Line[][] = [];
  let run: Line[] | undefined;
  for (const [index, line] of lines.entries()) {
    const ahead = line.cells || !run ? [] : lines.slice(index, index + 3);
    const isInside = ahead.slice(0, ahead.findIndex((each) => each.cells) + 1);
    const goesOn =
      isInside.length > 0 &&
      isInside.every((each) => !each.apart && !each.heading && !each.isHeader && !roleOf(each.cells?.[0] ?? ""));
    const isNew =
      line.apart && (line.isHeader || line.cells?.length !== run?.at(-1)?.cells?.length || /^0?1\b/.test(line.text));
    if (line.cells && (!run || isNew)) runs.push((run = []));
    if (line.cells || goesOn) run?.push(line);
    else run = undefined;
  }
  return runs
    .filter(
      (rows) =>
        rows.length > 1 &&
        (roleOf(rows[0]?.cells?.[0] ?? "") || share(rows, (row) => row.cells?.some(isStatLine)) < 0.5),
    )
    .flatMap((rows) => {
      for (const row of rows) taken.add(row);
      const covers = rows.map((row) => row.place);
      return gridLists(
        rows.map(({ cells, text, place, isHeader }) => ({ cells: cells ?? [text], place, isHeader })),
        " | ",
      ).map((list) => ({ ...list, covers }));
    });
}

/** Gives a list the title, the level and the text that stand above it. */
function introduced(list: List, above: Line[], taken: Set<Line>): List {
  const lines = above.filter((line) => !line.cells);
  const own = lines.slice(lines.findLastIndex((line) => taken.has(line) && !line.bullet) + 1);
  const isTitle = (line: Line) =>
    !line.bullet &&
    (line.heading ||
      (!isHeaderLine(line) && (isDieTitle(line) || (isTitleCase(line.text) && !endsSentence(line.text)))));
  const at = own.findLastIndex((line) => isTitle(line) || levelOver(line) !== undefined);
  const before = own[at - 1];
  // Under the Roll Table Importer module's title, "###" marks a description.
  const title =
    before && own[at]?.heading === 3 && isDieTitle(before)
      ? before
      : (own[at] ??
        own.findLast(
          (line) => !line.bullet && line.text.length <= 60 && !isHeaderLine(line) && !line.text.endsWith("."),
        ));
  const level = title && levelOver(title);
  return {
    ...list,
    title:
      list.title || ((title?.heading ? title.text : title?.text.replace(/^\d{0,2}d(?:\d+|%)[.:]? |:$/gi, "")) ?? ""),
    intro: filled([...own.slice(Math.max(0, at - 1)).map((line) => line.text.slice(0, 500)), list.intro]).join("\n"),
    dieText: title && isDieTitle(title) ? title.text : own.findLast(isHeaderLine)?.text,
    rows: level === undefined ? list.rows : list.rows.map((row) => ({ ...row, level: row.level ?? level })),
  };
}

/** The nearest heading above a line that is more than a level. */
function pageTitle(lines: Line[], index: number): string {
  const above = lines
    .slice(Math.max(0, index - 12), index)
    .filter((line) => levelOver(line) === undefined && line.text.length > 1);
  return (
    (above.findLast((line) => line.heading) ?? above.find((line) => line === lines[0] && isTitleCase(line.text)))
      ?.text ?? ""
  );
}

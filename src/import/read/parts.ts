import { coversOf, list, type List, MOST_COLUMNS, tooWide } from "../list.ts";
import type { Message } from "../messages.ts";
import { follows, parseRange } from "../meaning/ranges.ts";
import { levelHeading, roleOf } from "../meaning/words.ts";

/** The lines that stand between two lists, as problems. */
type Between = (a: List, b: List) => Message[];

/**
 * Mends a table that a page break or a heading cut in two. Spells set out level by level or school by school
 * are offered as one list as well as part by part.
 */
export function joinParts(lists: List[], between: Between = () => []): List[] {
  const whole = chains(lists, continues).map((parts) => joined(parts, between));
  const isSibling = (a: List, b: List) =>
    (hasLevel(a) && hasLevel(b)) ||
    (hasNames(a) && a.header.length > 1) ||
    (a.shape === "named" && !hasLevel(a) && !hasLevel(b) && !between(a, b).length);
  const isLinked = (a: List, b: List) =>
    isAlike(a, b) ? isSibling(a, b) : [a, b].every((each) => hasLevel(each) && hasNames(each));
  const families = chains(whole.map(withTitleLevel), isLinked)
    .filter((parts) => parts.length > 1)
    .map(aligned);
  return [...families.map((parts) => ({ ...joined(parts, between), title: "", parts: parts.length })), ...whole];
}

const hasLevel = ({ rows }: List) => rows[0]?.level !== undefined;

const hasNames = ({ header }: List) => header.some((heading) => roleOf(heading) === "name");

/** "Spell" and "Name" are one column, but a unit in brackets makes another. */
function keyOf(heading: string): string {
  const role = roleOf(heading);
  return role && role !== "detail" && !heading.includes("(") ? role : heading.toLowerCase();
}

/** Gives parts whose headers differ the same columns. A part without a header has that of the one before it. */
function aligned(parts: List[]): List[] {
  if (new Set(parts.map(({ header }) => header.join()).filter(Boolean)).size < 2) return parts;
  const headings = new Map<string, string>();
  let keys: string[] = [];
  const keyed = parts.map((part) => {
    if (part.header.length)
      keys = part.header.map(keyOf).map((key, index, all) => (all.indexOf(key) < index ? key + index : key));
    for (const [index, key] of keys.entries()) if (!headings.has(key)) headings.set(key, part.header[index] ?? "");
    return { part, keys };
  });
  if (headings.size > MOST_COLUMNS) throw tooWide();
  return keyed.map(({ part, keys }) => {
    const order = [...headings.keys()].map((key) => keys.indexOf(key));
    const rows = part.rows.map((row) => ({
      ...row,
      cells: [...order.map((index) => row.cells[index] ?? ""), ...row.cells.slice(keys.length)],
    }));
    return { ...part, header: [...headings.values()], rows };
  });
}

/** A sheet or a caption may be named for its level. */
function withTitleLevel(part: List): List {
  const level = hasLevel(part) ? undefined : levelHeading(part.title);
  return level === undefined ? part : { ...part, rows: part.rows.map((row) => ({ ...row, level })) };
}

function isAlike(a: List, b: List): boolean {
  return (
    a.rows[0]?.cells.length === b.rows[0]?.cells.length && (!b.header.length || a.header.join() === b.header.join())
  );
}

function continues(a: List, b: List): boolean {
  const [last, next] = [parseRange(a.rows.at(-1)?.cells[0] ?? ""), parseRange(b.rows[0]?.cells[0] ?? "")];
  const isRolled = (roleOf(a.header[0] ?? "") ?? "roll") === "roll";
  return Boolean(last && next && follows(last, next)) && isRolled && isAlike(a, b);
}

function chains(lists: List[], isLinked: (a: List, b: List) => boolean): List[][] {
  const found: List[][] = [];
  for (const [index, each] of lists.entries()) {
    const previous = lists[index - 1];
    if (previous && isLinked(previous, each)) found.at(-1)?.push(each);
    else found.push([each]);
  }
  return found;
}

function joined(parts: List[], between: Between): List {
  const [first] = parts;
  const rows = parts.flatMap((part) => part.rows);
  const problems = parts.flatMap((part, index) => {
    const previous = parts[index - 1];
    return previous ? [...between(previous, part), ...part.problems] : part.problems;
  });
  return list("grid", rows, { ...first, rows, problems, covers: coversOf(parts) });
}

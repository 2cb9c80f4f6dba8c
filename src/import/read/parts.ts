import { coversOf, list, type List } from "../list.ts";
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
    (a.header.some((heading) => roleOf(heading) === "name") && a.header.length > 1) ||
    (a.shape === "named" && !hasLevel(a) && !hasLevel(b) && !between(a, b).length);
  const families = chains(whole.map(withTitleLevel), (a, b) => isAlike(a, b) && isSibling(a, b)).filter(
    (parts) => parts.length > 1,
  );
  return [...families.map((parts) => ({ ...joined(parts, between), title: "", parts: parts.length })), ...whole];
}

const hasLevel = ({ rows }: List) => rows[0]?.level !== undefined;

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

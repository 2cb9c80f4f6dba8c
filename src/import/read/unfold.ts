import { column, filled, list, type List, share, widthOf } from "../list.ts";
import { parseRange } from "../meaning/ranges.ts";
import { roleOf } from "../meaning/words.ts";

/** Groups of columns that stand side by side are one long table, or several tables if each counts from the start. */
export function unfold(table: List): List[] {
  const width = widthOf(table.rows);
  const columns = Array.from({ length: width }, (_, index) => filled(column(table.rows, index)));
  const isRolls = (index: number) => {
    const cells = columns[index] ?? [];
    const heading = roleOf(table.header[index] ?? "") ?? "roll";
    return share(cells, parseRange) >= 0.8 && new Set(cells).size > 0.8 * cells.length && heading === "roll";
  };
  const repeats = [...columns.keys()].filter((index) => table.header[0] && table.header[index] === table.header[0]);
  const isNamed = repeats.length > 1 && roleOf(table.header[0] ?? "") === "name";
  const starts = isNamed ? repeats : [...columns.keys()].filter(isRolls);
  const groups = starts.map((start, index) =>
    [...columns.keys()].slice(start, starts[index + 1]).filter((each) => columns[each]?.length),
  );
  const [first = []] = groups;
  if (starts[0] !== 0 || groups.length < 2 || first.length < 2 || groups.some((group) => group.length !== first.length))
    return [table];

  const pick = (cells: string[], group: number[]) => group.map((index) => cells[index] ?? "");
  const sides = groups.map((group) => ({
    ...table,
    header: table.header.length ? pick(table.header, group) : [],
    rows: table.rows.map((row) => ({ ...row, cells: pick(row.cells, group) })).filter((row) => row.cells.some(Boolean)),
  }));
  const rows = sides.flatMap((side) => side.rows);
  const lowOf = (cell = "") => parseRange(cell)?.[0] ?? 0;
  const lows = new Set(sides.map((side) => lowOf(side.rows[0]?.cells[0])));
  if (!isNamed && lows.size < sides.length)
    return sides.map((side) => ({ ...side, title: side.header[1] || table.title }));

  rows.sort((a, b) => lowOf(a.cells[0]) - lowOf(b.cells[0]));
  return [list("grid", rows, { ...table, rows, header: sides[0]?.header ?? [] })];
}

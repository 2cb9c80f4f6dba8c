import { column, filled, type List, type Row } from "../list.ts";

const FACES = "1,2,3,4,5,6";
const ROLLS = Array.from({ length: 36 }, (_, index) => `${Math.floor(index / 6) + 1}${(index % 6) + 1}`).join();

/** A d66 printed as two dice, or as a square of six by six, becomes one column of rolls from 11 to 66. */
export function asD66(table: List): List {
  const rows = [fromSquare, fromTwoColumns, fromPairs]
    .map((form) => form(table))
    .find((each) => column(each, 0).join() === ROLLS);
  if (!rows || rows[0]?.cells[0] === table.rows[0]?.cells[0]) return table;
  const width = rows[0]?.cells.length ?? 0;
  const isHeaded = table.header.length > 0 && table.rows.length === 36;
  return { ...table, rows, header: isHeaded ? ["d66", ...table.header.slice(1 - width)] : [] };
}

function fromSquare({ header, rows }: List): Row[] {
  const top = rows.length === 7 ? (rows[0]?.cells ?? []) : header;
  if (rows.length > 7 || filled(top).slice(-6).join() !== FACES) return [];
  return rows
    .slice(-6)
    .flatMap(({ cells: [tens, ...results], place }) =>
      results.map((text, index) => ({ cells: [`${tens}${index + 1}`, text], place })),
    );
}

/** The first die is often printed once for its six rows. */
function fromTwoColumns({ rows }: List): Row[] {
  let tens = "";
  return rows.slice(0, 37).map(({ cells: [first, units, ...rest], place }) => ({
    cells: [`${(tens = first || tens)}${units}`, ...rest],
    place,
  }));
}

/** "1-1", "1,2" or "1.3" */
function fromPairs({ rows }: List): Row[] {
  return rows.slice(0, 37).map(({ cells: [pair = "", ...rest], place }) => ({
    cells: [pair.replace(/^(\d)\D{1,3}(\d)$/, "$1$2"), ...rest],
    place,
  }));
}

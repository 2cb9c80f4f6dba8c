import { filled, type Row } from "../list.ts";
import { follows, parseRange } from "../meaning/ranges.ts";
import { levelHeading } from "../meaning/words.ts";

const MOST_ROWS = 3;

/** A sheet that lies on its side, as one entry to a row. */
export const upright = (rows: Row[]): Row[] => fromRollsAcross(rows) ?? fromLevelsAcross(rows) ?? rows;

/** A short table may have its rolls along the top. */
function fromRollsAcross(rows: Row[]): Row[] | undefined {
  const [top] = rows;
  if (!top || rows.length < 2 || rows.length > MOST_ROWS) return undefined;
  const rolls = top.cells.slice(1).map(parseRange);
  const isRising = rolls.every((roll, index) => roll && (!index || follows(rolls[index - 1] ?? roll, roll)));
  if (rolls.length < 3 || !isRising) return undefined;
  return top.cells.map((_, index) => ({ cells: rows.map(({ cells }) => cells[index] ?? ""), place: top.place }));
}

/** A class's spell list has a column of names for each level, perhaps beside a column of numbers. */
function fromLevelsAcross(rows: Row[]): Row[] | undefined {
  const at = rows.slice(0, 5).findIndex(({ cells }) => filled(cells).length > 1);
  const levels = rows[at]?.cells.map(levelHeading) ?? [];
  const body = rows.slice(at + 1);
  const isNumbered = (index: number) => body.every(({ cells }) => !cells[index] || parseRange(cells[index]));
  const spent = levels.map((_, index) => isNumbered(index));
  const isAcross = levels.every((level, index) => level !== undefined || spent[index]);
  if (!isAcross || spent.filter((each) => !each).length < 2) return undefined;
  return levels.flatMap((level, index) =>
    spent[index]
      ? []
      : body.flatMap(({ cells, place }) => (cells[index] ? { cells: [cells[index]], place, level } : [])),
  );
}

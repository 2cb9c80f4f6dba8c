import { parseRange } from "../meaning/ranges.ts";
import { roleOf } from "../meaning/words.ts";

/** Takes a table's rows in order, and gives each the text of the cells merged down into it, in the columns of `isMerged`. */
export function mergeFiller(): (cells: string[], isMerged: boolean[]) => string[] {
  let above: string[] = [];
  let startsWithLevel = false;
  return (cells, isMerged) => {
    if (!cells.some(Boolean)) return cells;
    startsWithLevel ||= roleOf(cells[0] ?? "") === "level";
    above = Array.from({ length: Math.max(cells.length, isMerged.lastIndexOf(true) + 1) }, (_, index) => {
      const text = (isMerged[index] && above[index]) || "";
      // Rows that share a roll are one result, which the empty cell shows.
      return cells[index] || (index === 0 && !startsWithLevel && parseRange(text) ? "" : text);
    });
    return above;
  };
}

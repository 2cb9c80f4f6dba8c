import { parseRange } from "../meaning/ranges.ts";

/** A row with the text of each cell that is merged down into it. `isMerged` tells which columns those are. */
export function withMerged(cells: string[], above: string[], isMerged: boolean[]): string[] {
  if (!isMerged.includes(true) || !cells.some(Boolean)) return cells;
  return Array.from({ length: Math.max(cells.length, isMerged.length) }, (_, index) => {
    const text = (isMerged[index] && above[index]) || "";
    // Rows that share a roll are one result, which the empty cell shows.
    return cells[index] || (index === 0 && parseRange(text) ? "" : text);
  });
}

import { list, type List, share } from "../list.ts";
import { diceIn } from "../meaning/dice.ts";
import { endsSentence, isStatLine, MISHAP_WORDS, splitName } from "../meaning/words.ts";
import type { Line } from "./line.ts";
import { joined, paragraphsOf } from "./wrapping.ts";

const announcesTable = ({ text, cells, bullet, runsOn, heading }: Line) =>
  !cells &&
  !bullet &&
  !runsOn &&
  text.length <= 60 &&
  (heading || !endsSentence(text) || /^roll\b/i.test(text)) &&
  (diceIn(text).length > 0 || MISHAP_WORDS.test(text));

/** Paragraphs without numbers look like any prose, so they are a table only under a title that says so. */
export function paragraphLists(lines: Line[], taken: Set<Line>): List[] {
  const runs: Line[][] = [];
  let run: Line[] | undefined;
  for (const [index, line] of lines.entries()) {
    if (announcesTable(line) && (line.apart || line.heading) && !lines[index + 1]?.runsOn) runs.push((run = []));
    else if (taken.has(line) || line.heading || line.cells || isStatLine(line.text)) run = undefined;
    else run?.push(line);
  }
  return runs.map(paragraphsOf).flatMap((paragraphs) => {
    const rows = paragraphs.flatMap((own) => (own[0] ? { cells: [joined(own)], place: own[0].place } : []));
    const texts = rows.flatMap((row) => row.cells);
    const isLong = paragraphs.some((own) => own.length > 1) || texts.some((text) => text.length >= 120);
    const isUnnamed = share(texts, splitName) < 0.5 && share(texts, endsSentence) > 0.75;
    if (rows.length < 3 || !isLong || !isUnnamed) return [];
    const own = paragraphs.flat();
    for (const line of own) taken.add(line);
    const problems = [{ key: "BB.import.guessedRows", data: {} } as const];
    return list("plain", rows, { problems, covers: own.map((line) => line.place) });
  });
}

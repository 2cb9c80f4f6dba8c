import { diceIn } from "../meaning/dice.ts";
import { follows } from "../meaning/ranges.ts";
import { dangles, endsSentence, startsSmall } from "../meaning/words.ts";
import type { Line } from "./line.ts";
import { type Numbered, numbered } from "./numbered.ts";

type Start = Numbered & { index: number };

/** Marks the lines that start with a number yet belong to the row above, as shown by where the table's count goes on. */
export function withStraysMarked(lines: Line[]): Line[] {
  const starts = lines.flatMap((line, index) => {
    const item = numbered(line);
    return item ? { ...item, index } : [];
  });
  const marked = [...lines];
  let row: Start | undefined;
  for (let at = 0; at < starts.length; at++) {
    const start = starts[at];
    const above = start && lines[start.index - 1];
    if (!start || !row || !above || start.line.heading || start.index - row.index > 8) row = start;
    else if (isWrapped(row, above, start, starts.slice(at + 1, at + 4)))
      marked[start.index] = { ...start.line, runsOn: true };
    else {
      const isLedIn = above === row.line || above.runsOn || startsSmall(above.text);
      const inner = isLedIn && start.range[0] === 1 ? subList(row, above, starts.slice(at, at + MOST_INNER + 1)) : [];
      for (const { line, index } of inner) marked[index] = { ...line, indent: row.line.indent + 2 };
      if (inner.length) at += inner.length - 1;
      else row = start;
    }
  }
  return marked;
}

/** "1 You fall and take", "3 points of damage.", "2 You float." */
function isWrapped(row: Start, above: Line, start: Start, later: Start[]): boolean {
  if (start.mark || start.line.apart || !start.text || !row.text || startsSmall(row.text) || endsSentence(above.text))
    return false;
  const next = later.find(({ text }) => !startsSmall(text));
  const isNext = follows(row.range, start.range);
  const isPassedOver = next ? follows(row.range, next.range) : (!isNext || dangles(above.text)) && row.range[0] > 1;
  return (
    isPassedOver && (startsSmall(start.text) || (!isNext && (dangles(above.text) || /^[A-Z]{2}/.test(start.text))))
  );
}

const MOST_INNER = 20;

/** "2. Roll d3:" and a count from 1, after which the table goes on at 3. */
function subList(row: Start, lead: Line, starts: Start[]): Start[] {
  const sides = diceIn(lead.text.slice(-60)).at(-1)?.max;
  if (!lead.text.endsWith(":") && !(sides && /\broll\b/i.test(lead.text))) return [];
  const isCounted = ({ range, index }: Start, at: number) => {
    const before = starts[at - 1];
    return !before || (follows(before.range, range) && index - before.index < 5);
  };
  const count = starts.slice(0, starts.findIndex((each, at) => !isCounted(each, at)) >>> 0);
  const resumes = (part: Start[]) => {
    const next = starts[part.length];
    return next && follows(row.range, next.range);
  };
  const rolled = count.filter(({ range }) => range[1] <= (sides ?? 0));
  const isLastRow = rolled.length === count.length && lead.text.endsWith(":") && row.range[0] > 1;
  if (count.length > 1 && resumes(count)) return count;
  return rolled.at(-1)?.range[1] === sides && (resumes(rolled) || isLastRow) ? rolled : [];
}

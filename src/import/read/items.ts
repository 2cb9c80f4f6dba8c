import { share } from "../list.ts";
import { about, type Message } from "../messages.ts";
import { endsSentence, isStatLine, isTitleCase, startsSmall } from "../meaning/words.ts";
import { type Line, written } from "./line.ts";

/** The line that starts an entry, and the lines between it and the next. */
export interface Item {
  line: Line;
  /** The line's text, after any number. */
  text: string;
  below: Line[];
}

/** Whether a line only goes on with the sentence above it. */
export function wraps(above: Line, line: Line): boolean {
  if (line.apart || line.bullet || line.heading || above.heading || line.cells || isStatLine(line.text)) return false;
  if (endsSentence(above.text)) return startsSmall(line.text) && above.text.length > 30;
  if (isStatLine(above.text)) return startsSmall(line.text);
  return (
    /^[\d(]{0,5} ?\p{Ll}/u.test(line.text) ||
    above.text.endsWith(",") ||
    (above.text.length > 45 && (endsSentence(line.text) || !isTitleCase(line.text)))
  );
}

/** Lines as one text: wrapped lines are mended, and the others keep their breaks. */
export function joined(lines: Line[], first = lines[0] ? written(lines[0]) : ""): string {
  const parts = [first];
  for (const [index, line] of lines.slice(1).entries()) {
    const above = lines[index] ?? line;
    if (!wraps(above, line)) parts.push("\n");
    else if (!/\p{L}-$/u.test(above.text.slice(-2))) parts.push(" ");
    parts.push(written(line));
  }
  return parts.join("").trim();
}

/**
 * Each item's whole text. Lines under an item belong to it if they are wrapped or indented, or if most items have such lines.
 * Any other is reported, and what follows the last item is the rest of the page. The lines used are added to `taken`.
 */
export function gather(items: Item[], taken: Set<Line>): { texts: string[]; problems: Message[] } {
  const isOwn = ({ line, text, below }: Item, each: Line, index: number) =>
    wraps(below[index - 1] ?? line, each) ||
    each.indent > line.indent + 1 ||
    isStatLine(each.text) ||
    (!text && !index);
  const loose = items.slice(0, -1).map((item) => item.below.filter((each, index) => !isOwn(item, each, index)).length);
  const isHabit = share(loose, Boolean) > 0.5;
  const isWrapped = items.some(({ line, below: [next] }) => next && wraps(line, next));
  const problems: Message[] = [];

  const texts = items.map((item) => {
    const isLast = item === items.at(-1);
    let allowance = !isHabit ? 0 : isLast ? loose.reduce((a, b) => Math.max(a, b)) : Infinity;
    const lines = [item.line];
    for (const [index, line] of item.below.entries()) {
      const report = (key: Message["key"]) => problems.push(about(key, line.place, line.text));
      const isPageNumber = /^(?:page |p\. ?)?\d+(?: of \d+)?$/i.test(line.text);
      const isProse = endsSentence(line.text) || line.text.length > 45;
      if (isPageNumber) report("BB.import.skipped");
      else if (isOwn(item, line, index) || allowance-- > 0) lines.push(line);
      else if (isLast && (line.apart || !isProse)) break;
      else if (isProse && (isWrapped || !isLast)) {
        report("BB.import.joined");
        lines.push(line);
      } else {
        report("BB.import.skipped");
        if (isLast) break;
      }
    }
    for (const line of lines) taken.add(line);
    // A lone bullet under an item is its description, not a list.
    const isList = lines.slice(1).filter((line) => line.bullet).length > 1;
    return joined(
      isList ? lines : lines.map((line) => ({ ...line, bullet: false, apart: line.apart || Boolean(line.bullet) })),
      item.text,
    );
  });
  return { texts, problems };
}

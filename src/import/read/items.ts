import { type List, share } from "../list.ts";
import { about, type Message, type Place } from "../messages.ts";
import { endsSentence, isStatLine, startsSmall } from "../meaning/words.ts";
import { isHeaderLine, isPageNumber, type Line } from "./line.ts";
import { isMidSentence, joined, wraps } from "./wrapping.ts";

/** The line that starts an entry, and the lines between it and the next. */
export interface Item {
  line: Line;
  /** The line's text, after any number. */
  text: string;
  below: Line[];
}

/**
 * Each item's whole text. Lines under an item belong to it if they are wrapped or indented, or if most items have such lines.
 * Any other is reported, and what follows the last item is the rest of the page. The lines used are added to `taken`.
 */
export function gather(items: Item[], taken: Set<Line>): { texts: string[] } & Pick<List, "problems" | "covers"> {
  const isOwn = ({ line, text, below }: Item, each: Line, index: number) =>
    wraps(below[index - 1] ?? line, each) ||
    each.indent > line.indent + 1 ||
    isStatLine(each.text) ||
    (!text && !index);
  const loose = items.slice(0, -1).map((item) => item.below.filter((each, index) => !isOwn(item, each, index)).length);
  const isHabit = share(loose, Boolean) > 0.5;
  const isWrapped = items.some(({ line, below: [next] }) => next && wraps(line, next));
  const isTerse = items.slice(0, -1).every(({ below }) => !below.length);
  const problems: Message[] = [];
  const covers: Place[] = [];

  const texts = items.map((item) => {
    const isLast = item === items.at(-1);
    let allowance = !isHabit ? 0 : isLast ? loose.reduce((a, b) => Math.max(a, b)) : Infinity;
    const lines = [item.line];
    for (const [index, line] of item.below.entries()) {
      const report = (key: Message["key"]) => problems.push(about(key, line.place, line.text));
      const above = item.below[index - 1] ?? item.line;
      const isProse =
        endsSentence(line.text) ||
        (line.text.includes(",") && above.text.length > 30) ||
        line.text.length > 45 ||
        item.below[index + 1]?.runsOn;
      // A new page may repeat the table's header.
      const isRepeat = !endsSentence(line.text) && line.text.includes(" ") && isHeaderLine(line);
      // A number in mid-sentence is a page's only if a running title in capitals follows it.
      const isOverTitle = /^\p{Lu}{2}\P{Ll}+$/u.test(item.below[index + 1]?.text ?? "");
      if ((isPageNumber(line) || isRepeat) && (isOverTitle || !isMidSentence(above, line))) report("BB.import.skipped");
      else if (isOwn(item, line, index) || allowance-- > 0) {
        // What follows the last of a list of single lines may as well be the rest of the page.
        if (isLast && isTerse && line.runsOn && !startsSmall(line.text)) report("BB.import.joined");
        lines.push(line);
      } else if (isLast && (line.apart || !isProse)) break;
      else if (isProse && (isWrapped || !isLast)) {
        report("BB.import.joined");
        lines.push(line);
      } else {
        report("BB.import.skipped");
        if (isLast) break;
      }
    }
    for (const line of lines) {
      taken.add(line);
      covers.push(line.place);
    }
    // A lone bullet under an item is its description, not a list.
    const isList = lines.slice(1).filter((line) => line.bullet).length > 1;
    return joined(
      isList ? lines : lines.map((line) => ({ ...line, bullet: false, apart: line.apart || Boolean(line.bullet) })),
      item.text,
    );
  });
  return { texts, problems, covers };
}

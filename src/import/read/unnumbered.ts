import { list, type List, share } from "../list.ts";
import { cutAtNames, dangles, endsSentence, isStatLine, roleOf, splitName, startsSmall } from "../meaning/words.ts";
import { about, type Message } from "../messages.ts";
import { gather, type Item } from "./items.ts";
import type { Line } from "./line.ts";
import { levelOver } from "./sections.ts";
import { isMidSentence, wraps } from "./wrapping.ts";

/** "d12 Who lives here?", as blogs and the Roll Table Importer module head a table. */
export const isDieTitle = (line: Line) =>
  line.text.length <= 120 && /^\d{0,2}[dD](?:\d{1,4}|%)(?:[.:]? (?!\p{Ll})|$)/u.test(line.text) && !line.bullet;

const isBreak = (line: Line, taken: Set<Line>) =>
  taken.has(line) || line.heading || line.cells || (levelOver(line) !== undefined && !splitName(line.text)?.[1]);

function listOf(shape: List["shape"], items: Item[], taken: Set<Line>): List {
  const { texts, ...rest } = gather(items, taken);
  const rows = items.map(({ line }, index) => ({ cells: [texts[index] ?? ""], place: line.place }));
  return list(shape, rows, rest);
}

/** Runs of the lines that `starts` picks, each with the lines under it. A run ends at a heading, or after much other text. */
function runsOf(
  lines: Line[],
  taken: Set<Line>,
  starts: (line: Line, last?: Item) => unknown,
  slack: number,
): Item[][] {
  const runs: Item[][] = [];
  let [run, loose]: [Item[], number] = [[], 0];
  for (const line of lines) {
    const last = run.at(-1);
    const isNested = last && line.indent > last.line.indent + 1;
    if (isBreak(line, taken)) run = [];
    else if (!isNested && starts(line, last)) {
      if (!last || loose > slack || last.line.bullet !== line.bullet) runs.push((run = []));
      run.push({ line, text: line.text, below: [] });
      loose = 0;
    } else if (last) {
      if (!isNested && !isStatLine(line.text) && !wraps(last.below.at(-1) ?? last.line, line)) loose++;
      last.below.push(line);
    }
  }
  return runs;
}

export function bulletLists(lines: Line[], taken: Set<Line>): List[] {
  return runsOf(lines, taken, (line) => line.bullet && !isStatLine(line.text), 0).map((items) =>
    listOf(share(items, (item) => splitName(item.text)) > 0.5 ? "named" : "plain", items, taken),
  );
}

/** The sign between a name and its effect. */
function markOf(text: string): string {
  const [name = ""] = splitName(text) ?? [];
  return text
    .slice(name.length, name.length + 2)
    .trim()
    .charAt(0);
}

/** A stat is seldom a whole sentence, so "Target: You mark a foe." may be a spell. */
const STAT_OR_SPELL = /^(?:Range|Duration|Level|Target|Save|Area|Cost|School): \p{Lu}\S*(?: \S+){2,}\.$/u;

/** Lines of "Name: effect". */
export function namedLists(lines: Line[], taken: Set<Line>): List[] {
  // Where effects often lack a full stop, the want of one does not show that a sentence goes on.
  const ends = lines.filter((line, index) => !line.heading && !lines[index + 1]?.runsOn);
  const isUnstopped = share(ends, (line) => !endsSentence(line.text)) > 0.25 && ends.length > 4;
  /** Lines such as "Dire Wolf. It bites", which may end the sentence above or start an entry. */
  const doubts = new Map<Line, Message>();
  const starts = (line: Line, last?: Item) => {
    if (isStatLine(line.text)) {
      if (STAT_OR_SPELL.test(line.text)) doubts.set(line, about("BB.import.joined", line.place, line.text));
      return false;
    }
    if (isDieTitle(line) || !splitName(line.text)?.[1]) return false;
    if (!last) return !line.runsOn || !startsSmall(line.text);
    const above = last.below.at(-1) ?? last.line;
    const mark = markOf(line.text);
    if (startsSmall(line.text) && !startsSmall(last.text)) return false;
    if (mark !== markOf(last.text)) return !line.runsOn;
    if (mark === ":" || !isMidSentence(above, line)) return true;
    if (dangles(above.text)) return false;
    if (mark === "." && !isUnstopped) doubts.set(line, about("BB.import.joined", line.place, line.text));
    return !doubts.has(line);
  };
  const isList = (items: Item[]) =>
    share(items, (item) => item.below.length || splitName(item.text)?.[1].includes(" ")) > 0.5 &&
    !items.some((item) => /^[a-z]+[_.][a-z]/.test(item.text));
  return runsOf(lines, taken, starts, 3)
    .filter((items) => (items.length === 1 ? !items[0]?.below.length : isList(items)))
    .map((items) => {
      const named = listOf("named", items, items.length > 1 ? taken : new Set());
      const doubted = items.flatMap(({ below }) => below.flatMap((line) => doubts.get(line) ?? []));
      const inside = named.rows.flatMap(({ cells: [text = ""], place }) =>
        markOf(text) === ":"
          ? cutAtNames(text)
              .slice(1, 2)
              .map((rest) => about("BB.import.inside", place, rest))
          : [],
      );
      return { ...named, problems: [...named.problems, ...doubted, ...inside] };
    });
}

/** Bare lines are a list under a title that names a die or a level, or when they are nearly all there is and are not prose. */
export function bareLists(lines: Line[], taken: Set<Line>): List[] {
  const runs: { lines: Line[]; under?: "die" | "level" }[] = [];
  let isOpen = false;
  for (const line of lines) {
    const run = runs.at(-1);
    const isFree = !taken.has(line) && !line.cells && !isStatLine(line.text);
    if (!isFree) isOpen = false;
    else if (isDieTitle(line) && (line.apart || !isOpen)) {
      runs.push({ lines: [], under: "die" });
      isOpen = true;
    } else if (isBreak(line, taken)) {
      // The Roll Table Importer module puts a description, marked like a heading, under the title.
      const isDescription = run?.under === "die" && !run.lines.length;
      if (!isDescription) runs.push({ lines: [], under: levelOver(line) === undefined ? undefined : "level" });
      isOpen = true;
    } else {
      if (!isOpen || (line.apart && run?.under && run.lines[1]?.apart === false)) runs.push({ lines: [] });
      runs.at(-1)?.lines.push(line);
      isOpen = true;
    }
  }

  const body = lines.filter((line) => !line.heading).length;
  return runs.flatMap((run) => {
    if (!run.under && run.lines.length < 0.8 * body) return [];
    const items = run.under ? run.lines : withoutTitle(run.lines);
    const named = share(items, (line) => splitName(line.text));
    const isList = {
      die: () => items.every((line) => !line.apart || line.text.length < 200),
      level: () => !named && !items.some((line) => endsSentence(line.text)),
      page: () => items.length >= 3 && !isProse(items),
    }[run.under ?? "page"];
    if (
      items.length < 2 ||
      named === 1 ||
      share(items, (line) => line.runsOn && startsSmall(line.text)) > 0.1 ||
      !isList()
    )
      return [];
    if (run.under) for (const line of items) taken.add(line);
    return [
      list(
        "plain",
        items.map(({ text, place }) => ({ cells: [text], place })),
      ),
    ];
  });
}

/** A first line that is unlike the rest is their title. */
function withoutTitle(lines: Line[]): Line[] {
  const [first, ...rest] = lines;
  if (!first || endsSentence(first.text) || splitName(first.text)?.[1]) return lines;
  const isSetApart = first.text.endsWith(":") || roleOf(first.text) || (rest[0]?.apart && !rest[1]?.apart);
  return isSetApart || share(rest, ({ text }) => endsSentence(text) || splitName(text)) > 0.9 ? rest : lines;
}

function isProse(lines: Line[]): boolean {
  const isWrapped = ({ text }: Line, index: number) =>
    text.endsWith(",") || (text.length > 45 && !endsSentence(text) && startsSmall(lines[index + 1]?.text ?? ""));
  const isParagraph = ({ text, apart }: Line) =>
    text.length > 200 || (/[.!?] \p{Lu}/u.test(text) && (apart || lines.length < 6));
  const isCode = ({ text }: Line) => !/\p{L}/u.test(text) || /[{};>]$|^[\w.-]+ ?=|^[a-z_-]+:/.test(text.slice(0, 200));
  return share(lines, isWrapped) > 0.2 || share(lines, isParagraph) > 0.3 || share(lines, isCode) > 0.4;
}

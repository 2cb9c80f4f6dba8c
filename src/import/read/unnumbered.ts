import { list, type List, share } from "../list.ts";
import { endsSentence, isStatLine, levelHeading, splitName, startsSmall } from "../meaning/words.ts";
import { gather, type Item, wraps } from "./items.ts";
import type { Line } from "./line.ts";

/** "d12 Who lives here?", as blogs and the Roll Table Importer module head a table. */
export const isDieTitle = (line: Line) =>
  line.text.length <= 120 && /^\d{0,2}[dD](?:\d{1,4}|%)(?:[.:]? (?!\p{Ll})|$)/u.test(line.text) && !line.bullet;

const isBreak = (line: Line, taken: Set<Line>) =>
  taken.has(line) ||
  line.heading ||
  line.cells ||
  (!line.bullet && !splitName(line.text)?.[1] && levelHeading(line.text) !== undefined);

function listOf(shape: List["shape"], items: Item[], taken: Set<Line>): List {
  const { texts, problems } = gather(items, taken);
  const rows = items.map(({ line }, index) => ({ cells: [texts[index] ?? ""], place: line.place }));
  return list(shape, rows, { problems });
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

/** Lines of "Name: effect". */
export function namedLists(lines: Line[], taken: Set<Line>): List[] {
  const starts = (line: Line, last?: Item) => {
    const isWrapped = last && startsSmall(line.text) && !startsSmall(last.text);
    return !isWrapped && !isStatLine(line.text) && !isDieTitle(line) && splitName(line.text);
  };
  const isList = (items: Item[]) =>
    share(items, (item) => item.below.length || splitName(item.text)?.[1].includes(" ")) > 0.5 &&
    !items.some((item) => /^[a-z]+[_.][a-z]/.test(item.text));
  return runsOf(lines, taken, starts, 3)
    .filter((items) => (items.length === 1 ? !items[0]?.below.length : isList(items)))
    .map((items) => listOf("named", items, items.length > 1 ? taken : new Set()));
}

/** Bare lines are a list under a title that names a die or a level, or when they are nearly all there is and are not prose. */
export function bareLists(lines: Line[], taken: Set<Line>): List[] {
  const runs: { lines: Line[]; isTitled: boolean }[] = [];
  let isOpen = false;
  for (const line of lines) {
    const run = runs.at(-1);
    const isTitle = isDieTitle(line) && (line.apart || !isOpen);
    if (isTitle || (isBreak(line, taken) && !taken.has(line) && !line.cells)) {
      // The Roll Table Importer module puts a description, marked like a heading, under the title.
      const isTitled = isTitle || levelHeading(line.text) !== undefined || Boolean(run?.isTitled && !run.lines.length);
      runs.push({ lines: [], isTitled });
      isOpen = true;
    } else if (isBreak(line, taken) || isStatLine(line.text)) isOpen = false;
    else {
      if (!isOpen || (line.apart && run?.isTitled && run.lines[1]?.apart === false))
        runs.push({ lines: [], isTitled: false });
      runs.at(-1)?.lines.push(line);
      isOpen = true;
    }
  }
  const body = lines.filter((line) => !line.heading).length;
  return runs
    .filter((run) => (run.isTitled ? run.lines.length > 1 : run.lines.length >= Math.max(3, 0.8 * body)))
    .filter(
      (run) =>
        (run.isTitled && run.lines.every((line) => !line.apart || line.text.length < 200)) || !isProse(run.lines),
    )
    .map(({ lines }) =>
      lines[1]?.apart && !lines[2]?.apart && !endsSentence(lines[0]?.text ?? "") ? lines.slice(1) : lines,
    )
    .map((lines) =>
      list(
        "plain",
        lines.map(({ text, place }) => ({ cells: [text], place })),
      ),
    );
}

function isProse(lines: Line[]): boolean {
  const isWrapped = ({ text }: Line, index: number) =>
    text.endsWith(",") || (text.length > 45 && !endsSentence(text) && startsSmall(lines[index + 1]?.text ?? ""));
  const isParagraph = ({ text, apart }: Line) =>
    text.length > 200 || (/[.!?] \p{Lu}/u.test(text) && (apart || lines.length < 6));
  const isCode = ({ text }: Line) => !/\p{L}/u.test(text) || /[{};>]$|^[\w.-]+ ?=|^[a-z_-]+:/.test(text.slice(0, 200));
  return share(lines, isWrapped) > 0.2 || share(lines, isParagraph) > 0.3 || share(lines, isCode) > 0.4;
}

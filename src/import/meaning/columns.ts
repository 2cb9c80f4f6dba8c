import { best, column, filled, type Kind, type List, share, widthOf } from "../list.ts";
import { parseDate, parseRange } from "./ranges.ts";
import { isShares, parseWeight } from "./weights.ts";
import { endsSentence, type Role, roleOf } from "./words.ts";

interface Column {
  index: number;
  heading: string;
  /** The role that its heading suggests. */
  headed?: Role;
  cells: string[];
  /** The low end of each cell that holds a range. */
  numbers: number[];
  /** The mean length of its cells. */
  length: number;
}

/** Gives each column a role, by its heading where that is known and by its cells where not. */
export function chooseRoles(list: List, kind: Kind): Role[] {
  const columns = Array.from({ length: Math.max(widthOf(list.rows), list.header.length) }, (_, index) =>
    survey(list, index),
  );
  const roles = new Map<Column, Role>();
  const free = () => columns.filter((each) => !roles.has(each) && each.cells.length);
  const headed = (role: Role) => columns.filter((each) => !roles.has(each) && each.headed === role);
  const give = (role: Role, each?: Column) => {
    if (each) roles.set(each, role);
    return each;
  };

  if (kind === "spells") {
    for (const role of ["level", "reach", "duration", "workings"] as const)
      give(
        role,
        best(headed(role), (each) => (/caster/i.test(each.heading) ? 0 : 1)),
      );
    if (!roles.size && list.shape === "grid" && list.rows[0]?.level === undefined) give("level", free().find(isLevels));
  }
  const roll = give(
    "roll",
    best(
      free().filter((each) => isRolls(each, kind)),
      rollScore,
    ),
  );
  const next = roll && columns[roll.index + 1];
  if (next && !roles.has(next) && isHighEnds(roll, next)) give("rollTo", next);
  if (!roll && kind === "table") give("weight", free().find(isWeights));

  const texts = () => free().filter((each) => each.headed !== "detail" && !isNumbers(each) && !isWeights(each));
  // Results side by side, such as a colour and a smell or a minor and a major mishap, mean nothing without their headings.
  const isTraits =
    kind === "table" &&
    texts().length > 1 &&
    texts().every((each) => each.heading) &&
    (texts().every((each) => !each.headed && each.length < 25) || texts().every(isSentences));
  if (isTraits) for (const each of texts()) give("detail", each);
  let name = give(
    "name",
    best(headed("name"), (each) => Math.sign(each.cells.length)),
  );
  let description = best(headed("description"), (each) => each.length);
  if (!name && kind === "spells" && !description && texts().length === 1) name = give("name", texts()[0]);
  const notes = name ? headed("detail").filter((each) => each.length > 20) : [];
  description ??= best([...texts(), ...notes], (each) => each.length);
  if (!name) description ??= free().findLast((each) => each.headed === "detail" || (roll && each.index > roll.index));
  give("description", description);
  if (!name && description) {
    const isName = (each: Column) => each.length < 50 && (kind === "spells" || each.index < description.index);
    give("name", texts().find(isName));
  }

  // Beside a column that says it is the description, a column of unknown use is bookkeeping, such as a page number.
  const isDetail = (each: Column) =>
    each.headed
      ? !["roll", "rollTo", "weight"].includes(each.headed)
      : description?.headed !== "description" && !isNumbers(each) && !isWeights(each);
  for (const each of free().filter(isDetail)) give("detail", each);
  return columns.map((each) => roles.get(each) ?? "ignore");
}

function survey({ header, rows }: List, index: number): Column {
  const heading = header[index] ?? "";
  const cells = filled(column(rows, index)).filter(
    (cell) => !/^[-–—]$/.test(cell) || roleOf(heading) === "description",
  );
  const isDated = cells.some(parseRange) || roleOf(heading) === "roll";
  const ranges = cells.map((cell) => parseRange(cell) ?? (isDated ? parseDate(cell) : undefined));
  const numbers = ranges.flatMap((range) => range?.find(Number.isFinite) ?? []);
  const length = cells.reduce((sum, cell) => sum + cell.length, 0) / (cells.length || 1);
  return { index, heading, headed: roleOf(heading), cells, numbers, length };
}

const isNumbers = ({ cells, numbers }: Column) => numbers.length >= 0.6 * cells.length;

const isWeights = (each: Column) =>
  each.headed === "weight" ? isNumbers(each) || share(each.cells, parseWeight) >= 0.6 : isShares(each.cells);

const isSentences = ({ headed, cells }: Column) =>
  headed !== "name" && share(cells, (cell) => endsSentence(cell) && cell.includes(" ")) > 0.7;

function isLevels(each: Column): boolean {
  const { numbers, cells } = each;
  const repeats = new Set(numbers).size < numbers.length;
  return !each.headed && isNumbers(each) && repeats && cells.every((cell) => /^\d$/.test(cell));
}

function isRolls(each: Column, kind: Kind): boolean {
  if (isShares(each.cells)) return false;
  if (each.headed === "roll") return each.numbers.length > 0;
  if (each.headed === "weight")
    return each.cells.some((cell) => !parseWeight(cell) && new Set(parseRange(cell)).size > 1);
  if (!isNumbers(each) || each.headed === "detail") return false;
  // Beside a spell, a rising number under some other heading is a page or a price.
  if (kind === "spells" && each.heading && each.index > 0) return false;
  const rising = share(each.numbers.slice(1), (number, index) => number > (each.numbers[index] ?? 0));
  return (
    each.headed === "reach" ||
    (each.index === 0 && !each.heading) ||
    rising >= 0.75 ||
    (rising <= 0.1 && each.index === 0)
  );
}

/** Of several dice the fullest wins, and a die or a range beats a mere row number. */
function rollScore({ heading, headed, numbers }: Column): number {
  const isDie = headed === "reach" || (headed === "roll" && !/^(?:#|n[our])/i.test(heading));
  return numbers.length * (isDie ? 2 : 1);
}

function isHighEnds(lows: Column, highs: Column): boolean {
  if (highs.headed) return highs.headed === "rollTo";
  const meets = share(lows.numbers.slice(1), (low, index) => low - 1 === highs.numbers[index]);
  return isNumbers(highs) && meets >= 0.75;
}

import { filled, type Kind, type List, type Row, share } from "../list.ts";
import { about, type Message, type Place } from "../messages.ts";
import { formatRange, parseDate, parseRange, type Range } from "./ranges.ts";
import { facesOf } from "./weights.ts";
import {
  guessName,
  isStatLine,
  isTitleCase,
  levelAfterName,
  levelHeading,
  parseLevel,
  type Role,
  roleOf,
  splitName,
  statsOf,
} from "./words.ts";

export interface Entry {
  /** A table's row may have none. */
  name: string;
  /** Plain text, with newlines. */
  description: string;
  /** Every row of a table has one; a spell has one if its list is numbered. */
  range?: Range;
  level?: number;
  /** A spell's range, as text. */
  reach?: string;
  duration?: string;
  /** The system's own switches, as its exports write them. */
  workings?: string;
  place: Place;
}

/** Turns each row into an entry, or into a problem that says why not. Open ranges stay open. */
export function entriesOf(list: List, roles: Role[], kind: Kind): { entries: Entry[]; problems: Message[] } {
  const entries: Entry[] = [];
  const problems: Message[] = [];
  const cell = (row: Row, role: Role) => filled(row.cells.filter((_, index) => roles[index] === role)).join("\n");
  const [named, described] = [roles.includes("name"), roles.includes("description")];
  const texts = list.rows.map((row) => cell(row, described ? "description" : "name"));
  const split = named === described ? undefined : splitterFor(texts, kind);
  if (split === guessName) problems.push({ key: "BB.import.guessedNames", data: {} });
  const isWeighted = kind === "table" && roles.includes("weight") && !roles.includes("roll");
  const weights = facesOf(isWeighted ? list.rows.map((row) => (isTotal(row) ? "" : cell(row, "weight"))) : []);
  problems.push(...weights.problems);
  const hasWeights = weights.faces.some(Boolean);
  const [reachUnit, durationUnit] = (["reach", "duration"] as const).map((role) =>
    unitIn(list.header[roles.indexOf(role)] ?? ""),
  );

  for (const [index, row] of list.rows.entries()) {
    const entry: Entry = { name: cell(row, "name"), description: cell(row, "description"), place: row.place };
    const report = (key: Message["key"], data?: Message["data"]) =>
      problems.push(about(key, row.place, filled(row.cells).join(" | "), data));

    if (isTotal(row)) {
      report("BB.import.total");
      continue;
    }
    if (named !== described) Object.assign(entry, nameIn(entry.name || entry.description, kind, split));
    entry.description = filled([entry.description, ...detailsOf(row, list.header, roles)]).join("\n");
    if (kind === "spells") {
      const stats = {
        level: cell(row, "level"),
        reach: withUnit(cell(row, "reach"), reachUnit),
        duration: withUnit(cell(row, "duration"), durationUnit),
      };
      addStats(entry, stats, roles, row.level);
      if (cell(row, "workings")) entry.workings = cell(row, "workings");
    }

    const last = entries.at(-1)?.range?.[1] ?? 0;
    const roll = filled([cell(row, "roll"), cell(row, "rollTo")]).join(" to ");
    const written = roll === "0" && (last === 9 || last === 99) ? parseRange(`${last + 1}`) : parseRange(roll);
    const range = written ?? parseDate(roll);
    if (range) entry.range = range;
    else if (kind === "table" && !roles.includes("roll")) entry.range = [last + 1, last + (weights.faces[index] ?? 1)];

    // A roll's cell may be merged over several rows.
    const above = kind === "table" && !entry.range && !roll && !row.cells[0] && entries.at(-1);
    if (above) {
      above.description = filled([above.description, filled([entry.name, entry.description]).join(": ")]).join("\n");
      report("BB.import.joined");
    } else if (kind === "table" && !entry.range) report("BB.import.noRoll");
    else if (kind === "table" && !entry.name && !entry.description) report("BB.import.noResult");
    else if (kind === "spells" && !entry.name) report("BB.import.noName");
    else {
      if (isWeighted && (hasWeights || cell(row, "weight")) && !weights.faces[index]) report("BB.import.badWeight");
      if (range && !written) report("BB.import.dateRoll", { range: formatRange(range) });
      if (kind === "spells" && !entry.description)
        problems.push(about("BB.import.noDescription", row.place, entry.name));
      if (kind === "spells" && entry.level === undefined && /\w/.test(cell(row, "level"))) {
        problems.push(about("BB.import.badLevel", row.place, entry.name, { level: cell(row, "level").slice(0, 20) }));
      }
      entries.push(entry);
    }
  }
  return { entries, problems };
}

const TOTAL =
  /^(?:(?:grand |sub-?)?totals?|(?:sum|count|average)(?=\W+\d))(?:[^\p{L}]|spells|entries|results|rows)*$/iu;

/** A sheet's last line, which counts the rows above it. */
const isTotal = ({ cells }: Row) => TOTAL.test(filled(cells).join(" ").slice(0, 200));

/** The unit in a heading such as "Range (m)" or "Duration in rounds". */
const unitIn = (heading: string) =>
  /(?:[([](?:in )?| in )(?!max|opt|approx)([\p{L}.'’]{1,12})[)\]]?$/iu.exec(
    heading.slice(0, 40).normalize("NFKC"),
  )?.[1];

const withUnit = (text: string, unit?: string) =>
  unit && /^\p{Nd}[\p{Nd}.,dE+/ –-]*$/u.test(text) ? `${text}${/\p{L}/u.test(unit) ? " " : ""}${unit}` : text;

/** Every spell has a name. A table's rows have one only if most of them do. */
function splitterFor(texts: string[], kind: Kind): typeof splitName | undefined {
  const marked = share(texts, splitName);
  if (kind === "table") return marked >= 0.7 ? splitName : undefined;
  return marked < 0.5 && share(texts, (text) => !isTitleCase(text) && guessName(text)) > 0.8 ? guessName : splitName;
}

/** Name and description, from a row that has one text for both. */
function nameIn(text: string, kind: Kind, split?: typeof splitName): Pick<Entry, "name" | "description"> {
  // The Roll Table Importer module writes "Name ### Description", with "\n" for a new line.
  const cut = text.indexOf(" ###");
  if (cut > 0)
    return {
      name: text.slice(0, cut).trim(),
      description: text
        .slice(cut + 4)
        .trim()
        .replace(/ ?\\n ?/g, "\n"),
    };
  const [name, description] = split?.(text) ?? [];
  if (name) return { name, description: description ?? "" };
  const isName = kind === "spells" && text.length <= 60 && text.split(" ").length <= 8;
  return isName ? { name: text, description: "" } : { name: "", description: text };
}

function detailsOf({ cells }: Row, header: string[], roles: Role[]): string[] {
  return cells.map((text, index) =>
    text && roles[index] === "detail" ? filled([header[index] ?? "", text]).join(": ") : "",
  );
}

type Stats = Record<"level" | "reach" | "duration", string>;

/** A spell's level, range and duration come from their columns, or else from its stat lines, its name or its heading. */
function addStats(entry: Entry, stats: Stats, roles: Role[], levelAbove?: number): void {
  const take = (stat: string) => {
    const [, label = "", value = ""] = /^([^:]{1,20}): ?(.+)$/.exec(stat) ?? [];
    const role = label === "D" ? "duration" : roleOf(label);
    if ((role !== "level" && role !== "reach" && role !== "duration") || stats[role] || roles.includes(role))
      return false;
    stats[role] = value;
    // "Level: Cleric 2" says more than the number does.
    return role !== "level" || value.length <= 3;
  };
  const withoutStats = (line: string) => {
    if (!isStatLine(line)) return [line];
    const parts = statsOf(line);
    const left = parts.filter((part) => !take(part));
    return left.length < parts.length ? left : [line];
  };
  const lines = entry.description.split("\n");
  const left = lines.flatMap(withoutStats);
  // The one bullet left of a list of stats is the effect.
  entry.description = left.join("\n").replace(left.length === 1 && lines.length > 1 ? /^- / : /^/, "");

  let level = parseLevel(stats.level);
  if (!roles.includes("level")) {
    const [name, inName] = levelAfterName(entry.name) ?? [];
    if (name) entry.name = name;
    const byClass = lines.slice(0, 3).find((line) => /^(?:\p{Lu}[\p{L}-]{2,15} \d(?:, |$))+$/u.test(line));
    const inBrackets = /^\((?:L|Lvl |Level )(\d)[,;)]/.exec(entry.description)?.[1];
    level ??= inName ?? levelHeading(lines[0] ?? "") ?? parseLevel(byClass ?? inBrackets ?? "") ?? levelAbove;
  }
  if (level !== undefined) entry.level = level;
  if (stats.reach) entry.reach = stats.reach;
  if (stats.duration) entry.duration = stats.duration;
}

import { best, column, type Kind, type List, share } from "../list.ts";
import { about, type Message, Refusal } from "../messages.ts";
import { chooseRoles } from "./columns.ts";
import { entriesOf, type Entry } from "./entries.ts";
import { coverageProblems, type Rolls, settleRolls } from "./rolls.ts";
import { leftOver } from "./unread.ts";
import { endsSentence, MISHAP_WORDS, type Role, roleOf, SPELL_WORDS } from "./words.ts";

/** Every table or list that a file or a paste holds. */
export interface Source {
  /** The file's name without its extension; empty for a paste. */
  name: string;
  lists: List[];
  /** What was left out before any list was looked for. */
  problems?: Message[];
}

/** The GM's word, over what would be inferred. */
export interface Corrections {
  /** An index into the source's `lists`. */
  table?: number;
  columns?: Role[];
  formula?: string;
}

export interface Reading {
  name: string;
  /** Empty for spells. */
  formula: string;
  entries: Entry[];
  problems: Message[];
  table: number;
  /** The indexes of the source's lists that can be read as this kind. */
  choices: number[];
  columns: Role[];
  thresholds?: Rolls["thresholds"];
}

/** Finds the spells or the table in a source. It refuses a source that holds neither, unless it is corrected. */
export function interpret(source: Source, kind: Kind, corrections: Corrections = {}): Reading {
  const scores = source.lists.map((list) => likelihood(list, kind));
  const choices = [...scores.keys()].filter((index) => scores[index]);
  const table = corrections.table ?? best(choices, (index) => scores[index] ?? 0) ?? -1;
  const list = source.lists[table];
  if (!list) throw new Refusal(kind === "spells" ? "BB.import.notSpells" : "BB.import.notTable");

  const columns = corrections.columns ?? chooseRoles(list, kind);
  const { entries, problems } = entriesOf(list, columns, kind);
  const heading = list.header[columns.indexOf("roll")] ?? "";
  const rolls = kind === "table" ? rollEntries(entries, list, heading, corrections.formula || list.formula) : undefined;
  if (kind === "spells") for (const entry of entries) if (!entry.range?.every(Number.isFinite)) delete entry.range;

  const { others, problems: unread } = leftOver(
    list,
    source.lists.filter((_, index) => scores[index]),
  );
  const name = list.title || source.name;
  const all: Message[] = [
    ...(corrections.table === undefined ? others : []),
    ...(corrections.columns ? [] : unusedColumns(list, columns)),
    ...[
      ...(source.problems ?? []),
      ...list.problems,
      ...unread,
      ...problems,
      ...(rolls?.problems ?? []),
      ...duplicates(entries, kind),
    ].sort(byPlace),
  ];
  return {
    name,
    formula: rolls?.formula ?? "",
    entries,
    problems: all,
    table,
    choices,
    columns,
    thresholds: rolls?.thresholds,
  };
}

/** Whether a source is more likely spells or a table, for a GM who has not said. */
export function guessKind({ name, lists }: Source): Kind {
  const list = best(lists, (each) => Math.max(likelihood(each, "spells"), likelihood(each, "table")));
  if (!list || !likelihood(list, "spells") || list.formula) return "table";
  const sample = sampleOf(list);
  const roles = chooseRoles(sample, "spells");
  const words = `${name} ${list.title} ${list.header.join()}`;
  if (entriesOf(sample, roles, "spells").entries.some(hasStats)) return "spells";
  return MISHAP_WORDS.test(words) ||
    list.header.some((heading) => roleOf(heading) === "weight") ||
    (roles.includes("roll") && !SPELL_WORDS.test(words))
    ? "table"
    : "spells";
}

const sampleOf = (list: List): List => ({ ...list, rows: list.rows.slice(0, 40) });
const hasStats = (entry: Entry) => entry.level !== undefined || entry.duration;
const byPlace = (a: Message, b: Message) => (a.place?.number ?? 0) - (b.place?.number ?? 0);

/** How surely a list is the one that the GM wants, judged by its size and its first rows; 0 if it cannot be. */
function likelihood(list: List, kind: Kind): number {
  if (list.parts && kind === "table") return 0;
  const sample = sampleOf(list);
  const roles = chooseRoles(sample, kind);
  const { entries } = entriesOf(sample, roles, kind);
  if (!entries.some(({ name, description }) => /\p{L}/u.test(name + description) || roles.includes("roll"))) return 0;
  const size = (list.rows.length * entries.length) / sample.rows.length;
  const isSpellColumn = list.header.some((heading) => roleOf(heading) === "name" && SPELL_WORDS.test(heading));

  if (kind === "table") {
    const shape = roles.includes("roll") || list.dieText ? 4 : list.shape === "sections" ? 0.3 : 1;
    return size * shape * (isSpellColumn ? 0.2 : MISHAP_WORDS.test(`${list.title} ${list.header.join()}`) ? 2 : 1);
  }

  const spells = share(
    entries,
    ({ name, description }) => (isSpellColumn || name.length <= 60) && (description || !endsSentence(name)),
  );
  if (spells * entries.length < sample.rows.length / 2) return 0;
  const described = share(entries, (entry) => entry.description.includes(" "));
  const isAboutSpells = entries.some(hasStats) || isSpellColumn || SPELL_WORDS.test(list.title);
  return size * (0.1 + described) * (list.shape === "plain" ? 0.5 : 1) * (list.isInner ? 0.1 : isAboutSpells ? 5 : 1);
}

/** Gives each entry its final range. */
function rollEntries(entries: Entry[], list: List, heading: string, formula?: string) {
  if (!entries.length) return undefined;
  const written = entries.flatMap(({ range }) => (range ? [range] : []));
  const rolls = settleRolls(written, list, heading, formula);
  const rows = entries.map((entry, index) => {
    const open = !entry.range?.every(Number.isFinite);
    entry.range = rolls.ranges[index] ?? [0, 0];
    return { range: entry.range, place: entry.place, text: entry.name || entry.description, open };
  });
  return { ...rolls, problems: coverageProblems(rows, rolls) };
}

function unusedColumns({ header, rows }: List, roles: Role[]): Message[] {
  return roles.flatMap((role, index) => {
    const sample = role === "ignore" && column(rows, index).find(Boolean);
    if (!sample) return [];
    return [
      { key: "BB.import.unusedColumn", data: { number: `${index + 1}`, text: (header[index] || sample).slice(0, 60) } },
    ];
  });
}

function duplicates(entries: Entry[], kind: Kind): Message[] {
  const seen = new Map<string, Entry>();
  return entries.flatMap((entry) => {
    const { name, description, place } = entry;
    const identity = (kind === "spells" ? name : `${name}\n${description}`).toLowerCase();
    const first = seen.get(identity);
    if (first) return [about("BB.import.duplicate", place, name || description, { first: `${first.place.number}` })];
    seen.set(identity, entry);
    return [];
  });
}

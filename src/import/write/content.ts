import { SYSTEM } from "../../foundry/system.ts";
import { stableId } from "../../rules/ids.ts";
import type { Entry } from "../meaning/entries.ts";
import type { Range } from "../meaning/ranges.ts";
import { inert, isFormatted, tidy, toHtml, toText } from "./markup.ts";

/** What an import decides about a spell, in plain text. Its picture and its folder are the GM's. */
export interface Spell {
  name: string;
  description: string;
  level?: number;
  reach: string;
  duration: string;
  /** The system's own switches in words: "wild, opposed, dice: Essence + 1". */
  workings: string;
}

export interface Result {
  range: Range;
  name: string;
  description: string;
}

export interface Table {
  name: string;
  formula: string;
  entries: Result[];
}

/** A document that a compendium already holds. */
export interface Held<Content> {
  id: string;
  content: Content;
  /** The fingerprint of what was last imported into it. */
  stamp?: string | null;
  /** It has links or formatting, which its content does not show. */
  isFormatted: boolean;
}

export interface DocumentSource {
  _id: string;
  name: string;
  flags?: { [SYSTEM]?: { imported?: string | null } };
}

export interface SpellSource extends DocumentSource {
  system: Pick<Spell, "description" | "duration"> & {
    level: number | null;
    range: string;
    wild: boolean;
    opposed: boolean;
    dice: string;
  };
}

export interface ResultSource extends Result {
  _id: string;
}

export interface TableSource extends DocumentSource {
  formula: string;
  results: ResultSource[];
}

export const fingerprint = (content: object): string => stableId(JSON.stringify(content));
export const stampOf = ({ flags }: DocumentSource) => flags?.[SYSTEM]?.imported ?? null;
export const stamped = (imported: string | null) => ({ flags: { [SYSTEM]: { imported } } });

const oneLine = (text = "") => tidy(text).replaceAll("\n", " ");

function switchesIn(workings = "") {
  const [words = "", dice] = workings.split(/\bdice:/i);
  return { wild: /\bwild\b/i.test(words), opposed: /\bopposed\b/i.test(words), dice: oneLine(dice) };
}

const inWords = ({ wild, opposed, dice }: ReturnType<typeof switchesIn>) =>
  [wild && "wild", opposed && "opposed", dice && `dice: ${dice}`].filter(Boolean).join(", ");

/** Fingerprints rest on the order of these keys. */
export const spellOf = (entry: Omit<Entry, "place">): Spell => ({
  name: oneLine(entry.name),
  description: tidy(entry.description),
  level: entry.level,
  reach: oneLine(entry.reach),
  duration: oneLine(entry.duration),
  workings: inWords(switchesIn(entry.workings)),
});

export const resultOf = ({ range = [0, 0], name, description }: Omit<Entry, "place">): Result => ({
  range,
  name: oneLine(name),
  description: tidy(description),
});

/** The rows are put in order, since a table does not keep the order that they came in. */
export function tableOf(name: string, formula: string, entries: Omit<Entry, "place">[]): Table {
  const text = (row: Result) => row.name + row.description;
  const inOrder = (a: Result, b: Result) =>
    a.range[0] - b.range[0] || a.range[1] - b.range[1] || Number(text(a) > text(b)) - Number(text(a) < text(b));
  return { name: oneLine(name), formula, entries: entries.map(resultOf).sort(inOrder) };
}

export const spellData = (spell: Spell) => ({
  name: inert(spell.name),
  system: {
    description: toHtml(spell.description),
    level: spell.level ?? null,
    range: spell.reach,
    duration: spell.duration,
    ...switchesIn(spell.workings),
  },
  ...stamped(fingerprint(spell)),
});

export const resultData = ({ range, name, description }: Result) => ({
  type: "text",
  name: inert(name),
  description: toHtml(description),
  range,
  weight: range[1] - range[0] + 1,
});

export function heldSpell(source: SpellSource): Held<Spell> {
  const { description, level, range: reach, duration } = source.system;
  const text = { name: source.name, description: toText(description), workings: inWords(source.system) };
  const content = spellOf({ ...text, level: level ?? undefined, reach, duration });
  return { id: source._id, content, stamp: stampOf(source), isFormatted: isFormatted(description) };
}

export const heldResult = ({ range, name, description }: ResultSource): Result =>
  resultOf({ range, name: name ?? "", description: toText(description ?? "") });

export const heldTable = (source: TableSource): Held<Table> => ({
  id: source._id,
  content: tableOf(source.name, source.formula, source.results.map(heldResult)),
  stamp: stampOf(source),
  isFormatted: source.results.some(({ description }) => isFormatted(description ?? "")),
});

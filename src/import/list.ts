import { type Message, type Place, Refusal } from "./messages.ts";

export type Kind = "spells" | "table";

export interface Row {
  cells: string[];
  place: Place;
  /** The spell level of the heading that the row stands under. */
  level?: number;
}

/** One table or list of a source, as plain rows of plain text. */
export interface List {
  title: string;
  /** How it was laid out. */
  shape: "grid" | "numbered" | "named" | "sections" | "plain";
  /** Empty if it has none. */
  header: string[];
  rows: Row[];
  /** The text above it, which may name the die. */
  intro: string;
  /** A line that stands for its header, such as "d12 Mishap". */
  dieText?: string;
  /** A formula that the source states outright. */
  formula?: string;
  /** Set on several lists taken as one, which makes sense for spells alone. */
  parts?: number;
  /** It lies within the text of spells that have stat lines, so is unlikely to be spells itself. */
  isInner?: boolean;
  /** The places of the lines that it was read from, where a row takes more than one. */
  covers?: Place[];
  /** Every line of the page that it stands on. A label is a heading, which is no loss if it goes unread. */
  page?: { text: string; place: Place; isLabel: boolean }[];
  problems: Message[];
}

export const MOST_MEGABYTES = 10;
export const MOST_ENTRIES = 20_000;
/** Room for the most entries, each with stat lines and several paragraphs. */
export const MOST_LINES = 20 * MOST_ENTRIES;
export const MOST_COLUMNS = 100;

export const tooMany = () => new Refusal("BB.import.tooMany", { most: MOST_ENTRIES.toLocaleString("en") });

export const tooWide = () => new Refusal("BB.import.tooWide", { most: String(MOST_COLUMNS) });

export function list(shape: List["shape"], rows: Row[], rest: Partial<List> = {}): List {
  if (rows.length > MOST_ENTRIES) throw tooMany();
  return { title: "", header: [], intro: "", problems: [], shape, rows, ...rest };
}

/** Tables cut from one run of rows share its places, which are given once. */
export const coversOf = (lists: List[]): Place[] => [...new Set(lists.map(({ covers }) => covers ?? []))].flat();

export const column = (rows: Row[], index: number) => rows.map((row) => row.cells[index] ?? "");
export const filled = (cells: string[]) => cells.filter(Boolean);
export const widthOf = (rows: Row[]) => rows.reduce((most, row) => Math.max(most, row.cells.length), 0);

/** The part of the items that pass, from 0 to 1. */
export function share<T>(items: T[], passes: (item: T, index: number) => unknown): number {
  return items.length && items.filter(passes).length / items.length;
}

/** Of equals, the first. */
export function best<T>(items: T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(scores.reduce((a, b) => Math.max(a, b), -Infinity))];
}

export function commonest<T>(items: T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return best([...counts], ([, count]) => count)?.[0];
}

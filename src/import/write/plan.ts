import { stableId } from "../../rules/ids.ts";
import { fingerprint, type Held, heldResult, type Result, type ResultSource, type Table } from "./content.ts";

export interface Planned<Content> {
  id: string;
  content: Content;
  /** `edited`: it differs, and someone has changed it since the last import or made it by hand. */
  fate: "new" | "same" | "changed" | "edited";
}

/** What becomes of each incoming spell or table. One that was imported before is found again even if it was renamed. */
export function planWrite<Content extends { name: string }>(
  incoming: Content[],
  held: Held<Content>[],
): Planned<Content>[] {
  const counts = new Map<string, number>();
  const wanted = incoming.map((content) => {
    const name = content.name.toLowerCase();
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return { id: stableId(`import/${counts.get(name)}/${name}`), name, content };
  });
  const byId = new Map(held.map((each) => [each.id, each]));
  const claimed = new Set(wanted.map(({ id }) => id));
  const byName = grouped(
    held.filter(({ id }) => !claimed.has(id)),
    ({ content }) => content.name.toLowerCase(),
  );
  return wanted.map(({ id, name, content }) => {
    const old = byId.get(id) ?? byName.get(name)?.shift();
    return old ? { id: old.id, content, fate: fateOf(old, content) } : { id, content, fate: "new" };
  });
}

function fateOf<Content extends object>(old: Held<Content>, content: Content): Planned<Content>["fate"] {
  if (JSON.stringify(old.content) === JSON.stringify(content)) return "same";
  return old.isFormatted || old.stamp !== fingerprint(old.content) ? "edited" : "changed";
}

/** The rows to add and to remove. A row that reads the same stays, with its picture, link and effects. */
export function planRows(incoming: Result[], held: ResultSource[]): { add: Result[]; remove: ResultSource[] } {
  const unmatched = grouped(held, (row) => JSON.stringify(heldResult(row)));
  const add = incoming.filter((row) => !unmatched.get(JSON.stringify(row))?.shift());
  return { add, remove: [...unmatched.values()].flat() };
}

/** Tables that share a name but hardly a row are two tables, not two versions of one. */
export function isAnotherTable(old: Table, next: Table): boolean {
  const texts = new Set(next.entries.map((row) => row.name || row.description));
  return old.entries.filter((row) => texts.has(row.name || row.description)).length < old.entries.length / 2;
}

function grouped<T>(items: T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

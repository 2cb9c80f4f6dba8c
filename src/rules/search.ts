/** Text as a search compares it: no case, no accents, and one kind of apostrophe. */
export const fold = (text: string): string =>
  text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();

/** Something to search, already folded. `text` is all of its words, the name included. */
export interface Searchable {
  name: string;
  text: string;
}

/** The entries that hold every word of the query: names that start with it, then names that hold it, then the rest. */
export function search<T extends Searchable>(entries: T[], query: string): T[] {
  const words = fold(query).split(/\s+/).filter(Boolean);
  const phrase = words.join(" ");
  const holds = (text: string) => words.every((word) => text.includes(word));
  const ranks: [T[], T[], T[]] = [[], [], []];
  for (const entry of entries) {
    if (holds(entry.text)) ranks[entry.name.startsWith(phrase) ? 0 : holds(entry.name) ? 1 : 2].push(entry);
  }
  return ranks.flat();
}

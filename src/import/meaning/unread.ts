import { coversOf, type List } from "../list.ts";
import { about, type Message, type Place } from "../messages.ts";

/** The places of the lines that some lists have read or reported. */
function placesOf(lists: List[]): Set<Place | undefined> {
  const items = lists.flatMap(({ rows, problems }) => [...rows, ...problems]);
  return new Set([...coversOf(lists), ...items.map(({ place }) => place)]);
}

/** Accounts for the rest of a source: its other lists, each stray line among the entries, and the text above and below them. */
export function leftOver(list: List, offered: List[]): { others: Message[]; problems: Message[] } {
  const own = placesOf([list]);
  const others = offered.filter((each) => !each.parts && !each.rows.some(({ place }) => own.has(place)));
  const told = placesOf(others);
  const page = list.page ?? [];
  const [first, last] = [
    page.findIndex(({ place }) => own.has(place)),
    page.findLastIndex(({ place }) => own.has(place)),
  ];
  const titles = new Set([list, ...others].flatMap(({ title, dieText }) => [title, dieText]));
  const unread = (from: number, to?: number) =>
    page
      .slice(from, to)
      .filter(({ place, isLabel }) => !isLabel && !own.has(place) && !told.has(place))
      .filter(({ text }) => !titles.has(text) && !titles.has(text.replace(/:$/, "")));

  const among = unread(first, last).map(({ place, text }) => about("BB.import.skipped", place, text));
  const around = [unread(0, first), unread(last + 1)].flatMap(([line, ...more]) => {
    const key = more.length ? "BB.import.skippedText" : "BB.import.skipped";
    return line ? about(key, line.place, line.text, { last: `${more.at(-1)?.place.number}` }) : [];
  });
  const data = { count: `${others.length}` };
  return {
    others: others.slice(0, 1).map(({ rows }) => ({ key: "BB.import.otherLists", data, place: rows[0]?.place })),
    problems: [...among, ...around],
  };
}

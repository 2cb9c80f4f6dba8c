/** Where something stands in its source, counted from 1. */
export interface Place {
  unit: "line" | "row" | "entry";
  number: number;
}

/** Something to tell the GM, still to be put into their language. */
export interface Message {
  key: `BB.import.${string}`;
  data: Record<string, string>;
  place?: Place;
}

export type Localise = (key: string, data: Record<string, string>) => string;

/** Nothing can be read from the file, for a reason that the GM can act on. */
export class Refusal extends Error implements Message {
  override name = "Refusal";

  constructor(
    readonly key: Message["key"],
    readonly data: Message["data"] = {},
  ) {
    super(key);
  }
}

const PLACE_KEYS = { line: "BB.import.atLine", row: "BB.import.atRow", entry: "BB.import.atEntry" };

/** The message as a sentence of plain text. It may quote the file, so escape it before it goes into a page. */
export function inWords({ key, data, place }: Message, localise: Localise): string {
  const message = localise(key, data);
  return place ? localise(PLACE_KEYS[place.unit], { number: String(place.number), message }) : message;
}

/** A problem that quotes the start of the text it is about. */
export function about(key: Message["key"], place: Place, text: string, data: Message["data"] = {}): Message {
  const start = text.slice(0, 60).replaceAll("\n", " ");
  return { key, place, data: { text: text.length > 60 ? `${start}…` : start, ...data } };
}

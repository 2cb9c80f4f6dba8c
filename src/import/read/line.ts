import { share } from "../list.ts";
import type { Place } from "../messages.ts";
import { isStatLine, isTitleCase, roleOf, startsSmall } from "../meaning/words.ts";

/** A line of text, or a block of a web page, with its markup taken off. */
export interface Line {
  text: string;
  place: Place;
  /** Its depth, if it is a heading. */
  heading?: number;
  bullet?: boolean;
  indent: number;
  /** A blank line or the end of a paragraph comes before it. */
  apart: boolean;
  /** The line above was full, so this one may only go on with it. */
  runsOn?: boolean;
  /** Set on the rows of a table. */
  cells?: string[];
  isHeader?: boolean;
}

/** A line all in bold serves as the least of headings. */
const BOLD_HEADING = 7;

/** Keeps what bold type at the start of a line means: a heading, or a name before its effect. `end` is where the bold stops. */
export function withBoldStart(text: string, end: number): Pick<Line, "text" | "heading"> {
  const [lead, rest] = [text.slice(0, end).trim(), text.slice(end).trim()];
  if (!lead || lead.length > 80) return { text };
  if (!rest) return isStatLine(text) ? { text } : { text, heading: BOLD_HEADING };
  const isName = /\p{L}.*[^:!?–—-]$/u.test(lead) && /^[\p{L}\d]/u.test(rest) && /\s/.test(text.slice(end - 1, end + 1));
  const isSetOff = !startsSmall(rest) || lead.endsWith(".") || (isStatLine(`${lead}:`) && lead !== "Level");
  return { text: isName && isSetOff ? `${lead.replace(/\.$/, "")}: ${rest}` : text };
}

/** Italics mark much else, so they make a name only of a title that a new sentence follows. */
export const isItalicName = (text: string, end: number) =>
  isTitleCase(text.slice(0, end).trim()) && /^ ?(?:\p{Lu}\p{Ll}|A )/u.test(text.slice(end, end + 3));

/** "d12 Result", over a table that has no cells. */
export const isHeaderLine = ({ text }: Line) =>
  roleOf(text.split(" ", 1).join()) === "roll" && share(text.split(" ", 4), roleOf) === 1;

export const isPageNumber = ({ text }: Line) => /^(?:page |p\. ?)?\d+(?: of \d+)?$/i.test(text);

/** The line as it reads inside a description. */
export const written = (line: Line) => (line.bullet ? `- ${line.text}` : line.text);

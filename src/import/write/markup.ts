import { htmlText } from "../read/html.ts";
import { withoutLinks } from "../read/values.ts";

/** A word joiner has no width, and breaks the patterns by which Foundry finds links and inline rolls in any text. */
const JOINER = "\u2060";

/** Text as a page would show it, with no empty line and no run of spaces. */
export const tidy = (text: string): string =>
  text
    .replaceAll(JOINER, "")
    .split("\n")
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter(Boolean)
    .join("\n");

/** Text in which Foundry finds no link and no roll. Names need it too, as they are quoted in chat messages. */
export const inert = (text: string): string => text.replace(/(?<=[\w[])\[/g, `${JOINER}[`);

/** Plain text as paragraphs in which nothing is markup, a link or a roll. */
export function toHtml(text: string): string {
  return inert(tidy(text))
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replace(/.+/g, "<p>$&</p>")
    .replaceAll("\n", "");
}

export const toText = (html: string): string => tidy(withoutLinks(htmlText(html)));

/** Whether there is more to it than `toText` shows, which only an editor can have put there. */
export const isFormatted = (html: string): boolean => /<(?!\/?p>)|@\w+\[|\[\[/.test(html);

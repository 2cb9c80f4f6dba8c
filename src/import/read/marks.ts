import { about, type Message } from "../messages.ts";

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** Raised text, written so that a footnote's mark or a power cannot run into the word or number before it. */
export function raised(text: string): string {
  if (/^[\d, ]+$/.test(text)) return text.replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)));
  const isOrdinal = /^(?:st|nd|rd|th|er|re|[eè]me) ?$/i.test(text);
  return isOrdinal || !/^[\p{L}\d]/u.test(text) ? text : text.replace(/.*\S/, "[$&]");
}

const STRUCK = /(?<![\\~])~~([^\s~][^~]{0,2000})~~(?!~) ?|(?<!\\)<(del|s|strike)>([^<]{1,2000})<\/\2> ?/gi;

/** Markdown without its struck-out text, which is added to `problems`. */
export function withoutStruck(text: string, problems: Message[]): string {
  if (text.search(STRUCK) < 0) return text;
  const kept = (line: string, index: number) =>
    line.replace(STRUCK, (whole, tilded: string | undefined, _, tagged: string, at: number) => {
      problems.push(about("BB.import.struck", { unit: "line", number: index + 1 }, tilded ?? tagged));
      return whole.endsWith(" ") && at > 0 && line[at - 1] !== " " ? " " : "";
    });
  return text.split("\n").map(kept).join("\n");
}

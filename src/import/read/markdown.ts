import { Lexer, type MarkedToken, type Token } from "marked";
import { htmlLines, htmlText } from "./html.ts";
import { isItalicName, withBoldStart } from "./line.ts";
import { raised } from "./marks.ts";
import type { Markup } from "./text.ts";

const MARKS = /[*_`[<&\\~]/g;
/** Matching up emphasis takes quadratic time, and no real line has this many marks. */
const MOST_MARKS = 120;
const FORMATTING = /^<(?:!--|\/?(?:a|b|i|u|s|p|em|strong|span|div|su[bp]|small|font|center|mark|code|img|ul|ol|li)\b)/i;

/**
 * The library reads what is inside a line. Its block rules are left out, as they drop the cells of an overlong row
 * and lose the line numbers and the numbers that a list was typed with.
 */
export const markdown: Markup = {
  html: (source, firstLine) => htmlLines(source, { firstLine }),
  inline(source) {
    const text = plain(source);
    const lead = /^[^\p{L}*_]{0,12}(\*\*\*?|__)[^*_]{1,80}\1/u.exec(source)?.[0];
    if (lead) return withBoldStart(text, plain(lead).length);
    const italic = /^([*_])([^*_]{1,60})\1/.exec(source)?.[2]?.length ?? 0;
    return italic && isItalicName(text, italic) ? withBoldStart(text, italic) : { text };
  },
};

function plain(source: string): string {
  if (source.search(MARKS) < 0) return source;
  // Plain bold is most of the markup in a list, and far quicker taken off here.
  const unbolded = source.replace(/(?<![\\*])\*\*(?! )([^*\\]{1,80})\*\*(?!\*)/g, "$1");
  const marks = unbolded.replace(/\\.|<br>/g, "").match(MARKS)?.length ?? 0;
  if (marks > MOST_MARKS) return source;
  if (unbolded.search(MARKS) < 0) return unbolded.trim();
  const prepared = unbolded
    .replace(/(?<!\\)<sup>([^<]{1,40})<\/sup>/gi, (_, text: string) => raised(text))
    // "2*3" is a product, not the start of italics.
    .replace(/(?<=[\p{L}\d)])\*(?=[\p{L}\d(])/gu, "\\*")
    .replace(/(?<!\\)\[\[(?:[^[\]|]{1,200}\|)?([^[\]|]{1,200})\]\]/g, "$1");
  return textOf(Lexer.lexInline(prepared, { gfm: false, pedantic: false })).trim();
}

function textOf(tokens: Token[]): string {
  return (tokens as MarkedToken[])
    .map((token) => {
      if (token.type === "image") return "";
      if (token.type === "html") return /^<br\b/i.test(token.raw) ? "\n" : FORMATTING.test(token.raw) ? "" : token.raw;
      if ("tokens" in token && token.tokens) return textOf(token.tokens);
      if (token.type === "text") return token.raw.replace(/&#?\w{1,30};/g, (entity) => htmlText(entity) || " ");
      return "text" in token ? token.text : token.raw;
    })
    .join("");
}

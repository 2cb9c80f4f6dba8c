import { filled, MOST_LINES, tooMany } from "../list.ts";
import { parseRange } from "../meaning/ranges.ts";
import type { Line } from "./line.ts";
import { withWrapsMarked } from "./wrapping.ts";

/** How a markup language reads the inside of a line, and a stretch of HTML. */
export interface Markup {
  inline(source: string): Pick<Line, "text" | "heading">;
  html(source: string, firstLine: number): Line[];
}

export const FRONT_MATTER = /^--- *\n(?:[\w-]+:.*\n(?:[ \t-].*\n){0,20}){1,40}?--- *(?=\n)/;
const BULLET = /^(?:[-*+–—] (?:\[[ xX]\] )?|[•◦▪▫‣●○■□·►▸➤\uF0B7] ?|\p{Emoji_Presentation}\uFE0F? )/u;
type Block = Pick<Line, "text" | "heading" | "bullet" | "cells">;

const isRule = (text: string) => text.length >= 3 && !/[^-=_*|:+ ]/.test(text);

/** A PDF copies "fi" as one letter, which no search would find. */
const withoutLigatures = (text: string) => text.replace(/[\uFB00-\uFB06]/g, (letters) => letters.normalize("NFKC"));

/** Plain text or Markdown as lines. Headings, bullets and tables are known by the same signs in both. */
export function textLines(text: string, markup?: Markup): Line[] {
  const sources = text.replace(FRONT_MATTER, (matter) => matter.replace(/.+/g, "")).split("\n", 2 * MOST_LINES + 1);
  if (sources.length > 2 * MOST_LINES) throw tooMany();
  const inline = (source: string) => markup?.inline(source) ?? { text: withoutLigatures(source) };
  const lines: Line[] = [];
  let apart = true;

  for (let index = 0; index < sources.length; index++) {
    const raw = markup ? (sources[index] ?? "").replace(/^(?:> ?){1,9}/, "") : (sources[index] ?? "");
    const source = raw.trim();
    if (lines.length > MOST_LINES) throw tooMany();
    const above: Line | undefined = apart ? undefined : lines.at(-1);
    const indent = raw.slice(0, raw.indexOf(source)).replaceAll("\t", "    ").length;
    const place = { unit: "line", number: index + 1 } as const;

    if (!source || (markup && /^(?:```|\{:|\^[\w-]+$)/.test(source))) apart = true;
    else if (isRule(source)) {
      if (above?.cells) above.isHeader = lines.at(-2)?.cells === undefined || above.apart;
      else if (above && !above.bullet && above.apart && /^[-=]+$/.test(source))
        above.heading = source[0] === "=" ? 1 : 2;
      apart = !above?.cells;
    } else if (markup && /^<(?:table|ol|ul)\b/i.test(source)) {
      const [start, closing] = [index, `</${source.slice(1, 3)}`.toLowerCase()];
      while (index < sources.length - 1 && !sources[index]?.toLowerCase().includes(closing)) index++;
      for (const each of markup.html(sources.slice(start, index + 1).join("\n"), start + 1)) lines.push(each);
      apart = true;
    } else {
      const isBarred =
        source.startsWith("|") ||
        Boolean(above?.cells) ||
        /^[|: ]*-[-: ]*\|/.test(sources[index + 1]?.slice(0, 400) ?? "");
      const rows = rowsOf(raw, isBarred);
      for (const [at, row] of rows.entries()) {
        const cells = row.map((cell) => inline(cell).text);
        lines.push(lineOf({ text: filled(cells).join(" | "), cells }, place, indent, apart && !at));
      }
      const block = rows.length ? undefined : blockOf(source.replace(/\s{2,}|[^\S ]/g, " "), inline);
      if (block?.text) lines.push(lineOf(block, place, indent, apart));
      apart = false;
    }
  }
  return withWrapsMarked(lines);
}

/** Every line has every field, in one order, which makes the many passes over them much faster. */
function lineOf({ text, heading, bullet, cells }: Block, place: Line["place"], indent: number, apart: boolean): Line {
  return { text, place, heading, bullet, indent, apart, runsOn: undefined, cells, isHeader: undefined };
}

function blockOf(source: string, inline: Markup["inline"]): Block {
  const hashes = /^#{1,6} /.exec(source)?.[0];
  if (hashes)
    return {
      text: inline(source.slice(hashes.length).replace(/ (?:#+|\{#[\w-]+\})$/, "")).text,
      heading: hashes.length - 1,
    };
  const bullet = BULLET.exec(source)?.[0];
  if (bullet) return { text: inline(source.slice(bullet.length)).text, bullet: true };
  const block = inline(source);
  // In "1. **Name**" the bold is an item of a list.
  return /^\d/.test(source) ? { text: block.text } : block;
}

/** The table rows on a line, if its cells are parted by bars, tabs or wide spaces. */
function rowsOf(raw: string, isBarred: boolean): string[][] {
  const source = raw.trim();
  const trimmed = (cells: string[]) => cells.map((cell) => cell.trim());
  if (source.includes("|") && (isBarred || parseRange(source.slice(0, source.indexOf("|")).trim()))) {
    const cells = trimmed(source.replace(/^\||(?<!\\)\|$/g, "").split(/(?<!\\)\|/));
    // A whole table on one line: its rule tells how wide a row is, and an empty cell stands between rows.
    const width = cells.filter((cell) => /^:?-{3,}:?$/.test(cell)).length;
    if (width < 2 || cells.length <= 2 * width) return [cells];
    const count = Math.ceil(cells.length / (width + 1));
    const rows = Array.from({ length: count }, (_, row) => cells.slice(row * (width + 1), row * (width + 1) + width));
    return rows.filter((row) => !isRule(row.join("")));
  }
  if (BULLET.test(source.replace("\t", " "))) return [];
  if (source.includes("\t")) return [trimmed(raw.split("\t"))];
  const cells = source.split(/ {2,}/);
  return cells.length > 2 && cells.slice(0, -1).every((cell) => !/[\p{L})][.!?:]$/u.test(cell.slice(-2)))
    ? [cells]
    : [];
}

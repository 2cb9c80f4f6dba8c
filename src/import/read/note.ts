import { list, type List } from "../list.ts";
import { isStatLine } from "../meaning/words.ts";
import type { Line } from "./line.ts";
import { FRONT_MATTER } from "./text.ts";
import { joined } from "./wrapping.ts";

/** A note that is one spell, with its stats in its front matter, as Obsidian keeps them. */
export function noteLists(text: string, lines: Line[], fileName: string, hasLists: boolean): List[] {
  const fields = (FRONT_MATTER.exec(text)?.[0].split("\n") ?? []).flatMap((line) => {
    const [, key = "", value] = /^(\w[\w-]{0,30}): +(\S.*)$/.exec(line) ?? [];
    const label = key.charAt(0).toUpperCase() + key.slice(1).replace(/[_-]/g, " ");
    return value ? { label, value: value.trim().replace(/^["'[](.*)["'\]]$/, "$1") } : [];
  });
  const [first] = lines;
  // A whole list may have a level, but not a range.
  const sign = hasLists ? /^(?:Range|Duration)$/ : /^(?:Level|Spell level|Tier|Range|Duration)$/;
  if (!first || !fields.some(({ label }) => sign.test(label))) return [];
  const title = fields.find(({ label }) => /^(?:Name|Title)$/.test(label))?.value;
  const isHeaded = first.heading === 1 || first.text === title || (first.heading && !title && !fileName);
  const stats = fields.map(({ label, value }) => `${label}: ${value}`).filter(isStatLine);
  const cells = [
    isHeaded ? first.text : (title ?? fileName),
    [...stats, joined(lines.slice(isHeaded ? 1 : 0))].join("\n"),
  ];
  const covers = lines.map(({ place }) => place);
  return [list("sections", [{ cells, place: first.place }], { header: ["Name", "Description"], covers })];
}

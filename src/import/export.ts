import Papa from "papaparse";
import type { Kind } from "./list.ts";
import type { Entry } from "./meaning/entries.ts";
import { formatRange } from "./meaning/ranges.ts";

export interface Exportable {
  name: string;
  /** A table's. */
  formula?: string;
  entries: Omit<Entry, "place">[];
}

/** The name is left to the file's name. The byte-order mark makes Excel read it as UTF-8. */
export function toCsv(list: Exportable, kind: Kind): string {
  // An apostrophe keeps a spreadsheet from running a cell as a formula; the reader takes it off again.
  const asText = (cell: string) => cell.replace(/^(?='*[=+\-@\t\r])/, "'");
  return `\uFEFF${Papa.unparse(gridOf(list, kind).map((cells) => cells.map(asText)))}\r\n`;
}

export function toMarkdown(list: Exportable, kind: Kind): string {
  const [header = [], ...rows] = gridOf(list, kind).map((cells) => cells.map(escaped));
  const lines = [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return `# ${escaped(list.name)}\n\n${lines.join("\n")}\n`;
}

const escaped = (text: string) => text.replace(/[\\|*_`[\]<&~#{]/g, "\\$&").replaceAll("\n", "<br>");

/** The headings are part of the format, so they are the same in every language. */
function gridOf({ formula, entries }: Exportable, kind: Kind): string[][] {
  // A range is written with an en dash, which no spreadsheet takes for a date.
  const roll = ({ range }: Pick<Entry, "range">) => (range ? formatRange(range) : "");
  if (kind === "table") {
    const header = [formula ? `Roll (${formula})` : "Roll", "Name", "Description"];
    return [header, ...entries.map((entry) => [roll(entry), entry.name, entry.description])];
  }
  const grid = [
    ["Roll", "Name", "Level", "Range", "Duration", "Description", "Workings"],
    ...entries.map((spell) => [
      roll(spell),
      spell.name,
      `${spell.level ?? ""}`,
      spell.reach ?? "",
      spell.duration ?? "",
      spell.description,
      spell.workings ?? "",
    ]),
  ];
  const [from, to] = [entries.some(roll) ? 0 : 1, entries.some((spell) => spell.workings) ? undefined : -1];
  return grid.map((cells) => cells.slice(from, to));
}

import { z } from "zod";
import { stableId } from "../../src/rules/ids.ts";
import type { RowData } from "../../src/rules/rows.ts";
import { manifest } from "../lib/manifest.ts";
import { escapeHtml, idOf, type PackDocument, paragraphs, uuidOf } from "./documents.ts";
import type { SpellSource } from "./items.ts";
import { coverageFaults, formula, range, type Span, weightOf } from "./ranges.ts";
import { rowData } from "./row-data.ts";
import { icon, text } from "./source.ts";

const rowSource = (tableKeys: string[]) => z.strictObject({ range, name: text, text, ...rowData(tableKeys) });
type RowSource = z.output<ReturnType<typeof rowSource>>;

interface Result {
  name: string;
  range: Span;
  [field: string]: unknown;
}

function textResult({ range, name, text, options, ...rest }: RowSource): Result {
  const row: RowData = options ? { ...rest, options: options.map(({ text: _text, ...option }) => option) } : rest;
  const list = options ? `<ol>${options.map((option) => `<li>${escapeHtml(option.text)}</li>`).join("")}</ol>` : "";
  const flags = Object.keys(row).length > 0 ? { [manifest.id]: { row } } : {};
  return { type: "text", name, description: paragraphs(text) + list, range, flags };
}

function spellResults(spells: SpellSource[]): Result[] {
  return spells.flatMap(({ roll, name, icon }): Result[] => {
    if (roll === undefined) return [];
    const documentUuid = uuidOf("spells", "Item", idOf("spells", name));
    return [{ type: "document", name, img: icon, description: "", documentUuid, range: [roll, roll], flags: {} }];
  });
}

/** A table's `rows` are written out, or are the word `spells`, which links each spell at its own `roll`. */
export const tableSource = (tableKeys: string[], spells: SpellSource[]) =>
  z
    .strictObject({
      name: text,
      icon,
      formula,
      description: text,
      rows: z.union([z.literal("spells"), z.array(rowSource(tableKeys))], "must be a list of rows, or the word spells"),
    })
    .transform(({ rows, ...table }, context) => {
      const results = rows === "spells" ? spellResults(spells) : rows.map(textResult);
      const spans = results.map((result) => result.range);
      for (const { row, message } of coverageFaults(table.formula, spans)) {
        const place = row === undefined ? [] : rows === "spells" ? [`"${results[row]?.name}"`, "roll"] : [row, "range"];
        context.addIssue({ code: "custom", path: ["rows", ...place], message });
      }
      return { ...table, results };
    });

export function tableDocument(key: string, table: z.output<ReturnType<typeof tableSource>>): PackDocument {
  return {
    _id: stableId(`tables/${key}`),
    name: table.name,
    img: table.icon,
    description: paragraphs(table.description),
    formula: table.formula,
    // A locked pack cannot mark a row as drawn.
    replacement: true,
    displayRoll: true,
    results: table.results.map((result) => ({
      _id: stableId(`tables/${key}/${result.range[0]}`),
      img: table.icon,
      weight: weightOf(result.range),
      drawn: false,
      ...result,
    })),
  };
}

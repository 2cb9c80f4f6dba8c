import { list, type List, type Row } from "../list.ts";
import { about, type Place } from "../messages.ts";
import { formatRange, parseRange } from "../meaning/ranges.ts";
import { SPELL_WORDS } from "../meaning/words.ts";
import { type Fields, fieldsOf, isFields, itemsOf, textOf } from "./values.ts";

export const entry = (index: number): Place => ({ unit: "entry", number: index + 1 });

/** Before version 10 a document's `system` was its `data`. */
const systemOf = (document: Fields) => fieldsOf(document.system ?? document.data);

export const isItem = (fields: Fields) =>
  typeof fields.name === "string" && typeof fields.type === "string" && isFields(fields.system ?? fields.data);

export function isRollTable({ results, formula, name }: Fields): boolean {
  const [first] = itemsOf(results);
  const { range, text, weight } = fieldsOf(first);
  // A spell has a range too.
  const isRolled =
    range === undefined ? (text ?? weight) !== undefined : Array.isArray(range) || !!parseRange(textOf(range));
  const isResult = typeof first === "string" || isRolled;
  return (
    first !== undefined && (typeof formula === "string" || (isResult && (typeof name === "string" || isFields(first))))
  );
}

/** A RollTable of any version, or the Roll Table Importer module's shorter form of one. */
export function rollTable(table: Fields): List {
  const rows = itemsOf(table.results).map((result, index): Row => {
    const { range, weight, name, text, description } = isFields(result) ? result : fieldsOf({ text: result });
    const [low, high] = itemsOf(range).map((end) => Number(textOf(end) || NaN));
    const roll = low === undefined ? textOf(range) : formatRange([low, high ?? low]);
    const [title, body] = text && description ? [name || text, description] : [name, description || text];
    return { cells: [roll, roll ? "" : textOf(weight), textOf(title), textOf(body)], place: entry(index) };
  });
  const header = ["Roll", "Weight", rows.some((row) => row.cells[2]) ? "Name" : "", "Description"];
  return list("grid", rows, { title: textOf(table.name), header, formula: textOf(table.formula) || undefined });
}

/** Items of any system. Where some are spells, the others are left out. */
export function itemList(items: Fields[], title: string): List {
  const isSpell = (item: Fields) => SPELL_WORDS.test(textOf(item.type));
  const hasSpells = items.some(isSpell);
  const all = items.map((item, index) => ({ item, place: entry(index) }));
  const rows = all
    .filter(({ item }) => !hasSpells || isSpell(item))
    .map(({ item, place }) => ({ cells: spellCells(item), place }));
  const problems = all
    .filter(({ item }) => hasSpells && !isSpell(item))
    .map(({ item, place }) => about("BB.import.notSpellItem", place, textOf(item.name), { type: textOf(item.type) }));
  if (!hasSpells) problems.push({ key: "BB.import.noSpellItems", data: { type: textOf(items[0]?.type) } });

  // Level 0 on every spell is a field that the system leaves unused.
  if (rows.length > 1 && rows.every((row) => row.cells[2] === "0")) for (const row of rows) row.cells[2] = "";
  const header = ["Name", "Description", "Level", "Range", "Duration"].map((heading, index) =>
    index < 2 || rows.some((row) => row.cells[index]) ? heading : "",
  );
  return list("grid", rows, { title, header, problems });
}

function spellCells(item: Fields): string[] {
  const system = systemOf(item);
  const first = (...keys: string[]) => keys.map((key) => textOf(system[key])).find(Boolean) ?? "";
  return [
    textOf(item.name),
    first("description", "desc", "effect", "text", "details", "notes", "story") || textOf(item.description),
    first("level", "lvl", "spellLevel", "tier", "rank", "circle"),
    first("range"),
    first("duration"),
  ];
}

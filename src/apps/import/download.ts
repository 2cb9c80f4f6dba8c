import { load } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { t } from "../../foundry/text.ts";
import { type Exportable, toCsv, toMarkdown } from "../../import/export.ts";
import type { Kind } from "../../import/list.ts";
import { heldSpell, heldTable, type SpellSource, type TableSource } from "../../import/write/content.ts";
import { packsOf, packWithId, sourcesIn } from "../../import/write/packs.ts";

const FORMATS = {
  csv: { write: toCsv, type: "text/csv" },
  md: { write: toMarkdown, type: "text/markdown" },
};

/** Every compendium that holds spells and every roll table, under headings. A value is a compendium's id or a table's UUID. */
export function exportChoices() {
  const tables = (list: { uuid: string; name: string }[]) =>
    list.map(({ uuid, name }) => ({ value: uuid, name })).sort((a, b) => a.name.localeCompare(b.name));
  const spells = packsOf("spells")
    .filter((pack) => pack.index.contents.some(({ type }) => type === "spell"))
    .map((pack) => ({ value: pack.collection, name: pack.title }));
  return [
    { label: t("BB.import.export.spellPacks"), choices: spells },
    { label: t("BB.import.export.worldTables"), choices: tables(game.tables.contents) },
    ...packsOf("table").map((pack) => ({ label: pack.title, choices: tables(pack.index.contents) })),
  ].filter(({ choices }) => choices.length);
}

async function exportable(choice: string): Promise<[Exportable | null, Kind]> {
  const pack = packWithId(choice);
  if (!pack) {
    const table = await load<{ toObject(): TableSource }>(choice, "RollTable");
    return [table && heldTable(table.toObject()).content, "table"];
  }
  const spells = (await sourcesIn<SpellSource>(pack)).map((source) => heldSpell(source).content);
  return [{ name: pack.title, entries: spells.sort((a, b) => a.name.localeCompare(b.name)) }, "spells"];
}

export async function download(choice: string, format: keyof typeof FORMATS): Promise<void> {
  const [list, kind] = await exportable(choice);
  if (!list?.entries.length) throw new Refusal("BB.import.export.empty");
  const { write, type } = FORMATS[format];
  const href = URL.createObjectURL(new Blob([write(list, kind)], { type }));
  // The link stays out of the page, where Foundry would open it in a new tab.
  Object.assign(document.createElement("a"), { href, download: `${list.name}.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

import { join } from "node:path";
import { Refusal } from "../lib/command.ts";
import { stems } from "../lib/files.ts";
import { foeDocument, foeSource } from "./bestiary.ts";
import type { PackDocument, Packs } from "./documents.ts";
import * as items from "./items.ts";
import { readJournals } from "./journals.ts";
import { namedList, readSource } from "./source.ts";
import { tableDocument, tableSource } from "./tables.ts";

function readTables(root: string, spells: items.SpellSource[]): PackDocument[] {
  const keys = stems(join(root, "packs/tables"), ".yaml");
  const schema = tableSource(keys, spells);
  const names = new Set<string>();
  return keys.map((key) => {
    const file = `packs/tables/${key}.yaml`;
    const table = readSource(root, file, schema);
    if (names.has(table.name)) throw new Refusal(`${file}: name: another table is named "${table.name}"`);
    names.add(table.name);
    return tableDocument(key, table);
  });
}

/** Every pack's documents, from the sources of the project at `root`. */
export function readPacks(root: string): Packs {
  const spells = readSource(root, "packs/spells.yaml", namedList(items.spellSource));
  const weapons = readSource(root, "packs/weapons.yaml", namedList(items.weaponSource));
  return {
    spells: spells.map(items.spellDocument),
    weapons: weapons.map((weapon) => items.weaponDocument(weapon)),
    armor: readSource(root, "packs/armor.yaml", namedList(items.armorSource)).map(items.armorDocument),
    gear: readSource(root, "packs/gear.yaml", namedList(items.gearSource)).map(items.gearDocument),
    tables: readTables(root, spells),
    bestiary: readSource(root, "packs/bestiary.yaml", namedList(foeSource)).map(foeDocument),
    rules: readJournals(root),
  };
}

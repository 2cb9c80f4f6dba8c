import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { write } from "../lib/files.ts";
import { manifest } from "../lib/manifest.ts";
import type { PackDocument, Packs } from "./documents.ts";

const COLLECTIONS: Record<string, string> = {
  Item: "items",
  Actor: "actors",
  RollTable: "tables",
  JournalEntry: "journal",
};
const EMBEDDED = ["items", "results", "pages"] as const;

/** Foundry refuses a document stamped by a core newer than its own, so the stamp is the oldest core supported. */
const STATS = { coreVersion: manifest.compatibility.minimum, systemId: manifest.id, systemVersion: manifest.version };

function stamped(document: PackDocument, collection: string, parentId?: string): PackDocument {
  const id = parentId ? `${parentId}.${document._id}` : document._id;
  const result: PackDocument = { ...document, _key: `!${collection}!${id}`, _stats: STATS };
  for (const field of EMBEDDED) {
    result[field] = document[field]?.map((child) => stamped(child, `${collection}.${field}`, id));
  }
  return result;
}

const imagesOf = (document: PackDocument): string[] => [
  ...(document.img ? [document.img] : []),
  ...EMBEDDED.flatMap((field) => document[field] ?? []).flatMap(imagesOf),
];

export const imagesIn = (packs: Packs): Set<string> => new Set(Object.values(packs).flat().flatMap(imagesOf));

/** Writes a LevelDB folder for each pack in the manifest. Foundry's tool reads only files, so they pass through some. */
export async function compilePacks(packs: Packs, folder: string): Promise<void> {
  const staging = mkdtempSync(join(tmpdir(), `${manifest.id}-`));
  try {
    for (const { name, type } of manifest.packs) {
      const collection = COLLECTIONS[type];
      if (!collection) throw new Error(`The build cannot make a pack of ${type} documents.`);
      const source = mkdtempSync(join(staging, name));
      for (const document of packs[name] ?? []) {
        write(join(source, `${document._id}.json`), JSON.stringify(stamped(document, collection)));
      }
      await compilePack(source, join(folder, name));
    }
  } finally {
    rmSync(staging, { recursive: true });
  }
}

// Reads a built system folder. Evidence for the key layout: foundryvtt-cli lib/package.mjs.
import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { embeddedIn, WORLD_COLLECTIONS } from "../common/types.js";

export async function readSystem(folder) {
  const manifest = JSON.parse(await readFile(join(folder, "system.json"), "utf8"));
  const packs = await Promise.all((manifest.packs ?? []).map((entry) => readPack(folder, manifest.id, entry)));
  return { folder, manifest, packs };
}

async function readPack(folder, systemId, entry) {
  const records = await readRecords(join(folder, entry.path));
  const assemble = (type, level, path) => {
    const source = records.get(`!${level}!${path}`);
    if (!source) throw new Error(`Pack ${entry.name} lists !${level}!${path} but does not hold it`);
    // Foundry would take it for a document from before v10, and migrate it.
    if (!source._stats?.coreVersion)
      throw new Error(`Pack ${entry.name} holds !${level}!${path} without a core version`);
    for (const [childType, field] of Object.entries(embeddedIn(type))) {
      source[field] = (source[field] ?? []).map((id) => assemble(childType, `${level}.${field}`, `${path}.${id}`));
    }
    return source;
  };
  const all = (type) => {
    const level = WORLD_COLLECTIONS[type];
    const keys = [...records.keys()].filter((key) => key.startsWith(`!${level}!`));
    return keys.map((key) => assemble(type, level, key.split("!")[2]));
  };
  const metadata = { ...entry, id: `${systemId}.${entry.name}`, packageType: "system", packageName: systemId };
  return { metadata, locked: true, documents: all(entry.type), folders: all("Folder") };
}

/** Opening a LevelDB rewrites its files, so this opens a copy. */
async function readRecords(path) {
  const copy = await mkdtemp(join(tmpdir(), "pack-"));
  try {
    await cp(path, copy, { recursive: true });
    const database = new ClassicLevel(copy, { valueEncoding: "json", createIfMissing: false });
    const records = new Map(await database.iterator().all());
    await database.close();
    return records;
  } finally {
    await rm(copy, { recursive: true });
  }
}

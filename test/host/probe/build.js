import { cp, mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";

const PACKS = { kit: "13.347", future: "14.359" };

const MANIFEST = {
  id: "probe",
  title: "Probe",
  version: "1.0.0",
  esmodules: ["probe.js"],
  languages: [{ lang: "en", path: "en.json" }],
  documentTypes: { Actor: { hero: { htmlFields: ["notes"] } }, Item: { thing: {} }, RegionBehavior: { trap: {} } },
  packs: Object.keys(PACKS).map((name) => ({ name, label: name, type: "Item", path: name })),
  initiative: "1d6",
  grid: { type: 1, distance: 5, units: "ft" },
};

const WORDS = {
  "PROBE.tab": { kit: "Kit", notes: "Notes" },
  TYPES: { Actor: { hero: "Hero" }, Item: { thing: "Thing" } },
};

/** Builds the probe system in a temporary folder, and returns its path. */
export async function buildProbe() {
  const folder = await mkdtemp(join(tmpdir(), "probe-"));
  await cp(new URL(".", import.meta.url), folder, { recursive: true });
  await writeFile(join(folder, "system.json"), JSON.stringify(MANIFEST));
  await writeFile(join(folder, "en.json"), JSON.stringify(WORDS));
  for (const [name, coreVersion] of Object.entries(PACKS)) {
    const pack = new ClassicLevel(join(folder, name), { valueEncoding: "json" });
    const rope = {
      _id: "rope000000000000",
      name: "Rope",
      type: "thing",
      system: { feet: 50 },
      _stats: { coreVersion },
    };
    await pack.put(`!items!${rope._id}`, rope);
    await pack.close();
  }
  return folder;
}

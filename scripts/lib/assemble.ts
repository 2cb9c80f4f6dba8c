import { cpSync } from "node:fs";
import { build } from "vite";
import { writeIcons } from "../icons.ts";
import { compilePacks, imagesIn } from "../packs/compile.ts";
import { readPacks } from "../packs/read.ts";
import { toJson, write } from "./files.ts";
import { manifest } from "./manifest.ts";

export const DIST = "dist";

/** Where each file or folder of the build is copied from. */
const COPIES = {
  lang: "lang",
  templates: "templates",
  tours: "tours",
  LICENSE: "LICENSE",
  "LICENSE-Alegreya.txt": "node_modules/@fontsource/alegreya/LICENSE",
  "README.md": "README.md",
  "CREDITS.md": "docs/credits.md",
};

/** Writes the folder that Foundry loads. */
export async function assemble(): Promise<void> {
  // Read first, so that a bad source leaves the last good build in place.
  const packs = readPacks(".");
  await build({ logLevel: "warn", build: { outDir: DIST, emptyOutDir: true } });
  write(`${DIST}/system.json`, toJson(manifest));
  for (const [to, from] of Object.entries(COPIES)) cpSync(from, `${DIST}/${to}`, { recursive: true });
  writeIcons(`${DIST}/icons`, imagesIn(packs));
  await compilePacks(packs, `${DIST}/packs`);
}

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { stringify } from "yaml";
import { write } from "../../scripts/lib/files.ts";

/** A folder that is removed when the test ends, holding the given files. Anything but text is written as YAML. */
export function folderWith(files = {}) {
  const root = mkdtempSync(join(tmpdir(), "barebones-test-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    write(join(root, path), typeof content === "string" ? content : stringify(content));
  }
  return root;
}

const EMPTY = Object.fromEntries(
  ["spells", "weapons", "armor", "gear", "bestiary"].map((pack) => [`packs/${pack}.yaml`, []]),
);

/** A project whose sources are empty but for the given files. */
export const projectWith = (files) => folderWith({ ...EMPTY, "docs/rules.md": "# Rules", ...files });

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import language from "../../lang/en.json" with { type: "json" };
import manifest from "../../system.json" with { type: "json" };

const read = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"));

const leaves = (node, path) =>
  typeof node === "string" ? [path] : Object.entries(node).flatMap(([key, child]) => leaves(child, `${path}.${key}`));

const keysUnder = (root) => leaves(language[root], root);
const keys = keysUnder("BB");
const source = ["src", "templates", "tours"].flatMap(read).join("\n");
const names = new Set([source, ...read("packs"), readdirSync("packs/tables").join(" ")].join(" ").match(/[\w-]+/g));

/** A `${…}` in a key is a choice between two quoted words, or else any name. So is whatever follows a final dot. */
function patternOf(key) {
  const hole = (code) => /\? "([\w.]+)" : "([\w.]+)"\}$/.exec(code)?.slice(1).join("|") ?? "(.+)";
  const text = key
    .replace(/\.$/, ".${}")
    .replace(/\.|\$\{[^}]*\}/g, (piece) => (piece === "." ? "\\." : `(?:${hole(piece)})`));
  return new RegExp(`^${text}$`);
}

const code = source.replace(/\/\*\*.*?\*\//gs, "").replace(/(labelPrefix: |PREFIXES = \[)"(BB\.[\w.]+)"/g, "$2.");
const patterns = [...new Set(code.match(/\bBB\.(?:[\w.-]|\$\{[^}]*\})+/g))].map((key) => ({
  key,
  pattern: patternOf(key),
}));

test("every key that the source asks for is in the language file", () => {
  expect(patterns.filter(({ pattern }) => !keys.some((key) => pattern.test(key))).map(({ key }) => key)).toEqual([]);
});

test("every key in the language file is asked for, by a name that the source knows", () => {
  const isNamed = (filling) => filling.split(/[._]/).every((name) => names.has(name));
  const isUsed = (key) => patterns.some(({ pattern }) => pattern.exec(key)?.slice(1).every(isNamed));
  expect(keys.filter((key) => !isUsed(key))).toEqual([]);
});

test("every document type has a name", () => {
  const types = Object.entries(manifest.documentTypes).flatMap(([document, kinds]) =>
    Object.keys(kinds).map((kind) => `TYPES.${document}.${kind}`),
  );
  expect(keysUnder("TYPES").sort()).toEqual(types.sort());
});

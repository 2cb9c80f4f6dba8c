import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readImport, Refusal } from "../../src/import/read.ts";
import { file, workbook } from "./support.js";

const words = JSON.parse(readFileSync("lang/en.json", "utf8")).BB.import;
const localise = (key, data) => words[key.replace("BB.import.", "")].replace(/\{(\w+)\}/g, (_, name) => data[name]);
const PARAGRAPH = "We left at dawn, and the road was long. Nobody spoke of the tower, though all of us saw it.";

test.each([
  ["nothing", " \n", "empty"],
  ["a paragraph", PARAGRAPH, "notList"],
  ["paragraphs", Array(5).fill(PARAGRAPH).join("\n\n"), "notList"],
  [
    "wrapped prose",
    Array(4)
      .fill(PARAGRAPH)
      .join(" ")
      .replace(/(.{55,}?) /g, "$1\n"),
    "notList",
  ],
  ["a page of prose", `<h1>Diary</h1>${`<p>${PARAGRAPH}</p>`.repeat(4)}`, "notList"],
  ["code", "function a() {\n  return 1;\n}\nconst b = a();", "notList"],
  [
    "other JSON",
    '{"name": "tool", "description": "A tool.", "keywords": ["a", "b"], "scripts": {"a": "b c"}}',
    "notList",
  ],
  ["other JSON records", '[{"id": 1, "name": "Ann", "age": 3}, {"id": 2, "name": "Bo", "age": 4}]', "notList"],
  ["broken JSON", '{"name": "A",\n"results": [', "brokenJson"],
  ["a picture", file("a.png", Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10)), "notList"],
  ["a PDF", file("a.pdf", "%PDF-1.7"), "pdf"],
  ["another kind of zip", file("a.docx", "PK\x03\x04..."), "notWorkbook"],
  ["Windows-1252", file("a.csv", Buffer.from("1,Café\n2,Thé", "latin1")), "notUtf8"],
  ["UTF-16", file("a.csv", Buffer.from("1,Ash\n2,Bees", "utf16le")), "notUtf8"],
  ["an open quotation", file("a.csv", 'Roll,Result\n1,Ash\n2,"Bees\n3,Cold'), "openQuote"],
  ["over 10 MB", "a".repeat(10 * 2 ** 20 + 1), "tooLarge"],
  ["over 20,000 entries", "Ash\tIt falls.\n".repeat(20_001), "tooMany"],
  ["a workbook that unpacks hugely", file("a.xlsx", workbook({ A: " ".repeat(51 * 2 ** 20) })), "hugeWorkbook"],
  [
    "a workbook with a far cell",
    file("a.xlsx", workbook({ A: '<row r="999999"><c r="XFD999999"><v>1</v></c></row>' })),
    "hugeWorkbook",
  ],
])("%s is refused", async (_, input, reason) => {
  for (const kind of ["spells", "table"]) {
    const error = await readImport(input, kind, localise).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(Refusal);
    expect([error.key, error.message]).toEqual([`BB.import.${reason}`, localise(error.key, error.data)]);
  }
});

test("results without names are not spells", async () => {
  await expect(readImport("1. You fall over.\n2. Your hat burns.", "spells", localise)).rejects.toThrow(
    words.notSpells,
  );
});

test("problems are put into words, with their place", async () => {
  expect(await readImport(file("Omens.txt", "1-2 Ash\n4 Bees"), "table", localise)).toMatchObject({
    name: "Omens",
    formula: "1d4",
    entries: [
      { name: "", description: "Ash", range: [1, 2] },
      { name: "", description: "Bees", range: [4, 4] },
    ],
    problems: ["Line 2: There is a gap: no result covers 3."],
  });
});

test("every key that the reader uses has its words", () => {
  const sources = readdirSync("src/import", { recursive: true }).filter((name) =>
    /^(?:read|meaning|messages|list).*\.ts$/.test(name),
  );
  const keys = sources.flatMap(
    (name) => readFileSync(`src/import/${name}`, "utf8").match(/(?<="BB\.import\.)\w+/g) ?? [],
  );
  expect(Object.keys(words)).toEqual(expect.arrayContaining(keys));
});

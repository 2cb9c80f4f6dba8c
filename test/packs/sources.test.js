import { describe, expect, it } from "vitest";
import { totalsOf } from "../../scripts/packs/ranges.ts";
import { readPacks } from "../../scripts/packs/read.ts";
import { projectWith } from "./project.js";

const read = (files) => readPacks(projectWith(files));

const spell = { name: "Zap", icon: "anchor", description: "It zaps." };
const spells = (...changes) => ({ "packs/spells.yaml": changes.map((change) => ({ ...spell, ...change })) });
const row = (range, more) => ({ range, name: `Row ${range}`, text: "Text.", ...more });
const oops = { name: "Oops", icon: "anchor", formula: "1d4", description: "Bad luck." };
const table = (rows, more) => ({ "packs/tables/oops.yaml": { ...oops, rows, ...more } });
const oneRow = (more) => table([row("1-4", more)]);
const results = (files) => read(files).tables[0].results;

describe("a bad source is refused by file, entry and field", () => {
  it.each([
    [spells({ rnage: "Self" }), '"Zap": rnage: unknown field'],
    [spells({ wild: "yes" }), '"Zap": wild: Invalid input: expected boolean'],
    [spells({ description: undefined }), '"Zap": description: is missing'],
    [spells({}, { name: undefined }), "entry 2: name: is missing"],
    [spells({}, { name: "zap!" }), '"zap!": name: an earlier entry has this name'],
    [spells({ icon: "constructor" }), '"Zap": icon: there is no game icon named "constructor"'],
    [{ "packs/spells.yaml": "- name: A\n  name: B" }, "Map keys must be unique at line 2"],
    [{ "packs/weapons.yaml": [{ ...spell, price: 1, size: "huge" }] }, '"Zap": size: Invalid option'],
    [{ "packs/armor.yaml": [{ ...spell, price: 1, quality: 1, die: 5 }] }, '"Zap": die: Invalid option'],
    [{ "packs/gear.yaml": [{ ...spell, price: -1 }] }, '"Zap": price: Too small'],
    [table([row(1), row(4)]), "rows: no row for a roll of 2, 3"],
    [table([row("1-3"), row("3-4")]), 'rows: "Row 3-4": range: overlaps an earlier row at 3'],
    [table([row("1-4"), row(5)]), 'rows: "Row 5": range: 1d4 never rolls this'],
    [table([row("1-4"), row("7+")]), "rows: no row for a roll of 5, 6"],
    [table([row("4-1")]), 'rows: "Row 4-1": range: must be a number, or run upwards'],
    [table([row("1-4")], { formula: "d66!" }), "formula: must be plain dice"],
    [table("rows"), "rows: must be a list of rows"],
    [oneRow({ colour: "red" }), 'rows: "Row 1-4": colour: unknown field'],
    [oneRow({ chain: "nowhere" }), 'rows: "Row 1-4": chain: there is no table "nowhere"'],
    [oneRow({ duration: { amount: 1, unit: "weeks" } }), 'rows: "Row 1-4": duration: unit: Invalid option'],
    [oneRow({ duration: { amount: 1, unit: "days", pre: 1 } }), 'rows: "Row 1-4": duration: pre: unknown field'],
    [oneRow({ effects: [{ type: "damage", amount: "lots" }] }), 'rows: "Row 1-4": effects: entry 1: amount: must be'],
    [oneRow({ effects: [{ type: "modify", key: "speed" }] }), 'rows: "Row 1-4": effects: entry 1: needs add'],
    [oneRow({ options: ["A", { txet: "B" }] }), 'rows: "Row 1-4": options: entry 2: txet: unknown field'],
    [{ "docs/rules.md": "No title" }, "must start with a # heading"],
    [{ "docs/rules.md": "# A\n## B\n## B" }, 'two sections are named "B"'],
    [{ "docs/rules.md": "# A\n[B](#b)" }, "the link to #b finds no such heading"],
  ])("%#: $1", (files, message) => {
    expect(() => read(files)).toThrow(`${Object.keys(files)[0]}: ${message}`);
  });

  it("names the spell whose roll is taken", () => {
    const files = { ...spells({ roll: 1 }, { name: "Zip", roll: 1 }), ...table("spells") };
    expect(() => read(files)).toThrow('oops.yaml: rows: "Zip": roll: overlaps an earlier row at 1');
  });

  it("refuses two tables of one name", () => {
    const files = { ...oneRow(), "packs/tables/other.yaml": { ...oops, rows: [row("1-4")] } };
    expect(() => read(files)).toThrow('packs/tables/other.yaml: name: another table is named "Oops"');
  });

  it("reports every fault of a file at once", () => {
    expect(() => read(spells({ wild: 1 }, { name: "Zip", icon: "?" }))).toThrow(/"Zap": wild.*\n.*"Zip": icon/);
  });
});

describe("tables", () => {
  it.each([
    ["2d3", [2, 3, 4, 5, 6]],
    ["1d2*10+1d2", [11, 12, 21, 22]],
    ["1d3 - 1d2", [-1, 0, 1, 2]],
  ])("%s can total %j", (formula, totals) => expect(totalsOf(formula)).toEqual(totals));

  it("stores open ends, and lets their table run past its dice", () => {
    const ranges = results(table([row("1 or less"), row("2-8"), row("9+")])).map(({ range }) => range);
    expect(ranges.join(" ")).toBe("-999,1 2,8 9,999");
  });

  it("keeps text as text, with options as a list and their data in the flags", () => {
    const [result] = results(oneRow({ text: "<b> & co", options: ["<i>", { text: "Ice", duration: "scene" }] }));
    expect(result.description).toBe("<p>&lt;b&gt; &amp; co</p><ol><li>&lt;i&gt;</li><li>Ice</li></ol>");
    expect(result.flags).toEqual({ "barebones-rpg": { row: { options: [{}, { duration: "scene" }] } } });
  });
});

describe("journals", () => {
  const files = {
    "docs/rules.md": "# Core\n\nHello.\n\n## Dice\n\n### The odds\n\nLow.\n\n## Rest\n\n[Extra](rules/extra.md)",
    "docs/rules/extra.md":
      "# Extra\n\n## All\n\n[Odds](../rules.md#the-odds), [packs](../packs.md), ![a map](map.png), [web](https://example.com)",
  };

  it("makes a page of each section, and of what stands before the first", () => {
    const [core, extra] = read(files).rules;
    expect(core.pages.map(({ name }) => name)).toEqual(["Core", "Dice", "Rest"]);
    expect(core.pages[1].text.content).toBe("<h2>The odds</h2><p>Low.</p>\n");
    expect(extra.pages.map(({ name }) => name)).toEqual(["All"]);
  });

  it("turns relative links into document links or plain words", () => {
    const [core, extra] = read(files).rules;
    const pack = "Compendium.barebones-rpg.rules.JournalEntry";
    expect(core.pages[2].text.content).toContain(`@UUID[${pack}.${extra._id}]{Extra}`);
    expect(extra.pages[0].text.content).toBe(
      `<p>@UUID[${pack}.${core._id}.JournalEntryPage.${core.pages[1]._id}]{Odds}, packs, a map, <a href="https://example.com">web</a></p>\n`,
    );
  });
});

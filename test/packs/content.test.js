import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ClassicLevel } from "classic-level";
import { expect, it } from "vitest";
import { writeIcons } from "../../scripts/icons.ts";
import { compilePacks, imagesIn } from "../../scripts/packs/compile.ts";
import { readPacks } from "../../scripts/packs/read.ts";
import { stableId } from "../../src/rules/ids.ts";
import { STATUSES } from "../../src/rules/terms.ts";
import { folderWith } from "./project.js";

const packs = readPacks(".");
const named = (pack, name) => packs[pack].find((entry) => entry.name === name);
const table = (key) => packs.tables.find(({ _id }) => _id === stableId(`tables/${key}`));
const rowAt = (key, total) => table(key).results.find(({ range }) => range[0] === total);

it("holds the game's 100 spells, 21 weapons and 4 pieces of armour", () => {
  expect([packs.spells.length, packs.weapons.length, packs.armor.length]).toEqual([100, 21, 4]);
});

it.each(["spells", "weapons", "armor", "gear", "bestiary"])("gives each entry of %s its own icon", (pack) => {
  expect(new Set(packs[pack].map(({ img }) => img)).size).toBe(packs[pack].length);
});

it("fills in a weapon's defaults", () => {
  expect(named("weapons", "Two-Handed Sword")).toEqual({
    _id: stableId("weapons/two-handed-sword"),
    name: "Two-Handed Sword",
    type: "weapon",
    img: "systems/barebones-rpg/icons/two-handed-sword.svg",
    system: {
      description: expect.stringMatching(/^<p>.+<\/p>$/),
      price: 15,
      slots: 3,
      quantity: 1,
      bundle: 1,
      equipped: false,
      size: "great",
      ranges: { close: true, mid: false, far: false },
      wield: "byRange",
      tags: ["slashing"],
      quality: { value: 3, max: 3 },
      offHand: false,
      poison: false,
      saveBurden: 0,
    },
  });
});

it.each([
  ["armor", "Plate Mail", { kind: "body", die: 6, quality: { value: 7, max: 7 }, slots: 5, price: 60, heavy: true }],
  ["armor", "Shield", { kind: "shield", die: 0, quality: { value: 1, max: 1 }, heavy: false }],
  ["gear", "Rations", { use: "ration", quantity: 3, bundle: 3, slots: 1 }],
  ["spells", "Adhere", { level: null, range: "", duration: "", wild: false, opposed: false, dice: "" }],
  ["spells", "Bend Fate", { dice: "Essence + 1" }],
  ["spells", "Counterspell", { opposed: true }],
])("stores %s: %s", (pack, name, system) => expect(named(pack, name).system).toMatchObject(system));

it("says of all gear prices and all foes that they are not the game's", () => {
  const texts = [...packs.gear, ...packs.bestiary].map(({ system }) => system.description ?? system.notes);
  expect(texts.filter((text) => !text.endsWith("not the game’s.</p>"))).toEqual([]);
});

it("links every spell from the d100 table, at its printed number", () => {
  const links = packs.spells.map(({ _id }) => `Compendium.barebones-rpg.spells.Item.${_id}`);
  expect(table("spells").results.map(({ documentUuid }) => documentUuid)).toEqual(links);
  expect([1, 90, 100].map((roll) => rowAt("spells", roll).name)).toEqual(["Adhere", "Summon Idol", "X-Ray Vision"]);
});

it.each(["spell-mishap", "wild-magic"])("has 36 rows in %s", (key) => expect(table(key).results).toHaveLength(36));

it.each([
  [52, { picks: 2, options: [{}, {}, {}, {}] }],
  [61, { chain: "wild-magic" }],
  [63, { effects: [{ type: "damage", amount: 1, per: "ones" }] }],
])("says what mishap %i does", (total, row) => {
  expect(rowAt("spell-mishap", total).flags["barebones-rpg"].row).toEqual(row);
});

it("gives foes equipped attacks and an unlinked, hostile token", () => {
  const { img, items, prototypeToken } = named("bestiary", "Elder Dragon");
  expect(items.map(({ type, system }) => type === "weapon" && system.equipped)).toEqual([true, true, true]);
  expect(prototypeToken).toMatchObject({ actorLink: false, disposition: -1, texture: { src: img } });
});

it("compiles every document, embedded ones too, with its key and the oldest core's stamp", async () => {
  const folder = folderWith();
  await compilePacks(packs, folder);
  for (const [name, documents] of Object.entries(packs)) {
    const database = new ClassicLevel(join(folder, name), { valueEncoding: "json" });
    const stored = await database.iterator().all();
    await database.close();
    const embedded = documents.flatMap(({ items, results, pages }) => items ?? results ?? pages ?? []);
    expect(stored).toHaveLength(documents.length + embedded.length);
    for (const [key, { _id, _stats }] of stored) {
      expect(key).toMatch(/^!(\w+!\w{16}|\w+\.\w+!\w{16}\.\w{16})$/);
      expect([key.slice(-16), _stats.coreVersion]).toEqual([_id, "13.347"]);
    }
  }
});

it("writes a sized icon for every image and status", () => {
  const folder = folderWith();
  writeIcons(folder, imagesIn(packs));
  const used = JSON.stringify(packs).match(/icons\/[\w-]+\.svg/g);
  const wanted = [...used.map((path) => basename(path)), ...STATUSES.map((id) => `status-${id}.svg`)];
  expect(readdirSync(folder)).toEqual(expect.arrayContaining(wanted));
  expect(readFileSync(join(folder, "type-dice.svg"), "utf8")).toMatch(/^<svg [^>]*width="512" height="512".*<path/);
});

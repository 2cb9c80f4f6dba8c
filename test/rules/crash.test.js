import { expect, test } from "vitest";
import { firstThatApplies, strengthDice, tableFor } from "../../src/addons/crash/rules.ts";
import { lowestOf } from "../../src/rules/rows.ts";

test.each([
  [{ attack: { ranged: false } }, "crash-melee"],
  [{ attack: { ranged: true } }, "crash-missile"],
  [{ spell: {} }, "crash-spell"],
  [{ gear: { use: "potion" } }, "crash-potion"],
  [{ gear: { use: "magicItem" } }, "crash-item"],
  [{ gear: { use: "ring" } }, "crash-item"],
  [{}, null],
])("%j crashes on %s", (deed, key) => {
  expect(tableFor(deed)).toBe(key);
});

test("Crash Strength gains a die every five levels", () => {
  expect([1, 4, 5, 9, 10].map(strengthDice)).toEqual([3, 3, 4, 4, 5]);
});

test.each([
  [[], 3, []],
  [["shield"], 3, []],
  [["ring"], 2, [3]],
  [["ring", "shield"], 1, [3, 2]],
  [["ring", "shield", "ally", "weapon"], 0, [3, 2, 1]],
])("lacking %j, the top row passes to row %i", (lacking, standing, passedOver) => {
  const rows = ["weapon", "ally", "shield", "ring"].map((needs, place) => ({ place, data: { needs } }));
  const { row, passed } = firstThatApplies(rows, lacking);
  expect([row.place, passed.map(({ place }) => place)]).toEqual([standing, passedOver]);
});

test("everyone tied for the lowest Luck save is named", () => {
  expect(lowestOf([4, 2, 6, 2])).toEqual([1, 3]);
});

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";

const table = (key) => parse(readFileSync(new URL(`../../packs/tables/${key}.yaml`, import.meta.url), "utf8"));
const lowest = (row) => Number.parseInt(row.range);
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1).join(" ");

/** The lowest roll of each row that passes. */
const where = (key, passes) => table(key).rows.filter(passes).map(lowest);

/** What `read` finds, by the lowest roll of each row in which it finds anything. */
const facts = (key, read) =>
  Object.fromEntries(table(key).rows.flatMap((row) => (read(row) === undefined ? [] : [[lowest(row), read(row)]])));

const TABLES = [
  ["spell-backfire", "1d12", 12, upTo(12)],
  ["spell-smash", "1d4", 4, upTo(4)],
  ["corruption", "1d10", 30, `${upTo(30).replace("1", "1 or less")}+`],
  ["chaos", "1d20", 20, upTo(20)],
  ["catastrophe", "1d20", 20, upTo(20)],
  ["minor-surge", "1d100", 10, "1-5 6-20 21-25 26-40 41-45 46-60 61-65 66-80 81-85 86-100"],
  [
    "major-surge",
    "1d100",
    51,
    "1-3 4-6 7-8 9-10 11-12 13-14 15-16 17-18 19-21 22-24 25 26 27 28 29-30 31 32 33-34 35-36 37 38 39-40 41 42-46 " +
      "47-51 52-53 54-55 56-57 58-59 60-61 62-63 64-65 66-67 68-69 70-71 72 73 74 75 76-77 78-79 80-81 82-83 84-87 " +
      "88-89 90-91 92-93 94-95 96-97 98-99 100",
  ],
  ["crash-melee", "1d100", 14, "1-4 5-9 10-14 15-19 20-24 25-29 30-34 35-39 40-49 50-59 60-69 70-79 80-89 90-100"],
  ["crash-missile", "1d100", 10, "1-9 10-19 20-29 30-39 40-49 50-59 60-69 70-79 80-89 90-100"],
  ["crash-spell", "1d100", 14, "1-4 5-9 10-14 15-19 20-24 25-29 30-34 35-39 40-49 50-59 60-69 70-79 80-89 90-100"],
  ["crash-item", "1d100", 11, "1-4 5-9 10-19 20-29 30-39 40-49 50-59 60-69 70-79 80-89 90-100"],
  ["crash-potion", "1d100", 14, "1-4 5-9 10-14 15-24 25-29 30-34 35-39 40-44 45-49 50-59 60-69 70-79 80-89 90-100"],
];

test.each(TABLES)("%s is rolled on %s and has %i rows", (key, formula, count, ranges) => {
  const { rows, ...heading } = table(key);
  expect(heading.formula).toBe(formula);
  expect(rows).toHaveLength(count);
  expect(rows.map((row) => row.range).join(" ")).toBe(ranges);
});

test("a duration in dice shares a roll that its row's text shows", () => {
  const rows = TABLES.flatMap(([key]) => table(key).rows).filter((row) => typeof row.duration?.amount === "string");
  expect(rows).not.toHaveLength(0);
  for (const row of rows) expect(row.text, row.name).toContain(row.duration.amount);
});

describe("Spell Dice", () => {
  test("three backfires are a Reversal", () => {
    expect(where("spell-backfire", (row) => row.name === "Reversal")).toEqual([2, 6, 10]);
  });

  test("a lasting backfire ends with a night's rest", () => {
    expect(where("spell-backfire", (row) => row.duration === "rest")).toEqual([3, 4, 5, 7, 8, 9, 11, 12]);
  });
});

describe("Casting Die", () => {
  test("Corruption has ten sub-tables", () => {
    const sizes = { 2: 6, 4: 4, 6: 4, 9: 4, 13: 10, 14: 6, 22: 4, 23: 6, 25: 4, 28: 6 };
    expect(facts("corruption", (row) => row.options?.length)).toEqual(sizes);
  });

  test("only the last Corruption loses the character", () => {
    expect(facts("corruption", (row) => row.rule)).toEqual({ 30: { lost: true } });
    expect(table("corruption").rows.at(-1).effects).toEqual([{ type: "death" }]);
  });

  test("every Chaos but the Lucky Break has six sub-results", () => {
    expect(table("chaos").rows.map((row) => row.options?.length)).toEqual([...Array(19).fill(6), undefined]);
  });

  test("Chaos 5 silences for rounds and Chaos 20 is the Lucky Break", () => {
    expect(facts("chaos", (row) => row.rule)).toEqual({ 5: { silenced: true }, 20: { luckyBreak: true } });
    expect(table("chaos").rows[4].duration).toEqual({ amount: "1d6", unit: "rounds" });
  });

  test("two Catastrophes are secret and five count down", () => {
    expect(where("catastrophe", (row) => row.secret)).toEqual([1, 20]);
    expect(where("catastrophe", (row) => row.rule?.countdown)).toEqual([2, 4, 5, 8, 20]);
  });
});

describe("Wild Magic", () => {
  test("each shift in caster level comes with and without a major surge", () => {
    expect(table("minor-surge").rows.map((row) => row.rule.level)).toEqual([-2, -2, -1, -1, 0, 0, 1, 1, 2, 2]);
    expect(where("minor-surge", (row) => row.rule.major)).toEqual([1, 21, 41, 61, 81]);
  });

  test.each([
    ["dispellable", [1, 4, 7, 9, 11, 13, 19, 22, 31, 32, 42, 47, 52, 54, 56, 58, 96, 98]],
    ["target", [9, 13, 22, 26, 28, 32, 58]],
    ["early", [37, 38, 60, 62, 64, 66, 72, 73, 74, 75, 76, 78, 80, 82, 84, 100]],
    ["fails", [33, 35]],
    ["refund", [35, 38, 39]],
    ["swap", [37, 38]],
    ["extraCast", [37]],
    ["twice", [100]],
  ])("major surges marked %s", (mark, rolls) => {
    expect(where("major-surge", (row) => row.rule?.[mark] === true)).toEqual(rolls);
  });

  test.each([
    ["range", { 64: 0.5, 66: 1.2 }],
    ["duration", { 68: 0.5, 70: 1.2 }],
    ["spellLevel", { 72: -2, 73: -1, 74: 1, 75: 2 }],
    ["numbers", { 76: "min", 78: 0.5, 80: 1.2, 82: "max" }],
  ])("major surges that change %s", (fact, values) => {
    expect(facts("major-surge", (row) => row.rule?.[fact])).toEqual(values);
  });

  test("a surge that picks its own target leaves its effects unaimed", () => {
    expect(where("major-surge", (row) => row.rule?.target && row.effects?.some((effect) => effect.who))).toEqual([]);
  });

  test("two surges make a wild zone", () => {
    expect(where("major-surge", (row) => row.effects?.some(({ status }) => status === "wildZone"))).toEqual([19, 22]);
  });
});

test.each([
  ["crash-melee", { 20: "ally", 30: "weapon", 35: "helmet", 50: "shield", 60: "weapon", 70: "weapon", 90: "weapon" }],
  ["crash-missile", { 10: "ally", 20: "ammo", 60: "weapon", 90: "weapon" }],
  ["crash-spell", { 40: "target" }],
  ["crash-item", { 10: "ally", 40: "ring" }],
  ["crash-potion", {}],
])("%s says what its rows need, and its lowest needs nothing", (key, needs) => {
  expect(facts(key, (row) => row.needs)).toEqual(needs);
});

import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { fight } from "../../scripts/balance/fight.ts";
import { rateBestiary, tableRows } from "../../scripts/balance/rate.ts";

/** How many foes of each tier a starting party usually beats. */
const BANDS = { nuisance: [7, Infinity], minor: [4, 6], serious: [2, 3], deadly: [1, 1], legendary: [0, 0] };

const foes = rateBestiary();

it("has at least 24 foes, across every tier", () => {
  expect(foes.length).toBeGreaterThanOrEqual(24);
  expect(new Set(foes.map(({ threat }) => threat))).toEqual(new Set(Object.keys(BANDS)));
});

it.each(foes)("$name fights as a $threat threat", ({ threat, beats }) => {
  expect(beats).toBeGreaterThanOrEqual(BANDS[threat][0]);
  expect(beats).toBeLessThanOrEqual(BANDS[threat][1]);
});

it("has today's figures in docs/bestiary.md", () => {
  const page = readFileSync("docs/bestiary.md", "utf8").replaceAll(/ +/g, " ");
  for (const row of tableRows(foes)) expect(page).toContain(`| ${row.join(" | ")} |`);
});

describe("a simulated duel", () => {
  // 11 HP, and 3 damage a hit.
  const hero = { points: 1, size: "medium", mobility: 1, grit: 1, armor: 2, quality: 1, shield: false };
  // 6 damage a hit.
  const foe = {
    hp: 3,
    armor: 0,
    attacksPerTurn: 1,
    attributes: { might: 3 },
    attacks: [{ size: "great", ranges: ["close"], saveBurden: 0 }],
  };

  it.each([
    ["is won by a hit", [4, 5], true],
    ["is won by a counterattack", [3, 6], true],
    ["is lost to a fumbled save: 12 damage less 1", [3, 1, 1], false],
    ["goes on after a fumbled save: 12 damage less 2", [3, 1, 2, 5], true],
    ["rolls no armour die once the armour has broken", [3, 1, 2, 4, 4], false],
  ])("%s", (_, faces, won) => {
    const left = [...faces];
    const die = (sides) => (sides < 2 ? sides : left.shift());
    expect(fight([hero], foe, 1, die)).toBe(won);
    expect(left).toEqual([]);
  });
});

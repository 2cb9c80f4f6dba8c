import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bestDice, judgeDice, oddsByDice, poolSize, targetFor } from "../../src/addons/spell-dice/rules.ts";

test("the pool is 2 + Essence, and the target 6 + the level, which is 1 unless given", () => {
  expect([poolSize(3), targetFor(null), targetFor(0), targetFor(2)]).toEqual([5, 7, 6, 8]);
});

test.each([
  // The source's example.
  [[5, 4], [], 8, "success", 0],
  [[1, 1, 1, 4, 2], [], 8, "backfire", 3],
  [[1, 6], [], 7, "success", 1],
  [[1, 1, 4], [], 7, "failure", 2],
  [[1, 1, 1, 6, 6], [], 7, "backfire", 3],
  [[6, 6, 1], [], 7, "doubled", 1],
  [[6, 6], [], 7, "smash", 0],
  [[6, 6], [], 13, "failure", 0],
  [[6], [], 6, "success", 0],
  [[1, 1, 4], [1], 7, "success", 2],
  [[], [1, 1, 1], 7, "failure", 0],
  [[6, 2], [6], 7, "doubled", 0],
  [[6], [6], 7, "smash", 0],
  [[6, 6], [5], 7, "doubled", 0],
])("%j with hit dice %j against %i is a %s and loses %i", (dice, hitDice, target, result, ones) => {
  expect(judgeDice(dice, hitDice, target)).toMatchObject({ result, ones });
});

describe("odds", () => {
  /** Throws every combination of faces. */
  function counted(dice, hitDice, target) {
    const ways = 6 ** (dice + hitDice);
    const seen = { smash: 0, doubled: 0, success: 0, failure: 0, backfire: 0 };
    for (let way = 0; way < ways; way++) {
      const faces = Array.from({ length: dice + hitDice }, (_, place) => (Math.floor(way / 6 ** place) % 6) + 1);
      seen[judgeDice(faces.slice(0, dice), faces.slice(dice), target).result] += 1 / ways;
    }
    const { smash, doubled, success, backfire } = seen;
    return { works: smash + doubled + success, doubled: smash + doubled, smash, backfire };
  }

  test("match a count of every throw", () => {
    const cases = [fc.integer({ min: 1, max: 4 }), fc.nat(2), fc.integer({ min: -3, max: 22 })];
    const property = fc.property(...cases, (dice, hitDice, target) => {
      const odds = oddsByDice(dice, hitDice, target)[dice];
      for (const [name, chance] of Object.entries(counted(dice, hitDice, target))) {
        expect(odds[name], name).toBeCloseTo(chance, 10);
      }
    });
    fc.assert(property, { seed: 5, numRuns: 60 });
  });

  test("are the familiar ones for two and three dice", () => {
    const [, , two, three] = oddsByDice(3, 0, 7);
    expect([two.works, two.smash, three.backfire].map((chance) => Math.round(chance * 216))).toEqual([126, 6, 1]);
  });

  test.each([
    [8, 0, 7, 4],
    [3, 0, 7, 3],
    [8, 0, 15, 6],
    [1, 0, 7, 1],
    [3, 7, 7, 0],
    [0, 0, 7, 0],
  ])("of %i spell dice, with %i hit dice against %i, the best to throw is %i", (most, hitDice, target, best) => {
    expect(bestDice(most, hitDice, target)).toBe(best);
  });
});

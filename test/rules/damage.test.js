import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { burnCost, maxHp, maxSlots, savedByABone, slotsTaken, timerAfter } from "../../src/rules/character.ts";
import { damageOf, gripsOf, shieldBreaks } from "../../src/rules/damage.ts";

const blow = { size: "medium", points: 3, rolled: null, critical: false, mightBurn: false };

describe("damage", () => {
  test.each([
    [{ size: "small" }, {}, 4],
    [{}, {}, 5],
    [{ size: "great" }, {}, 6],
    [{ critical: true }, {}, 10],
    [{ mightBurn: true }, {}, 8],
    [{ mightBurn: true, critical: true }, {}, 16],
    [{ rolled: 4 }, {}, 5],
    [{ rolled: 4, mightBurn: true }, {}, 6],
    [{}, { fumbled: true }, 10],
    [{ critical: true }, { fumbled: true }, 10],
    [{ critical: true }, { armor: 3 }, 7],
    [{ critical: true }, { armor: 2, shield: true, gritBurn: true }, 3],
    [{}, { armor: 6, shield: true }, 0],
  ])("of %o against %o is %i", (attack, defence, total) => {
    expect(damageOf({ ...blow, ...attack }, defence).total).toBe(total);
  });

  test("is a whole number, never negative, and never raised by armour, a shield or Grit", () => {
    const [yes, small] = [fc.boolean(), fc.nat(12)];
    const size = fc.constantFrom("small", "medium", "great");
    const blows = fc.record({ size, points: small, rolled: fc.option(small), critical: yes, mightBurn: yes });
    const defences = fc.record({ fumbled: yes, armor: small, shield: yes, gritBurn: yes });
    fc.assert(
      fc.property(blows, defences, (attack, defence) => {
        const { total } = damageOf(attack, defence);
        expect(Number.isInteger(total) && total >= 0).toBe(true);
        expect(total).toBeLessThanOrEqual(damageOf(attack, { fumbled: defence.fumbled }).total);
      }),
      { seed: 2, numRuns: 1000 },
    );
  });

  test.each([
    ["fumble", 2, true],
    ["failure", 2, true],
    ["fumble", 1, false],
    ["success", 2, false],
  ])("on a %s with %i ones, a shield breaks: %s", (outcome, ones, breaks) => {
    expect(shieldBreaks(outcome, ones)).toBe(breaks);
  });
});

test.each([
  ["close", "byRange", "might"],
  ["mid far", "byRange", "insight at range"],
  ["close mid", "byRange", "might, insight at range"],
  ["close", "mightOrMobility", "might, mobility"],
  ["close mid", "mightOrInsight", "might, insight, might at range, insight at range"],
])("a weapon for %s, wielded %s, uses %s", (reach, wield, expected) => {
  const ranges = Object.fromEntries(reach.split(" ").map((range) => [range, true]));
  const grips = gripsOf({ ranges, wield }).map(({ attribute, ranged }) => attribute + (ranged ? " at range" : ""));
  expect(grips.join(", ")).toBe(expected);
});

describe("a character", () => {
  test("has HP from Grit and slots from Might", () => {
    expect([maxHp(2, false), maxHp(2, true), maxSlots(3)]).toEqual([12, 15, 12]);
  });

  test("fills a slot for each bundle begun", () => {
    expect([0, 1, 20, 21].map((quantity) => slotsTaken({ slots: 1, bundle: 20, quantity }))).toEqual([0, 1, 1, 2]);
  });

  test("burns once for nothing, then for 1, then for 2", () => {
    expect([0, 1, 2, 3].map(burnCost)).toEqual([0, 1, 2, 2]);
  });

  test.each([
    [1, 2, { fate: "dead" }],
    [2, 2, { fate: "bleeding" }],
    [4, 2, { fate: "bleeding" }],
    [5, 2, { fate: "up", hp: 2 }],
    [6, 2, { fate: "up", hp: 4 }],
    [5, 0, { fate: "up", hp: 1 }],
  ])("who rolls %i with Grit %i when time is up is %o", (face, grit, save) => {
    expect(savedByABone(face, grit)).toEqual(save);
  });

  test("starts the timer on falling, keeps it when hit again, and ends it when healed", () => {
    expect([timerAfter(4, 0, 2), timerAfter(0, 0, 2), timerAfter(0, 1, 2)]).toEqual([2, undefined, 0]);
  });
});

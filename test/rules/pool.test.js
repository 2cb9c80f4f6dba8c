import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { planPool } from "../../src/rules/boosts.ts";
import { arrangePool, OUTCOMES, poolOdds, resolvePool, sum } from "../../src/rules/pool.ts";

const faces = (text) => text.split(" ").map(Number);

describe("a pool", () => {
  test.each([
    ["4 2", {}, "failure"],
    ["4 2", { threshold: 4 }, "success"],
    ["4 2", { modifier: 1 }, "success"],
    ["5 3", { modifier: -1 }, "failure"],
    ["6 2", { modifier: -1 }, "success"],
    ["6 2", { modifier: -2 }, "failure"],
    ["6 2", {}, "critical"],
    ["5 2", { modifier: 3 }, "success"],
    ["5 1", {}, "fumble"],
    ["5 1", { modifier: 3 }, "fumble"],
    ["5 1", { forgiving: true }, "success"],
    ["4 1", { forgiving: true, threshold: 4 }, "success"],
    ["4 1", { forgiving: true, modifier: 1 }, "fumble"],
    ["6 1", {}, "failure"],
    ["6 1", { modifier: 5 }, "failure"],
    ["6 5 1", {}, "success"],
    ["6 6 1", {}, "critical"],
    ["6 1 1", {}, "fumble"],
    ["6 1 1", { forgiving: true }, "fumble"],
  ])("of %s with %o is a %s", (shown, rules, outcome) => {
    expect(resolvePool(faces(shown), rules).outcome).toBe(outcome);
  });

  test("counts every 6, 5 and 1, cancelled or not", () => {
    expect(resolvePool(faces("6 6 5 1 3"))).toEqual({ outcome: "critical", sixes: 2, fives: 1, ones: 1 });
  });

  test.each([[[]], [[7]], [[0]], [[2.5]], [["5"]]])("of %j is refused", (bad) => {
    expect(() => resolvePool(bad)).toThrow(RangeError);
  });

  test("is laid out with its cancelled pairs apart", () => {
    expect(arrangePool(faces("1 6 3 1 5"))).toEqual({ left: [5, 3, 1], pairs: 1 });
  });
});

/** The rule as a player carries it out: take away a 6 with each 1, then read what is left. */
function byHand(rolled, { threshold = 5, modifier = 0, forgiving = false }) {
  const left = rolled.toSorted((a, b) => a - b);
  while (left[0] === 1 && left.at(-1) === 6) {
    left.shift();
    left.pop();
  }
  const best = left.at(-1);
  if (left[0] === 1) return forgiving && best + Math.min(0, modifier) >= threshold ? "success" : "fumble";
  if (best === 6 && modifier >= 0) return "critical";
  return best + modifier >= threshold ? "success" : "failure";
}

const everyThrow = (dice) =>
  dice ? everyThrow(dice - 1).flatMap((rest) => [1, 2, 3, 4, 5, 6].map((face) => [face, ...rest])) : [[]];

describe("the odds", () => {
  test.each([
    ["critical", {}, [2.8, 16.7, 25.0, 29.6, 32.5, 34.4, 35.8]],
    ["success", {}, [8.3, 16.7, 19.4, 19.9, 20.0, 19.9, 19.8]],
    ["failure", {}, [58.3, 50.0, 30.6, 20.8, 15.0, 11.2, 8.5]],
    ["fumble", {}, [30.6, 16.7, 25.0, 29.6, 32.5, 34.4, 35.8]],
    ["fumble", { forgiving: true }, [30.6, 16.7, 19.4, 18.5, 16.6, 14.5, 12.5]],
  ])("of a %s with %o, from no dice to six", (outcome, rules, percents) => {
    expect(percents.map((_, dice) => Number((poolOdds(dice, rules)[outcome] * 100).toFixed(1)))).toEqual(percents);
  });

  test.each([0, 1, 2, 3, 4, 5])("of %i dice agree with counting every throw", (dice) => {
    const throws = dice ? everyThrow(dice) : everyThrow(2).map((two) => [Math.min(...two)]);
    for (const threshold of [4, 5]) {
      for (const modifier of [-2, -1, 0, 1, 3]) {
        for (const forgiving of [false, true]) {
          const rules = { threshold, modifier, forgiving };
          const outcomes = throws.map((rolled) => byHand(rolled, rules));
          expect(throws.map((rolled) => resolvePool(rolled, rules).outcome).join()).toBe(outcomes.join());
          for (const outcome of OUTCOMES) {
            const share = outcomes.filter((each) => each === outcome).length / throws.length;
            expect(poolOdds(dice, rules)[outcome]).toBeCloseTo(share, 12);
          }
        }
      }
    }
  });

  test("sum to 1 for any pool", () => {
    const rules = fc.record({ modifier: fc.integer({ min: -6, max: 6 }), forgiving: fc.boolean() });
    fc.assert(
      fc.property(fc.integer({ min: -3, max: 100 }), rules, (dice, options) => {
        expect(sum(Object.values(poolOdds(dice, options)))).toBeCloseTo(1, 12);
      }),
      { seed: 1 },
    );
  });

  test.each([101, 2.5, NaN, "3"])("of %j dice are refused", (dice) => {
    expect(() => poolOdds(dice)).toThrow(RangeError);
  });
});

describe("Boosts and Burdens", () => {
  const plain = { heavyArmor: null, encumbered: false, effects: [] };
  const chain = { heavyArmor: { name: "Chain", broken: false } };
  const brokenChain = { heavyArmor: { name: "Chain", broken: true } };
  const calm = { boost: 0, burden: 0, aid: 0, interference: 0, held: false, activity: null, sources: [], base: 3 };
  const plan = (roller, setup) =>
    planPool({ ...plain, ...roller }, { ...calm, attribute: "mobility", kind: "check", ...setup });
  const effect = (kind, dice) => ({ effects: [{ name: "Charm", kind, dice }] });

  test.each([
    ["nothing", {}, {}, 3],
    ["two Boosts and a Burden", {}, { boost: 2, burden: 1 }, 4],
    ["more Burdens than dice", {}, { burden: 5 }, 0],
    ["chain on an attack", chain, { kind: "attack" }, 2],
    ["chain on stealth", chain, { activity: "stealth" }, 2],
    ["chain on acrobatics", chain, { activity: "acrobatics" }, 2],
    ["chain on a dodge", chain, { kind: "dodge" }, 4],
    ["chain on a plain check", chain, {}, 3],
    ["chain on a cast", chain, { kind: "cast", attribute: "essence" }, 3],
    ["broken chain on a dodge", brokenChain, { kind: "dodge" }, 3],
    ["broken chain on an attack", brokenChain, { kind: "attack" }, 2],
    ["a load on a Mobility check", { encumbered: true }, {}, 2],
    ["a load on a dodge", { encumbered: true }, { kind: "dodge" }, 2],
    ["a load on a Might check", { encumbered: true }, { attribute: "might" }, 3],
    ["an effect on every roll", effect("all", 1), {}, 4],
    ["an effect on this attribute", effect("mobility", -2), {}, 1],
    ["an effect on another kind of roll", effect("attack", 1), {}, 3],
    ["an effect on a reaction", effect("all", 1), { attribute: null, base: 1 }, 1],
  ])("%s", (_name, roller, setup, dice) => {
    expect(plan(roller, setup).dice).toBe(dice);
  });

  test("holding lowers the threshold, and aid and interference cancel", () => {
    expect(plan({}, { held: true, aid: 2, interference: 3 })).toMatchObject({ threshold: 4, modifier: -1 });
  });
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { castOdds, COSTS, costsLeft, freeRow, isWounded } from "../../src/addons/casting-die/rules.ts";
import { judgeCast, modifiersFor } from "../../src/addons/casting-die/rules.ts";

test.each([
  [[6, 6], 1, "triumph"],
  [[6, 6], 0, "success"],
  [[5, 5], 0, "success"],
  [[5, 4], 0, "cost"],
  [[3, 4], 0, "cost"],
  [[3, 3], 0, "failure"],
  [[1, 2], 0, "failure"],
  [[1, 1], 0, "catastrophe"],
  [[1, 1], 1, "failure"],
  [[2, 1], -9, "catastrophe"],
  [[6, 3, 4], 0, "cost"],
  [[6, 6, 6], -20, "miracle"],
  [[1, 1, 1], 20, "ruin"],
  [[1, 1, 6], 5, "cost"],
])("%j at %i is %s", (faces, modifier, band) => {
  expect(judgeCast(faces, modifier).band).toBe(band);
});

describe("odds", () => {
  const percents = (...chances) => chances.map((chance) => (chance * 100).toFixed(1)).join(" ");
  const bands = ({ triumph, success, cost, failure, catastrophe }) => [triumph, success, cost, failure, catastrophe];

  test("unmodified and at +2", () => {
    expect(percents(...bands(castOdds(0)))).toBe("0.0 16.7 41.7 38.9 2.8");
    expect(percents(...bands(castOdds(2)))).toBe("8.3 33.3 41.7 16.7 0.0");
  });

  test("pushed, with each triple counted in the band that its total falls in", () => {
    const { miracle, ruin, triumph, success, cost, failure, catastrophe } = castOdds(0, { pushed: true });
    expect(percents(triumph, success + miracle, cost, failure, catastrophe + ruin)).toBe("0.0 5.1 26.9 60.6 7.4");
    expect([miracle, ruin]).toEqual([1 / 216, 1 / 216]);
  });

  test("with no Cost left, 7 to 9 fails", () => {
    expect(percents(...bands(castOdds(2, { payable: false })))).toBe("8.3 33.3 0.0 58.3 0.0");
  });
});

test("the seven modifiers, with ritual stopping at 3", () => {
  const flags = { placeOfPower: true, wounded: true, repeated: true, interrupted: true };
  expect(modifiersFor({ ...flags, components: 4, ritual: 5, failures: 2 })).toEqual({
    components: 4,
    placeOfPower: 1,
    ritual: 3,
    wounded: -1,
    repeated: -1,
    interrupted: -2,
    failures: -2,
  });
});

test("exactly half is not wounded", () => {
  expect([6, 5].map((value) => isWounded({ value, max: 12 }))).toEqual([false, true]);
  expect([6, 5].map((value) => isWounded({ value, max: 11 }))).toEqual([false, true]);
});

test("a Cost is paid once, and an exhausted spell cannot be exhausted again", () => {
  expect(costsLeft([], false)).toEqual(COSTS);
  expect(costsLeft(["damage", "corruption"], true)).toEqual(["halved"]);
});

describe("Corruption", () => {
  const ROWS = Array.from({ length: 30 }, (_, index) => ({ low: index + 1 }));
  const rowFor = (total, crossed) => freeRow(ROWS, ROWS[Math.min(total, 30) - 1], crossed)?.low;

  test.each([
    [6, [], 6],
    [6, [6], 5],
    [6, [4, 5, 6], 3],
    [2, [1, 2, 3], 4],
    [34, [29], 30],
  ])("%i with %j crossed off gives row %i", (total, crossed, row) => {
    expect(rowFor(total, crossed)).toBe(row);
  });

  test("never gives a row twice, and ends in the last row within 30 points however often it is lowered", () => {
    const step = fc.record({ face: fc.integer({ min: 1, max: 10 }), lowered: fc.nat(2) });
    const property = fc.property(fc.array(step, { minLength: 30, maxLength: 30 }), (steps) => {
      const crossed = [];
      let level = 0;
      for (const { face, lowered } of steps) {
        crossed.push(rowFor(face + level, crossed));
        level = Math.max(0, level + 1 - lowered);
      }
      expect(crossed.toSorted((a, b) => a - b)).toEqual(ROWS.map(({ low }) => low));
      expect(rowFor(1 + level, crossed)).toBeUndefined();
    });
    fc.assert(property, { seed: 5, numRuns: 500 });
  });
});

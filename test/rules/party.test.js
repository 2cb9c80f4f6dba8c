import fc from "fast-check";
import { expect, test } from "vitest";
import { readCheckLink } from "../../src/rules/check-link.ts";
import { sum } from "../../src/rules/pool.ts";
import { split } from "../../src/rules/shares.ts";

test.each([
  ["check might", "might", {}],
  ["check mobility burden", "mobility", { burden: 1 }],
  ["CHECK  Stealth Mobility ", "mobility", { activity: "stealth" }],
  ["check insight boost boost=2 aid=1 interference held", "insight", { boost: 3, aid: 1, interference: 1, held: true }],
  ["save grit burden=2", "grit", { save: true, burden: 2 }],
])("the link %j is a check", (text, attribute, options) => {
  expect(readCheckLink(text)).toEqual({ attribute, options });
});

test.each([
  "",
  "check",
  "check luck",
  "roll might",
  "check might grit",
  "check might burdn",
  "check might boost=-1",
  "check might boost=100",
  "check might stealth acrobatics",
  "check might constructor",
])("the link %j is not understood", (text) => {
  expect(readCheckLink(text)).toBeNull();
});

test("a split loses no coin, and no share is more than one ahead of another", () => {
  expect(split(11, 4)).toEqual([3, 3, 3, 2]);
  const property = fc.property(fc.nat(1e9), fc.integer({ min: 1, max: 60 }), (total, ways) => {
    const shares = split(total, ways);
    expect([shares.length, sum(shares)]).toEqual([ways, total]);
    expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(1);
  });
  fc.assert(property, { seed: 1 });
});

import { expect, test } from "vitest";
import { healingDie, provisionsFor, recoveryFrom, timerWear } from "../../src/rules/rest.ts";

const whole = { value: 1, lost: 0 };
const rester = (luck, grit) => ({
  luck,
  attributes: { might: { value: 2, lost: 1 }, mobility: whole, insight: whole, grit, essence: whole },
});

test.each([
  ["breather", "1d3", ["ration", "water"]],
  ["night", "1d6", ["ration"]],
  ["days", "1d6", ["ration"]],
])("%s heals %s and needs %j", (rest, die, provisions) => {
  expect([healingDie(rest), provisionsFor(rest)]).toEqual([die, provisions]);
});

test.each([
  ["breather", 0, 0],
  ["night", 0, 3],
  ["night", 2, 1],
  ["night", 5, 0],
  ["days", 1, 2],
])("%s with %i Luck gains %i", (rest, luck, gain) => {
  expect(recoveryFrom(rest, rester(luck, whole)).luck).toBe(gain);
});

test("lost points weaken the healing until several days restore them", () => {
  const burned = rester(3, { value: 3, lost: 2 });
  expect(recoveryFrom("night", burned)).toEqual({ grit: 1, luck: 0, restored: [] });
  expect(recoveryFrom("night", rester(3, { value: 1, lost: 4 })).grit).toBe(0);
  expect(recoveryFrom("days", burned)).toEqual({
    grit: 3,
    luck: 0,
    restored: [
      { attribute: "might", points: 1 },
      { attribute: "grit", points: 2 },
    ],
  });
});

test.each([
  ["breather", "rounds", 20, { by: 20, ends: true }],
  ["breather", "minutes", 60, { by: 60, ends: true }],
  ["breather", "minutes", 90, { by: 60, ends: false }],
  ["breather", "hours", 3, { by: 1, ends: false }],
  ["breather", "rolls", 1, null],
  ["breather", "scene", 0, null],
  ["breather", "rest", 0, null],
  ["night", "rest", 0, { by: 0, ends: true }],
  ["night", "scene", 0, { by: 0, ends: true }],
  ["night", "hours", 24, { by: 24, ends: true }],
  ["night", "days", 2, { by: 1, ends: false }],
  ["days", "days", 3, { by: 3, ends: true }],
  ["days", "days", 7, { by: 3, ends: false }],
  ["days", "months", 1, null],
  ["days", "always", 0, null],
])("%s on a timer of %s with %i left", (rest, until, left, wear) => {
  expect(timerWear(rest, { until, left })).toEqual(wear);
});

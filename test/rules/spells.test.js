import { expect, test } from "vitest";
import { resolvePool } from "../../src/rules/pool.ts";
import { isMishap, scaleText, stretch } from "../../src/rules/spells.ts";

test.each([
  [[1, 1, 4], "twoOnes", true],
  [[1, 1, 6], "twoOnes", true],
  [[1, 1, 6, 6], "twoOnes", false],
  [[1, 4], "twoOnes", false],
  [[1, 4], "everyFumble", true],
  [[2, 4], "everyFumble", false],
])("%j under %s is a mishap: %s", (faces, trigger, mishap) => {
  expect(isMishap(resolvePool(faces), trigger)).toBe(mishap);
});

test.each([
  ["Leap Essence × 10 ft.", 3, {}, "Leap 30 ft."],
  ["Leap essence x 10ft.", 3, {}, "Leap 30ft."],
  ["Roll ESSENCE + 1 dice", 3, {}, "Roll 4 dice"],
  ["Lull Essence creatures", 1, {}, "Lull 1 creature"],
  ["Raise Essence bodies", 1, {}, "Raise 1 body"],
  ["Make an Essence roll, or lose Essence.", 3, {}, "Make an Essence roll, or lose Essence."],
  ["the target's Essence drops", 3, {}, "the target's Essence drops"],
  ['<a title="Essence">Essence yards</a>', 2, {}, '<a title="Essence">2 yards</a>'],
  ["Essence creatures", 1, { count: 0.5 }, "1 creature"],
  ["Essence foes in Essence × 10 ft for Essence hours", 2, { count: 2, time: 0.5 }, "4 foes in 20 ft for 1 hour"],
])("“%s” at Essence %i with %o reads “%s”", (text, level, factors, expected) => {
  expect(scaleText(text, level, factors)).toBe(expected);
});

test("stretching a measure leaves its dice alone", () => {
  expect([stretch("40 ft", 1.5), stretch("2d6 rounds", 2), stretch("5 ft", 0.5)]).toEqual([
    "60 ft",
    "2d6 rounds",
    "2 ft",
  ]);
});

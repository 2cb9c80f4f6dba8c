import { describe, expect, test } from "vitest";
import {
  diceIn,
  fateOf,
  ranksFrom,
  squaresApart,
  surgedTotal,
  surgesAllowed,
} from "../../src/addons/wild-magic/rules.ts";
import { MOST_DICE } from "../../src/rules/pool.ts";

test.each([
  [undefined, true, true],
  ["fumble", true, true],
  ["failure", true, true],
  ["success", true, false],
  ["critical", false, false],
])("a control check of %s lets a minor surge through: %s, and a major one: %s", (outcome, minor, major) => {
  expect(surgesAllowed(outcome)).toEqual({ minor, major });
});

test.each([
  [undefined, 0],
  ["many", 0],
  [-2, 0],
  [2.9, 2],
  ["3", 3],
  [1e9, MOST_DICE],
])("ranks typed as %j roll %i dice", (typed, dice) => {
  expect(ranksFrom(typed)).toBe(dice);
});

describe("what surges make of a level 1 spell at Essence 2", () => {
  const lose = { swap: true, extraCast: true };
  const keep = { swap: true, refund: true };

  test.each([
    [[], true, { level: 2, spellLevel: 1, stopped: false, cost: 1, range: 1, duration: 1 }],
    [[{ level: 2 }], true, { level: 4, stopped: false }],
    [[{ level: -2 }], true, { level: 0, stopped: false }],
    [[{ level: -3 }], true, { stopped: true, cost: 1 }],
    [[{ fails: true }], true, { stopped: true, cost: 1 }],
    [[{ fails: true, refund: true }], true, { stopped: true, cost: 0 }],
    [[{ refund: true }], true, { stopped: false, cost: 0 }],
    [[lose], true, { stopped: false, cost: 2 }],
    [[lose], false, { stopped: true, cost: 1 }],
    [[keep], true, { stopped: false, cost: 0 }],
    [[keep], false, { stopped: true, cost: 0 }],
    [[lose, keep], true, { cost: 0 }],
    [[keep, lose], true, { cost: 2 }],
    [[{ spellLevel: -1 }], true, { spellLevel: 0, stopped: false }],
    [[{ spellLevel: -2 }], true, { stopped: true }],
    [[{ spellLevel: -2 }, { spellLevel: 2 }], true, { spellLevel: 1, stopped: true }],
    [[{ spellLevel: 2 }, { spellLevel: -2 }], true, { spellLevel: 1, stopped: false }],
    [[{ range: 0.5 }, { range: 1.2 }], true, { range: 0.6, duration: 1 }],
    [[{ saveBurden: 1 }, { savesPass: true }], true, { saveBurden: 1, savesPass: true }],
  ])("%j, with a spell to swap to: %s", (rules, canSwap, fate) => {
    expect(fateOf({ essence: 2, spellLevel: 1, canSwap }, rules)).toMatchObject(fate);
  });
});

test.each([
  ["2d4+2", ["min"], 4],
  ["4d6-1", ["min"], 3],
  ["2d4+2", ["max"], 10],
  ["4d6 - 1", ["max"], 23],
  ["5d6", ["min", 1.2], 6],
  ["5d6", [1.2, "min"], 5],
  ["3d3", ["max", 0.5], 4],
  ["d8", ["max"], 8],
  ["2d6", [0.5], null],
])("%s under %j comes to %s", (text, changes, total) => {
  expect(diceIn(text).map((dice) => surgedTotal(dice, changes))).toEqual([total]);
});

test("each set of dice in a text is found once, and nothing else", () => {
  const found = diceIn("Deal 1d6+2d4, then 1d6 more to the 3rd of 4 dwarves, and 20 to all.");
  expect(found.map(({ text }) => text)).toEqual(["1d6", "2d4"]);
});

test.each([
  [{ x: 0, y: 0 }, 0],
  [{ x: 1, y: 1 }, 1],
  [{ x: 6, y: -6 }, 6],
  [{ x: -8, y: 0, width: 3, height: 3 }, 6],
])("a token at %j is %i squares from the corner", (place, squares) => {
  const corner = { x: 0, y: 0, width: 1, height: 1 };
  const other = { ...corner, ...place };
  expect([squaresApart(corner, other), squaresApart(other, corner)]).toEqual([squares, squares]);
});

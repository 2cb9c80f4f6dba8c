import { expect, test } from "vitest";
import { lines, problemsOf, read, rowsOf } from "./support.js";

test.each([
  ["a later number", "1 You fall and lose\n4 teeth at once.\n2 Bees.\n3 Cold.", "1 You fall and lose 4 teeth at once."],
  ["the next number", "1 You fall and lose\n2 teeth.\n2 Bees.\n3 Cold.", "1 You fall and lose 2 teeth."],
  ["a number before capitals", "1 You fall and lose\n5 HP.\n2 Bees.\n3 Cold.", "1 You fall and lose 5 HP."],
  ["a list", "1. It rains:\n1. Ash\n2. Ink\n3. Eels\n2. Bees.\n3. Cold.", "1 It rains:\n1. Ash\n2. Ink\n3. Eels"],
  ["a sum", "1. Lose 1d4 + 2. It hurts. 2. Bees. 3. Cold.", "1 Lose 1d4 + 2. It hurts."],
  ["a hyphenated letter", "1. You grow a T-\nshaped horn.\n2. Bees.\n3. Cold.", "1 You grow a T-shaped horn."],
])("a row keeps %s within it", async (_, input, row) => {
  const table = await read(input, "table");
  expect([rowsOf(table), problemsOf(table)]).toEqual([[row, "2 Bees.", "3 Cold."], []]);
});

test.each([
  [
    "a sub-table that ends on its row's number",
    "1. Ash.\n2. Roll d2:\n1. Ink\n2. Eels\n3. Cold.",
    ["1 Ash.", "2 Roll d2:\n1. Ink\n2. Eels", "3 Cold."],
  ],
  ["a sub-table in the last row", "1. Ash.\n2. Roll d2:\n1. Ink\n2. Eels", ["1 Ash.", "2 Roll d2:\n1. Ink\n2. Eels"]],
  ["one row in small letters", "1 Ash\n2 bees\n3 Cold", ["1 Ash", "2 bees", "3 Cold"]],
  ["rolls joined by “or”", "1 or 2: Ash.\n3, 4 or 5: Bees.\n6: Cold.", ["1-2 Ash.", "3-5 Bees.", "6 Cold."]],
  ["chances", "60% Ash.\n30% Bees.\n10% Cold.", ["1-60 Ash.", "61-90 Bees.", "91-100 Cold."]],
  ["a d10's nought", "1-8 Ash.\n9 Bees.\n0 Cold.", ["1-8 Ash.", "9 Bees.", "10 Cold."]],
  ["the faces of a die", "⚀ Ash.\n⚁ Bees.\n⚂ Cold.", ["1 Ash.", "2 Bees.", "3 Cold."]],
])("%s", async (_, input, rows) => {
  const table = await read(input, "table");
  expect([rowsOf(table), problemsOf(table)]).toEqual([rows, []]);
});

test("a page's number and title stay out of the sentence that they cut", async () => {
  const page = lines("1 Ash.", "2 Bees nest in your hair and will", "17", "THE BOOK OF WOE", "not leave.", "3 Cold.");
  const table = await read(page, "table");
  expect(rowsOf(table)[1]).toBe("2 Bees nest in your hair and will not leave.");
  expect(problemsOf(table)).toEqual(["skipped@3", "skipped@4"]);
});

test("a number that may start a last row is reported", async () => {
  const table = await read("1 Ash.\n2 You shrink by\n3 feet.", "table");
  expect([rowsOf(table), problemsOf(table)]).toEqual([["1 Ash.", "2 You shrink by 3 feet."], ["joined@3"]]);
});

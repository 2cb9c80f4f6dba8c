import { expect, test } from "vitest";
import { file, problemsOf, read, rowsOf, workbook } from "./support.js";

const html = (...rows) => `<table>${rows.map((row) => `<tr><td>${row}</tr>`).join("")}</table>`;

test.each([
  ["a footnote's number", html("1<td>Lose 2d4<sup><a>3</a></sup> teeth", "2<td>Bees"), "1 Lose 2d4³ teeth"],
  ["a footnote's letter", html("1<td>Ash<sup>b</sup>", "2<td>Bees"), "1 Ash[b]"],
  ["a footnote on a roll", html("1<sup>2</sup><td>Ash", "2<td>Bees"), "1 Ash"],
  ["an ordinal", html("1<td>Your 1<sup>st</sup> tooth", "2<td>Bees"), "1 Your 1st tooth"],
  ["a footnote in Markdown", file("a.md", "1. Lose 2d4<sup>3</sup> teeth\n2. Bees"), "1 Lose 2d4³ teeth"],
  [
    "a table within a row",
    html(`1<td>It rains${html("1<td>ash", "2<td>eels", "3<td>ink")}`, "2<td>Bees"),
    "1 It rains\n1 | ash\n2 | eels\n3 | ink",
  ],
])("%s", async (_, input, row) => {
  const table = await read(input, "table");
  expect([rowsOf(table), problemsOf(table)]).toEqual([[row, "2 Bees"], []]);
});

test.each([
  html("1<td>Lose <del>3</del>4 teeth", "2<td>Bees"),
  html('1<td>Lose <span style="text-decoration:line-through"><b>3</b></span> 4 teeth', "2<td>Bees"),
  file("a.md", "1. Lose ~~3~~ 4 teeth\n2. Bees"),
])("struck-out text is left out and reported (%#)", async (input) => {
  const table = await read(input, "table");
  expect([rowsOf(table), problemsOf(table)]).toEqual([["1 Lose 4 teeth", "2 Bees"], ["struck@1"]]);
});

const SHEET = [
  ["d3", "Result", "Duration"],
  [1, "Ash.", "a day"],
  [2, "Bees."],
  [3, "Cold."],
];

test.each([
  ["HTML", html("d3<td>Result<td>Duration", "1<td>Ash.<td rowspan=2>a day", "2<td>Bees.", "3<td>Cold.")],
  ["xlsx", file("a.xlsx", workbook({ Empty: [], Omens: SHEET }, { Omens: ["C2:C3"] }))],
])("a merged cell reaches each of its rows in %s", async (_, input) => {
  expect(rowsOf(await read(input, "table"))).toEqual([
    "1 Ash.\nDuration: a day",
    "2 Bees.\nDuration: a day",
    "3 Cold.",
  ]);
});

test("a merged level reaches each of its spells", async () => {
  const page = "<table><tr><th>Level<th>Spell<tr><td>1<td>Ash<tr><td>2<td>Bees<tr><td rowspan=2>1<td>Cold<tr><td>Dust";
  const { entries } = await read(page, "spells");
  expect(entries.map(({ level }) => level)).toEqual([1, 2, 1, 1]);
});

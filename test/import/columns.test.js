import { expect, test } from "vitest";
import { file, lines, problemsOf, read, rowsOf } from "./support.js";

const NAMES = ["Ash", "Bees", "Cold"];
const sheet = (heading, cells) => lines(`${heading}\tResult`, ...cells.map((cell, at) => `${cell}\t${NAMES[at]}`));

test.each([
  ["Chance", ["0.6", "0.3", "0.1"], "1d100", ["1-60", "61-90", "91-100"], []],
  ["%", ["62.50%", "25.00%", "12.50%"], "1d8", ["1-5", "6-7", "8"], []],
  ["Anteil", ["62,5 %", "25 %", "12,5 %"], "1d8", ["1-5", "6-7", "8"], []],
  ["Odds", ["1/2", "1/3", "1 in 6"], "1d6", ["1-3", "4-5", "6"], []],
  ["Odds", ["½", "¼", "０.２５"], "1d100", ["1-50", "51-75", "76-100"], []],
  ["Weight", ["1.5", "1", "0.5"], "1d6", ["1-3", "4-5", "6"], []],
  ["Chance", ["66.67%", "22.22%", "11.11%"], "1d1000", ["1-667", "668-889", "890-1000"], ["roundedChances"]],
  ["Chance", ["50%", "30%", "10%"], "1d90", ["1-50", "51-80", "81-90"], ["chanceTotal"]],
  ["d4+d8", ["2-4", "5-9", "10-12"], "1d4+1d8", ["2-4", "5-9", "10-12"], []],
])("%s %j is %s", async (heading, cells, formula, rolls, problems) => {
  const table = await read(sheet(heading, cells), "table");
  const rows = rolls.map((roll, at) => `${roll} ${NAMES[at]}`);
  expect([table.formula, rowsOf(table), problemsOf(table)]).toEqual([formula, rows, problems]);
});

test("chances beside rolls are left out", async () => {
  const table = await read(file("a.csv", "d3,Probability,Result\n1-2,66.7%,Ash\n3,33.3%,Bees"), "table");
  expect([rowsOf(table), problemsOf(table)]).toEqual([["1-2 Ash", "3 Bees"], ["unusedColumn"]]);
});

test("a heading's unit goes with each bare number", async () => {
  const csv = "Name,Range (m),Duration in turns,Effect\nMoth Lamp,12,1d4,A light.\nBog Step,touch,2 days,Dry feet.";
  expect((await read(file("a.csv", csv), "spells")).entries).toMatchObject([
    { reach: "12 m", duration: "1d4 turns" },
    { reach: "touch", duration: "2 days" },
  ]);
});

test("a spell's level is not its caster's", async () => {
  const { entries } = await read(file("a.csv", "Name,Caster Level,Level,Effect\nMoth Lamp,5,2,A light."), "spells");
  expect(entries).toMatchObject([{ level: 2, description: "A light.\nCaster Level: 5" }]);
});

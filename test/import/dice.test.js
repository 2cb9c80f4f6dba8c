import { describe, expect, test } from "vitest";
import { lines, problemsOf, read, rowsOf } from "./support.js";

const rolled = (rolls, heading = "Roll") =>
  read(`${heading}\tResult\n${rolls.map((roll, index) => `${roll}\tOmen ${index}`).join("\n")}`, "table");
const count = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const D66 = count(11, 66).filter((roll) => /^[1-6]+$/.test(roll));

describe("the die and the ranges", () => {
  test.each([
    [
      ["01–05", "06 - 98", "99-00"],
      "1d100",
      [
        [1, 5],
        [6, 98],
        [99, 100],
      ],
    ],
    [
      ["01 to 99", "00"],
      "1d100",
      [
        [1, 99],
        [100, 100],
      ],
    ],
    [
      ["1-9", "0"],
      "1d10",
      [
        [1, 9],
        [10, 10],
      ],
    ],
    [
      ["1, 2", "3 or 4"],
      "1d4",
      [
        [1, 2],
        [3, 4],
      ],
    ],
    [
      ["1 or less", "2-29", "30+"],
      "1d30",
      [
        [1, 1],
        [2, 29],
        [30, 30],
      ],
    ],
    [
      ["2", "3-11", "12"],
      "2d6",
      [
        [2, 2],
        [3, 11],
        [12, 12],
      ],
    ],
    [
      ["3-10", "11-18"],
      "3d6",
      [
        [3, 10],
        [11, 18],
      ],
    ],
    [
      ["0-4", "5-9"],
      "1d10-1",
      [
        [0, 4],
        [5, 9],
      ],
    ],
    [
      ["11-26", "31-46", "51-66"],
      "1d6*10+1d6",
      [
        [11, 26],
        [31, 46],
        [51, 66],
      ],
    ],
    [
      ["90:", "40:", "1:"],
      "1d100",
      [
        [90, 100],
        [40, 89],
        [1, 39],
      ],
    ],
    [
      ["10", "60", "100"],
      "1d100",
      [
        [1, 10],
        [11, 60],
        [61, 100],
      ],
    ],
    [
      ["2 or less", "3-12", "13+"],
      "2d6",
      [
        [2, 2],
        [3, 12],
        [13, 13],
      ],
    ],
    [
      ["6-", "7-9", "10+"],
      "2d6",
      [
        [2, 6],
        [7, 9],
        [10, 12],
      ],
      "2d6",
    ],
    [
      ["<6", "6-15", "≥16"],
      "1d20",
      [
        [1, 5],
        [6, 15],
        [16, 20],
      ],
      "d20",
    ],
  ])("%j is %s", async (rolls, formula, ranges, heading = "Roll") => {
    const table = await rolled(rolls, heading);
    expect([table.formula, table.entries.map((entry) => entry.range), problemsOf(table)]).toEqual([
      formula,
      ranges,
      [],
    ]);
  });

  test("a d66 has no gap between its tens, only where a row is missing", async () => {
    const table = await rolled(D66.filter((roll) => roll !== 31));
    expect([table.formula, table.problems.map(({ data }) => data.range)]).toEqual(["1d6*10+1d6", ["31"]]);
  });

  test.each([
    ["two columns", D66.map((roll) => `${roll % 10 === 1 ? Math.floor(roll / 10) : ""}\t${roll % 10}\tOmen ${roll}`)],
    ["pairs", D66.map((roll) => `${Math.floor(roll / 10)}-${roll % 10}\tOmen ${roll}`)],
    [
      "a square",
      [
        "\t1\t2\t3\t4\t5\t6",
        ...count(1, 6).map((tens) => [tens, ...count(1, 6).map((units) => `Omen ${tens}${units}`)].join("\t")),
      ],
    ],
  ])("a d66 as %s", async (_, rows) => {
    const table = await read(lines(...rows), "table");
    expect([table.formula, rowsOf(table), problemsOf(table)]).toEqual([
      "1d6*10+1d6",
      D66.map((roll) => `${roll} Omen ${roll}`),
      [],
    ]);
  });

  test("66 rows in a row are no d66", async () => {
    expect((await rolled(count(1, 66), "d66")).formula).toBe("1d66");
  });

  test("of two dice, the one with a number on every row is used", async () => {
    const table = await read("d2\td%\tRing\n1\t01-40\tAsh\n\t41-70\tBees\n2\t71-00\tCold", "table");
    expect([table.formula, rowsOf(table), problemsOf(table)]).toEqual([
      "1d100",
      ["1-40 Ash", "41-70 Bees", "71-100 Cold"],
      ["unusedColumn"],
    ]);
  });
});

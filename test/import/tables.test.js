import { describe, expect, test } from "vitest";
import { readSource } from "../../src/import/read.ts";
import { file, lines, problemsOf, read, rowsOf, workbook, wrapped } from "./support.js";

const ROWS = ["1-2 Frogs fall", "3 Fog rises", "4-5 Bells ring", "6 Hair grows"];
const CELLS = [
  ["1-2", "Frogs fall"],
  ["3", "Fog rises"],
  ["4-5", "Bells ring"],
  ["6", "Hair grows"],
];
const each = (format, separator = "\n") => CELLS.map(([roll, text]) => format(roll, text)).join(separator);
const parted = (separator) => each((roll, text) => roll + separator + text);
const results = CELLS.map(([roll, text]) => ({ range: [Number(roll[0]), Number(roll.at(-1))], text }));

describe("one table, however it is written", () => {
  test.each(
    Object.entries({
      "CSV with a header": file("a.csv", `Roll,Result\n${parted(",")}`),
      "CSV without one": file("a.csv", parted(",")),
      "CSV in a code fence, with no-break spaces": file(
        "a.csv",
        `\`\`\`csv\n${parted(",").replaceAll(" ", "\u00A0")}\n\`\`\``,
      ),
      "pasted CSV": parted(","),
      "CSV with spaces": parted(", "),
      "a Windows spreadsheet's CSV": file(
        "a.csv",
        `\uFEFFsep=;\r\nMishaps;;\r\n;;\r\nD6;EFFECT;\r\n${each((a, b) => `${a};${b};`, "\r\n;;\r\n")}`,
      ),
      "a header in another language": file("a.csv", `Kast;Händelse\n${parted(";")}`),
      "the result first": file("a.csv", `Effect,d6\n${each((a, b) => `${b},${a}`)}`),
      "from and to columns": `Min\tMax\tResult\n${each((a, b) => `${a[0]}\t${a.at(-1)}\t${b}`)}`,
      "from and to columns without a header": each((a, b) => `${a[0]}\t${a.at(-1)}\t${b}`),
      weights: file("a.csv", `Result,Weight\n${each((a, b) => `${b},${a.length > 1 ? 2 : 1}`)}`),
      "pasted cells with a margin": each((a, b) => `\t${a}\t${b}\t`),
      bars: parted("|"),
      xlsx: file(
        "a.xlsx",
        workbook({
          Notes: [],
          Sheet2: [["Mishaps"], [], ["d6", "Result"], ...CELLS.map(([a, b]) => [Number(a) || a, b])],
        }),
      ),
      "Markdown in a page": `# Magic\n\n| d6 | Mishap |\n|:-:|--|\n${each((a, b) => `| **${a}** | [${b}](x.md) |`)}\n\n## Next`,
      "Markdown with a blank header": `| | |\n|--|--|\n${each((a, b) => `|${a}|${b}|`)}`,
      "Markdown with a row for a header": lines(
        "|1-2|Frogs fall|",
        "|-|-|",
        "|3|Fog rises|",
        "|4-5|Bells ring|",
        "|6|Hair grows|",
      ),
      "Markdown without outer bars": `d6 | Mishap\n--- | ---\n${parted(" | ")}`,
      "Markdown on one line": `| d6 | Mishap | |---|---| ${each((a, b) => `| ${a} | ${b} |`, " ")}`,
      "Markdown rows run together": lines(
        "| d6 | Mishap |",
        "|---|---|",
        "| 1-2 | Frogs fall |",
        "| 3 | Fog rises | 4-5 | Bells ring | | 6 | Hair grows |",
      ),
      "pairs side by side": lines(
        "|d6|Mishap|d6|Mishap|",
        "|-|-|-|-|",
        "|1-2|Frogs fall|4-5|Bells ring|",
        "|3|Fog rises|6|Hair grows|",
      ),
      "pairs with a spacer": lines("1-2\tFrogs fall\t\t3\tFog rises", "4-5\tBells ring\t\t6\tHair grows"),
      "numbers in their results' cells": lines("|1-2. Frogs fall|4-5. Bells ring|", "|3. Fog rises|6. Hair grows|"),
      "a header of two rows": `| | Omens |\n|-|-|\n|d6|Result|\n${each((a, b) => `|${a}|${b}|`)}`,
      "a table cut by a page": lines(
        "d6\tMishap",
        "1-2\tFrogs fall",
        "3\tFog rises",
        "",
        "d6\tMishap",
        "4-5\tBells ring",
        "6\tHair grows",
      ),
      "an HTML page": `<html><nav><ul><li>Home<li>About</ul></nav><script>a<b</script><table><tr><th colspan=2>Mishaps<tr><td><b>d6</b><td>Mishap${each((a, b) => `<tr><td>${a.replace("-", "&ndash;")}<td><p>${b}</p>`)}</table>`,
      "an HTML table inside a layout table": `<table><tr><td></td><td><h1>Blog</h1><table>${each((a, b) => `<tr><td>${a}</td><td>${b}</td></tr>`)}</table></td></tr></table>`,
      "HTML lines": `<div>${each((a, b) => `<b>${a}.</b> ${b}`, "<br>")}</div>`,
      "an HTML table in Markdown": file(
        "a.md",
        `# Mishaps\n\n<table>\n${each((a, b) => `<tr><td>${a}</td><td>${b}</td></tr>`)}\n</table>`,
      ),
      "numbers with stops": parted(". "),
      "numbers with colons": parted(": "),
      "numbers with dashes": parted(" – "),
      "numbers in brackets": each((a, b) => `(${a}) ${b}`),
      "bare numbers under a header": `d6 Result\n${parted(" ")}`,
      bullets: each((a, b) => `• ${a}: ${b}`, "\n\n"),
      "numbers on their own lines": parted("\n"),
      "numbered headings": each((a, b) => `### ${a}. ${b}`),
      "wrapped lines": each((a, b) => `${a} ${b.replace(" ", "\n")}`),
      "one line": each((a, b) => `${a}. ${b}`, " "),
      "one line of bare numbers": each((a, b) => `${a} ${b}`, " "),
      "two rows a line": lines("1-2. Frogs fall 3. Fog rises", "4-5. Bells ring 6. Hair grows"),
      "rolls along the top": file("a.csv", `d6,${each((a) => a, ",")}\nMishap,${each((_, b) => b, ",")}`),
      "a PDF's columns one after the other": lines(
        "d6",
        each((a) => a),
        "Result",
        each((_, b) => b),
      ),
      "rolls in words": each((a, b) => `On a ${a}, ${b}`),
      "HTML with nothing after the number": each((a, b) => `<div><span>${a}</span><span>${b}</span></div>`),
      "a drawn table": lines(
        "┌────┬───┐",
        "│ d6 │ Mishap │",
        "├────┼───┤",
        each((a, b) => `│ ${a} │ ${b.replace(" ", " │\n│ │ ")} │`),
        "└────┴───┘",
      ),
      "a wiki's table": `{| class="wikitable"\n! d6 !! Mishap\n${each((a, b) => `|-\n| ${a} || [[Page|${b}]]`)}\n|}`,
      "a forum's table": `[table]\n${each((a, b) => `[tr][td]${a}[/td][td][i]${b}[/i][/td][/tr]`)}\n[/table]`,
      "a Roll20 export": `!import-table --Bog --show\n${each((a, b) => `!import-table-item --Bog --${b} --${a.length > 1 ? 2 : 1} --`)}`,
      "a Foundry table": JSON.stringify({ name: "A", formula: "1d6", results }),
      "a newer Foundry table": JSON.stringify({
        name: "A",
        formula: "1d6",
        results: results.map(({ range, text }) => ({ range, name: "", description: `<p>@UUID[Item.x]{${text}}</p>` })),
      }),
      "a folder of tables": JSON.stringify({ folder: { name: "F", contents: [{ name: "A", results }] } }),
      "a journal": JSON.stringify({
        name: "J",
        pages: [{ name: "P", text: { content: each((a, b) => `<p>${a}. ${b}</p>`) } }],
      }),
      "JSON records": JSON.stringify(CELLS.map(([roll, result]) => ({ roll, result }))),
      "JSON pairs": JSON.stringify(CELLS),
    }),
  )("%s", async (_, input) => {
    const table = await read(input, "table");
    expect([table.formula, rowsOf(table), problemsOf(table)]).toEqual(["1d6", ROWS, []]);
  });
});

describe("rows", () => {
  test.each([
    [
      "an HTML list",
      "<ol><li>Ash<li>Bees<ul><li>big<li>small</ul><li>Cold</ol>",
      ["1 Ash", "2 Bees\n- big\n- small", "3 Cold"],
    ],
    ["a list that is all 1s", "1. Ash\n1. Bees\n1. Cold", ["1 Ash", "2 Bees", "3 Cold"]],
    ["bullets without numbers", "Omens\n- Ash\n- Bees\n- Cold", ["1 Ash", "2 Bees", "3 Cold"]],
    ["bare lines", "Ash\nBees\nCold", ["1 Ash", "2 Bees", "3 Cold"]],
    [
      "bare lines under a die",
      "d4 Omens\n### What \\n they mean\nAsh ### Grey.\nBees\nCold\nDust",
      ["1 Ash: Grey.", "2 Bees", "3 Cold", "4 Dust"],
    ],
    [
      "bare lines, some with names",
      "Omens:\nAsh: it falls.\nBees swarm.\nCold: it bites.",
      ["1 Ash: it falls.", "2 Bees swarm.", "3 Cold: it bites."],
    ],
    [
      "cells that wrap",
      "1\tAsh falls from a clear sky for as long\nas you stay here.\n2\tBees swarm.",
      ["1 Ash falls from a clear sky for as long as you stay here.", "2 Bees swarm."],
    ],
    ["one column under its heading", file("a.csv", "Result\nAsh\nBees\nCold"), ["1 Ash", "2 Bees", "3 Cold"]],
    ["a lead-in with bare numbers", "Omen (d3): 1 ash; 2 bees; 3 cold", ["1 ash", "2 bees", "3 cold"]],
    [
      "one line that counts down",
      "4 Dust. 3 Cold for 2 days. 2 Bees. 1 Ash.",
      ["4 Dust.", "3 Cold for 2 days.", "2 Bees.", "1 Ash."],
    ],
    [
      "two lines that count down",
      "5-6: Dust. 4: Cold.\n2-3: Bees. 1: Ash.",
      ["5-6 Dust.", "4 Cold.", "2-3 Bees.", "1 Ash."],
    ],
    ["chances", file("a.csv", "Omen,Chance\nAsh,70%\nBees,30%"), ["1-70 Ash", "71-100 Bees"]],
    ["ranges headed as chances", "Chance\tOmen\n1-70\tAsh\n71-100\tBees", ["1-70 Ash", "71-100 Bees"]],
    [
      "words broken by a printer",
      "1. Your ﬁngers whis-\ntle.\n2. You are half-\nblind.",
      ["1 Your fingers whistle.", "2 You are half-blind."],
    ],
    [
      "two grades of result",
      "d2\tMinor\tMajor\n1\tAsh falls.\tFire falls.\n2\tBees hum.\tBees sting.",
      ["1 Minor: Ash falls.\nMajor: Fire falls.", "2 Minor: Bees hum.\nMajor: Bees sting."],
    ],
    ["a lead-in", "Roll a d3: 1) ash, 2) bees, 3) cold", ["1 ash", "2 bees", "3 cold"]],
    [
      "two printed columns",
      "1 Ash 4 Dust\n2 Bees 5 Eels\n3 Cold 6 Fog",
      ["1 Ash", "2 Bees", "3 Cold", "4 Dust", "5 Eels", "6 Fog"],
    ],
    [
      "a list inside a row",
      "1. Ash\n2. Become: 1. a cat 2. a dog 3. a rat",
      ["1 Ash", "2 Become: 1. a cat 2. a dog 3. a rat"],
    ],
    ["an indented list inside a row", "1. Ash\n   1. hot\n   2. cold\n2. Bees", ["1 Ash\n1. hot\n2. cold", "2 Bees"]],
    [
      "a wrapped line that starts with a number",
      "1. You are thrown\n2 yards back.\n2. Lose\n10 teeth.\n3. Lose 4 HP",
      ["1 You are thrown 2 yards back.", "2 Lose 10 teeth.", "3 Lose 4 HP"],
    ],
    [
      "names before effects",
      "1. Ash. It falls.\n2. **Big bees** They sting.\n3. Cold: it bites.",
      ["1 Ash: It falls.", "2 Big bees: They sting.", "3 Cold: it bites."],
    ],
    [
      "a paragraph under each",
      "1. Ash\n\nIt falls.\n\n2. Bees\n\nThey sting.",
      ["1 Ash: It falls.", "2 Bees: They sting."],
    ],
    [
      "products in Markdown",
      "|d2|Result|\n|-|-|\n|1|2*3 or 4*5|\n|2|a \\| b<br>c &amp; d|",
      ["1 2*3 or 4*5", "2 a | b\nc & d"],
    ],
    ["a stray quotation mark", '1\t"Boo" it says\n2\tA 6" nail', ['1 "Boo" it says', '2 A 6" nail']],
    [
      "tags typed in a cell",
      file("a.csv", "1,<b>Ash</b>\n2,<script>x()</script>"),
      ["1 <b>Ash</b>", "2 <script>x()</script>"],
    ],
    ["tags typed in plain text", "1. <b>Ash</b>\n2. <script>x()</script>", ["1 <b>Ash</b>", "2 <script>x()</script>"]],
    [
      "several results a row",
      "d2\tColour\tSmell\n1\tRed\tSalt\n2\tBlue\tSmoke",
      ["1 Colour: Red\nSmell: Salt", "2 Colour: Blue\nSmell: Smoke"],
    ],
  ])("%s", async (_, input, rows) => {
    const table = await read(input, "table");
    expect([rowsOf(table), problemsOf(table)]).toEqual([rows, []]);
  });
});

describe("problems", () => {
  test.each([
    ["a gap and an overlap", "1-2 Ash\n4-5 Bees\n5-6 Cold", ["gap@2", "overlap@3"]],
    ["a missing last row", "d4\tOmen\n1\tAsh\n2\tBees\n3\tCold", ["gap@4"]],
    ["a duplicate", "1. Ash\n2. Bees\n3. ash", ["duplicate@3"]],
    ["a page's footer", "1. Ash.\n2. Bees.\n47\nBook of Omens\n3. Cold.\n4. Dust.", ["skipped@3", "skipped@4"]],
    [
      "a header on the next page",
      "1 Ash falls from a clear sky on all of you.\nd3 Effect\n2 Bees.\n3 Cold.",
      ["skipped@2"],
    ],
    ["a stray sentence", "1. Ash.\nSee the errata for this.\n2. Bees.\n3. Cold.", ["joined@2"]],
    [
      "rows without a roll or a result",
      file("a.csv", "Roll,Result\n1,Ash\nx,Bees\n2,\n2,Cold"),
      ["noRoll@3", "noResult@4"],
    ],
    [
      "ranges turned into dates",
      file("a.csv", "Roll,Result\n2-Jan,Ash\n3/4/2024,Bees\n5,Cold"),
      ["dateRoll@2", "dateRoll@3"],
    ],
    ["a comma without quotes", file("a.csv", "Roll,Result\n1,Ash, hot\n2,Bees"), ["extraCells@2"]],
    [
      "text above and below",
      "It goes wrong, at times.\n\n1. Ash\n2. Bees\n\nThat is all.\nThanks.",
      ["skipped@1", "skippedText@6"],
    ],
    ["a date under a blog post", "1 - Ash\n2 - Bees\nAnn said\n12 March 2019", ["skippedText@3"]],
    ["a total", file("a.csv", "Result,Weight\nAsh,3\nBees,1\nTOTAL,4"), ["total@4"]],
    ["a weight that is no count", file("a.csv", "Result,Weight\nAsh,3\nBees,2\nCold,0"), ["badWeight@4"]],
    ["a merged roll", "<table><tr><td rowspan=2>1<td>Ash\n<tr><td>It is hot.<tr><td>2<td>Bees</table>", ["joined@2"]],
    ["a row missing from one line", "1. Ash. 2. Bees. 4. Dust.", ["gap@1"]],
    ["a second table", "# A\n1. Ash\n2. Bees\n# B\n1. Cold\n2. Dust", ["otherLists@5"]],
  ])("%s", async (_, input, problems) => {
    expect(problemsOf(await read(input, "table"))).toEqual(problems);
  });
});

test.each([60, 1000])("paragraphs %i wide under a table's title are its results, and the GM is told", async (width) => {
  const results = ["Ash", "Snow", "Sand"].map(
    (what) =>
      `${what} falls from a clear sky for as long as you stay here. It follows you indoors, and nobody will let you sleep under their roof.`,
  );
  const table = await read(`Dooms (roll 1d3)\n\n${results.map((text) => wrapped(text, width)).join("\n\n")}`, "table");
  expect([table.entries.map((row) => row.description), problemsOf(table)]).toEqual([results, ["guessedRows"]]);
});

describe("corrections", () => {
  const page = lines("Omens", "1. Ash", "2. Bees", "3. Cold", "", "d2 Smells", "1. Salt", "2. Smoke");

  test("every table on a page is offered under its title", async () => {
    expect((await readSource(page)).lists.map((list) => list.title)).toEqual(["Omens", "Smells"]);
    expect(rowsOf(await read(page, "table", { table: 1 }))).toEqual(["1 Salt", "2 Smoke"]);
  });

  test("another die is checked against the rows", async () => {
    const table = await read(page, "table", { table: 0, formula: "2d2" });
    expect([table.formula, problemsOf(table)]).toEqual(["2d2", ["unreachable@2", "gap@4"]]);
  });

  test("columns take the roles that they are given", async () => {
    const table = await read("1\tAsh\tgrey\n2\tBees\tgold", "table", { columns: ["roll", "ignore", "description"] });
    expect(rowsOf(table)).toEqual(["1 grey", "2 gold"]);
  });
});

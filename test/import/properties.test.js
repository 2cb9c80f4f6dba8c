import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { toCsv, toMarkdown } from "../../src/import/export.ts";
import { interpret, readSource, Refusal, ROLES } from "../../src/import/read.ts";
import { toEssence } from "../../src/import/scaling.ts";
import { file, read, withoutPlaces, workbook } from "./support.js";

const PIECES = [
  ..." \n\t,;|\"'*_`#<>[]{}()\\&=+-–@:.~%é×😀".match(/./gsu),
  ..."\n\n|1|2|00|3-5|12+|d6|Ash|bees fly|Name|Roll|Level 2|Range: | ### |**|---|1. |2. ".split("|"),
  ..."<b> <br> &amp; <table> <tr> <td> </td> </table> <ol> <li> <h2> </p> http://a.example".split(" "),
];
const soup = (maxLength) =>
  fc.array(fc.constantFrom(...PIECES), { maxLength, size: "max" }).map((pieces) => pieces.join(""));
const check = (numRuns, ...property) => fc.assert(fc.asyncProperty(...property), { seed: 6, numRuns });

describe.each([
  ["csv", toCsv],
  ["md", toMarkdown],
])("%s imports back unchanged", (extension, write) => {
  const text = soup(8).map((each) => each.trim());
  const name = text.filter(Boolean);
  const back = (list, kind) => read(file(`${list.name}.${extension}`, write(list, kind)), kind);

  test("spells", () => {
    const fields = {
      name: name.map((each) => `${each}x`),
      description: text,
      level: fc.nat(9),
      reach: name,
      duration: name,
    };
    const spells = fc.array(fc.record(fields, { requiredKeys: ["name", "description"], noNullPrototype: true }), {
      minLength: 1,
    });
    return check(300, spells, async (entries) => {
      const reading = await back({ name: "My *book*", entries }, "spells");
      expect([reading.name, withoutPlaces(reading)]).toEqual(["My *book*", entries]);
    });
  });

  test("tables", () => {
    const range = fc.tuple(fc.integer({ min: -3, max: 99 }), fc.nat(5)).map(([low, more]) => [low, low + more]);
    const rows = fc.array(fc.record({ range, name: text, description: name }), { minLength: 1 });
    return check(300, fc.constantFrom("1d100", "2d6 + @luck", "1d6*10+1d6"), rows, async (formula, entries) => {
      const reading = await back({ name: "d6 Omens", formula, entries }, "table");
      expect([reading.name, reading.formula, withoutPlaces(reading)]).toEqual(["d6 Omens", formula, entries]);
    });
  });
});

test("no exported cell can run as a formula or turn into a date", () => {
  const entries = [
    { range: [1, 2], name: "=1+1", description: "@SUM(A1)" },
    { range: [3, 3], name: "-2 HP", description: "+1" },
  ];
  expect(toCsv({ name: "A", formula: "1d3", entries }, "table")).toBe(
    "\uFEFFRoll (1d3),Name,Description\r\n1–2,'=1+1,'@SUM(A1)\r\n3,'-2 HP,'+1\r\n",
  );
});

test("each line of a page is in the list that is read, in another list, or reported", () => {
  const line = fc.constantFrom(
    "",
    "",
    "1. @",
    "2. @ falls.",
    "3 @",
    "- @",
    "@: it stings.",
    "@",
    "It was @ then, and cold.",
    "and @ too",
    "Range: @",
    "4\t@",
    "| 5 | @ |",
  );
  return check(
    1500,
    fc.array(line, { minLength: 3, maxLength: 14, size: "max" }),
    fc.constantFrom("spells", "table"),
    async (forms, kind) => {
      const word = (index) => `Qu${String.fromCharCode(97 + index)}x`;
      const source = await readSource(forms.map((form, index) => form.replace("@", word(index))).join("\n")).catch(
        () => null,
      );
      const reading =
        source &&
        (await Promise.resolve()
          .then(() => interpret(source, kind))
          .catch(() => null));
      if (!reading) return;
      const { entries, problems, choices } = reading;
      const lists = choices.map((index) => source.lists[index]);
      const isTold = (number) =>
        problems.some(
          ({ place, data }) => place && number >= place.number && number <= (Number(data.last) || place.number),
        );
      const others = problems.some(({ key }) => /otherLists|unusedColumn/.test(key))
        ? lists.map((list) => [list.rows, list.problems])
        : [];
      const shown = JSON.stringify([entries, others, lists.map(({ title, header }) => [title, header])]);
      // A row that is reported takes its other lines with it.
      const reported = JSON.stringify(source.lists[reading.table].rows.filter(({ place }) => isTold(place.number)));
      expect(
        forms.filter((form, index) => form && !(shown + reported).includes(word(index)) && !isTold(index + 1)),
      ).toEqual([]);
    },
  );
});

describe("any input is read or refused", () => {
  /** The entries that are unsound. Any error but a refusal is thrown. */
  async function faultsIn(input, columns) {
    const isSound = {
      table: ({ range: [low, high] }) => Number.isInteger(low) && Number.isInteger(high) && low <= high,
      spells: ({ name }) => name !== "",
    };
    try {
      const source = await readSource(input);
      const corrections = source.lists.flatMap((_, table) => [{ table }, { table, columns }]);
      return corrections.flatMap((each) =>
        Object.keys(isSound).flatMap((kind) =>
          interpret(source, kind, each).entries.filter((entry) => !isSound[kind](entry)),
        ),
      );
    } catch (error) {
      if (error instanceof Refusal) return [];
      throw error;
    }
  }
  const roles = fc.array(fc.constantFrom(...ROLES));

  test("text", () =>
    check(2000, soup(80), fc.constantFrom("txt", "md", "csv", "html"), roles, async (text, extension, columns) => {
      toEssence(text);
      expect(await faultsIn(file(`a.${extension}`, text), columns)).toEqual([]);
    }));

  test("JSON", () => {
    const key = fc.constantFrom(
      "name",
      "type",
      "system",
      "results",
      "range",
      "text",
      "formula",
      "items",
      "description",
      "level",
      "toString",
    );
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 4 },
        fc.oneof(soup(3), fc.jsonValue({ maxDepth: 0 })),
        fc.array(tie("value"), { maxLength: 3 }),
        fc.dictionary(key, tie("value")),
      ),
    }));
    const table = fc.record({
      formula: soup(3),
      results: fc.array(fc.record({ range: value, text: value, weight: value })),
    });
    return check(1000, fc.oneof(value, table), roles, async (json, columns) => {
      expect(await faultsIn(file("a.json", JSON.stringify(json)), columns)).toEqual([]);
    });
  });

  test("a damaged workbook", () => {
    const bytes = workbook({
      A: [
        [1, "Ash"],
        [2, "Bees"],
      ],
    });
    return check(200, fc.nat(bytes.length - 1), fc.nat(255), async (at, byte) => {
      expect(await faultsIn(file("a.xlsx", bytes.with(at, byte)))).toEqual([]);
    });
  });
});

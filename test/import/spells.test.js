import { describe, expect, test } from "vitest";
import { file, lines, problemsOf, read, workbook } from "./support.js";

const SPELLS = [
  {
    name: "Moth Lamp",
    description: "A small light follows you, humming.",
    level: 1,
    reach: "30 ft",
    duration: "1 hour",
  },
  { name: "Salt Ward", description: "No ghost crosses the line.", level: 1, reach: "Touch", duration: "1 day" },
  {
    name: "Word of Rust",
    description: "Iron flakes away. Gold is safe.",
    level: 2,
    reach: "60 ft",
    duration: "Instant",
  },
];
const each = (format, separator = "\n", spells = SPELLS) => spells.map(format).join(separator);
const byLevel = (heading, format, separator = "\n") =>
  [1, 2]
    .map(
      (level) =>
        heading(level) +
        separator +
        each(
          format,
          separator,
          SPELLS.filter((spell) => spell.level === level),
        ),
    )
    .join(separator);
const ordinal = (level) => ["1st", "2nd"][level - 1];
const item = (spell, key = "system") => ({
  _id: spell.name,
  name: spell.name,
  type: "spell",
  [key]: {
    description: { value: `<p>${spell.description}</p>` },
    level: spell.level,
    range: spell.reach,
    duration: { value: spell.duration },
  },
});

/** The chosen fields of each spell, followed by any problems. */
async function fieldsOf(input, fields) {
  const reading = await read(input, "spells");
  return [...pick(reading.entries, fields), ...problemsOf(reading)];
}
const pick = (spells, fields) => spells.map((spell) => fields.map((field) => spell[field]));

describe("names and effects", () => {
  test.each(
    Object.entries({
      "two columns": file(
        "a.csv",
        each((s) => `${s.name},"${s.description}"`),
      ),
      "the effect first": file("a.csv", `DESC.;Spell Name\n${each((s) => `${s.description};${s.name}`)}`),
      "a numbered table with a blank header": `| | | |\n|-|-|-|\n${each((s, i) => `| **${i + 1}** | **${s.name}** | _${s.description}_ |`)}`,
      "one column for both": `| d3 | Spell |\n|-|-|\n${each((s, i) => `| ${i + 1} | **${s.name}.** ${s.description} |`)}`,
      colons: each((s) => `${s.name}: ${s.description}`),
      dashes: each((s) => `${s.name} — ${s.description}`, "\n\n"),
      "numbered lines": each((s, i) => `${i + 1}. ${s.name}: ${s.description}`),
      "numbered lines run together": each((s, i) => `${i + 1}. ${s.name}: ${s.description}`, " "),
      "wrapped lines": `Spells\n${each((s) => `${s.name}: ${s.description.replace(/ (?=follows|the|away)/, "\n")}`)}`,
      "bold names": each((s) => `- **${s.name}** ${s.description}`),
      "names over their text": each((s) => `${s.name}\n${s.description}`, "\n\n"),
      "names over their text, unspaced": each((s) => `${s.name}\n${s.description}`),
      headings: `# Spells\n\nPick two.\n\n${each((s) => `## ${s.name}\n\n${s.description}`, "\n\n")}`,
      "a definition list": `<dl>${each((s) => `<dt>${s.name}</dt><dd>${s.description}</dd>`)}</dl>`,
      "an HTML list": `<ul>${each((s) => `<li><strong>${s.name}</strong> ${s.description}</li>`)}</ul>`,
      "a JSON map": JSON.stringify(Object.fromEntries(SPELLS.map((s) => [s.name, s.description]))),
    }),
  )("%s", async (_, input) => {
    const fields = ["name", "description"];
    expect(await fieldsOf(input, fields)).toEqual(pick(SPELLS, fields));
  });
});

describe("levels", () => {
  test.each(
    Object.entries({
      "a column without a header": each((s) => `${s.name}\t${s.level}\t${s.description}`),
      "bare numbers in bold": byLevel(
        (level) => `**${level}**`,
        (s) => `* **${s.name} :** ${s.description}`,
        "\n\n",
      ),
      "plain headings": byLevel(
        (level) => `${ordinal(level)} Level Spells`,
        (s) => `${s.name}: ${s.description}`,
      ),
      "headings in words": byLevel(
        (level) => `## Level ${["One", "Two"][level - 1]}`,
        (s) => `### ${s.name}\n${s.description}`,
      ),
      "numbered lists": byLevel(
        (level) => `Level ${level}`,
        (s, i) => `${i + 1}. ${s.name} - ${s.description}`,
      ),
      "rows of a sheet": `Spell\tEffect\n${byLevel(
        (level) => `Level ${level}\t`,
        (s) => `${s.name}\t${s.description}`,
      )}`,
      "a table for each": byLevel(
        (level) => `\n## Tier ${level}\n|Name|Effect|\n|-|-|`,
        (s) => `|${s.name}|${s.description}|`,
      ),
      "a sheet for each": file(
        "a.xlsx",
        workbook(
          Object.fromEntries(
            [1, 2].map((level) => [
              `Level ${level}`,
              [["Name", "Effect"], ...SPELLS.filter((s) => s.level === level).map((s) => [s.name, s.description])],
            ]),
          ),
        ),
      ),
      "after the name": each((s) => `${s.name} (Level ${s.level}): ${s.description}`),
    }),
  )("%s", async (_, input) => {
    const fields = ["name", "description", "level"];
    expect(await fieldsOf(input, fields)).toEqual(pick(SPELLS, fields));
  });
});

describe("ranges and durations", () => {
  test.each(
    Object.entries({
      columns: file(
        "a.tsv",
        `My spells\n\nspell\tLvl\tRng\tDur.\tEffect\n${each((s) => [s.name, s.level, s.reach, s.duration, s.description].join("\t"))}`,
      ),
      "stat lines under a name": each((s) =>
        lines(s.name, `Spell Level: ${s.level}`, `Range: ${s.reach}`, `Duration: ${s.duration}`, s.description),
      ),
      "stat lines under level headings": byLevel(
        (level) => `${ordinal(level)} Level Spells`,
        (s) => lines(s.name, `Duration: ${s.duration}`, `Range: ${s.reach}`, s.description),
      ),
      "stat lines under a heading": each(
        (s) =>
          `### ${s.name}\n\n**Level:** ${s.level}  \n**Range:** ${s.reach}  \n**Duration**: ${s.duration}\n\n${s.description}`,
        "\n\n",
      ),
      "stats in bullets": each(
        (s) =>
          `#### ${s.name}\n- Level: ${s.level}\n- Range: ${s.reach}\n- Duration: ${s.duration}\n\n${s.description}`,
        "\n\n",
      ),
      "stats on one line": each(
        (s) => `${s.name}\nLevel: ${s.level}, Range: ${s.reach}, Duration: ${s.duration}\n${s.description}`,
        "\n\n",
      ),
      "stats beside the name": each(
        (s) => `${s.name} Range: ${s.reach}\nLevel: ${s.level} Duration: ${s.duration}\n${s.description}`,
        "\n\n",
      ),
      "terse stats": byLevel(
        (level) => `Level ${level}`,
        (s, i) => `${i + 1}. ${s.name}\nR: ${s.reach} D: ${s.duration}\n${s.description}`,
      ),
      HTML: each(
        (s) =>
          `<h2>${s.name}</h2><p><b>Level:</b> ${s.level}<br><b>Range</b> ${s.reach}<br><b>Duration:</b> ${s.duration}</p><p>${s.description}</p>`,
      ),
      "Foundry items": JSON.stringify(SPELLS.map((s) => item(s))),
      "an older Foundry pack": file(
        "a.db",
        lines(
          each((s) => JSON.stringify(item(s, "data"))),
          '{"_id":"x","name":"X","type":"spell","data":{}}',
          '{"$$deleted":true,"_id":"x"}',
        ),
      ),
      "a compendium dump": JSON.stringify({
        metadata: { label: "Book" },
        items: SPELLS.map((s) => item(s)),
        folders: [{ _id: "f", name: "F", type: "Item", sort: 0 }],
      }),
      "JSON records": JSON.stringify({
        spells: SPELLS.map((s) => ({
          name: s.name,
          desc: [s.description],
          level: s.level,
          range: s.reach,
          duration: s.duration,
        })),
      }),
    }),
  )("%s", async (_, input) => {
    const fields = ["name", "description", "level", "reach", "duration"];
    expect(await fieldsOf(input, fields)).toEqual(pick(SPELLS, fields));
  });
});

test("a subtitle gives the level, and other stats stay in the description", async () => {
  const { entries } = await read(
    each((s) =>
      lines(s.name, `${ordinal(s.level)}-level illusion`, "Casting Time: 1 action", `Range: ${s.reach}`, s.description),
    ),
    "spells",
  );
  expect(entries[2]).toMatchObject({
    name: "Word of Rust",
    level: 2,
    reach: "60 ft",
    description: lines("2nd-level illusion", "Casting Time: 1 action", SPELLS[2].description),
  });
});

test("a known extra column joins the description, and an unknown one is reported", async () => {
  const reading = await read("Name\tSchool\tEffect\tPage\nMoth Lamp\tLight\tIt hums.\t12", "spells");
  expect([reading.entries[0].description, problemsOf(reading)]).toEqual(["It hums.\nSchool: Light", ["unusedColumn"]]);
});

test("an actor gives its spells, and its other items are reported", async () => {
  const actor = {
    name: "Ysolde",
    type: "character",
    system: {},
    items: [{ name: "Rope", type: "gear", system: {} }, item(SPELLS[0])],
  };
  const reading = await read(JSON.stringify(actor), "spells");
  expect([reading.entries.map((spell) => spell.name), problemsOf(reading)]).toEqual([
    ["Moth Lamp"],
    ["notSpellItem@1"],
  ]);
});

test("duplicates are kept, and they and incomplete rows are reported", async () => {
  const reading = await read("Name\tEffect\nAsh\tIt falls.\nash\tIt burns.\n\tIt stings.\nCold\t", "spells");
  expect([reading.entries.length, problemsOf(reading)]).toEqual([3, ["duplicate@3", "noName@4", "noDescription@5"]]);
});

test("a broken line of a pack is reported", async () => {
  const pack = lines(JSON.stringify(item(SPELLS[0])), '{"name": "Sa', JSON.stringify(item(SPELLS[2])));
  expect(problemsOf(await read(pack, "spells"))).toEqual(["brokenLine@2"]);
});

test("a level that is no number is reported", async () => {
  const reading = await read("```csv\nName,Level,Effect\nAsh,#DIV/0!,It falls.\nBees,II,They sting.\n```", "spells");
  expect([reading.entries.map((spell) => spell.level), problemsOf(reading)]).toEqual([[undefined, 2], ["badLevel@3"]]);
});

test("a line that a narrow column broke starts no entry, whatever it begins with", async () => {
  const copied = lines(
    "Moth Lamp: A small light follows you about for",
    "1 hour, humming as it goes. It is put out by the",
    "Warden. Rain does it no harm, and nor does wind",
    "or the cold.",
    "Salt Ward: No ghost crosses the line while you",
    "chant, unless it has been dead for more than",
    "100 Years. Its bearer may hold it up for a day.",
    "Word of Rust: Iron flakes away.",
  );
  const reading = await read(copied, "spells");
  expect(reading.entries.map(({ name, description }) => `${name}: ${description}`)).toEqual(
    copied.replaceAll("\n", " ").split(/ (?=Salt|Word)/),
  );
  expect(problemsOf(reading)).toEqual([]);
});

test("names with only a space after them are guessed, and the GM is told", async () => {
  const reading = await read(
    each((s, index) => `${index + 1} ${s.name} ${s.description}`),
    "spells",
  );
  expect([reading.entries.map((spell) => spell.name), problemsOf(reading)]).toEqual([
    SPELLS.map((spell) => spell.name),
    ["guessedNames"],
  ]);
});

test("a bold word at the start of an item's description stays as it is", async () => {
  const spell = item({ name: "Hush", description: "<strong>Level</strong> creatures fall silent." });
  expect((await read(JSON.stringify(spell), "spells")).entries[0].description).toBe("Level creatures fall silent.");
});

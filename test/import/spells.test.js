import { describe, expect, test } from "vitest";
import { file, lines, problemsOf, read, workbook, wrapped } from "./support.js";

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
      "names run together": each((s) => `${s.name}: ${s.description}`, " "),
      "bold names": each((s) => `- **${s.name}** ${s.description}`),
      "names over their text": each((s) => `${s.name}\n${s.description}`, "\n\n"),
      "names over their text, unspaced": each((s) => `${s.name}\n${s.description}`),
      headings: `# Spells\n\n${each((s) => `## ${s.name}\n\n${s.description}`, "\n\n")}`,
      "a definition list": `<dl>${each((s) => `<dt>${s.name}</dt><dd>${s.description}</dd>`)}</dl>`,
      "an HTML list": `<ul>${each((s) => `<li><strong>${s.name}</strong> ${s.description}</li>`)}</ul>`,
      "a word processor's copy": `<meta charset="utf-8"><b style="font-weight:normal">${each((s) => `<p><span style="font-weight:700">${s.name}</span> ${s.description}</p>`)}</b>`,
      "italic names": each((s) => `<p><em>${s.name}</em> ${s.description}</p>`),
      "a check list": each((s) => `- [x] ${s.name} → ${s.description}`),
      "a Homebrewery page": each((s) => `## ${s.name}\n${s.description}\n\\page`),
      "two lists side by side": lines(
        "Spell\tEffect\tSpell\tEffect",
        `${SPELLS[0].name}\t${SPELLS[0].description}\t${SPELLS[2].name}\t${SPELLS[2].description}`,
        `${SPELLS[1].name}\t${SPELLS[1].description}`,
      ),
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
      "after the name in a heading": each((s) => `### ${s.name} (level ${s.level})\n${s.description}`),
      "a merged first column": `Level\tSpell\tEffect\n${each((s, i) => `${i === 1 ? "" : s.level}\t${s.name}\t${s.description}`)}`,
      "a form": each((s) => lines(`Name: ${s.name}`, `Level: ${s.level}`, `Effect: ${s.description}`), "\n\n"),
      YAML: each((s) => lines(`- name: ${s.name}`, `  level: ${s.level}`, `  description: "${s.description}"`)),
      "a web service's answer": JSON.stringify({
        results: SPELLS.map((s) => ({
          name: s.name,
          desc: s.description,
          higher_level: "",
          range: s.reach,
          level: s.level,
        })),
      }),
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
      "stats in nested bullets": `# Spells\n${each((s) => `- **${s.name}**\n  - Level: ${s.level}\n  - Range: ${s.reach}\n  - Duration: ${s.duration}\n  - ${s.description}`)}`,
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

test.each([
  ["after each level", "Level 1: Moth Lamp, Salt Ward\nLevel 2: Word of Rust, Hush"],
  ["under each level", "d2\tLevel 1\tLevel 2\n1\tMoth Lamp\tWord of Rust\n2\tSalt Ward\tHush"],
])("bare names %s keep it", async (_, input) => {
  const { entries } = await read(input, "spells");
  expect(entries.map(({ name, level }) => `${name} ${level}`)).toEqual([
    "Moth Lamp 1",
    "Salt Ward 1",
    "Word of Rust 2",
    "Hush 2",
  ]);
});

describe("a printed column", () => {
  const PRINTED = [
    ["Moth Lamp", "A pale light the size of a fist follows you for one hour. Moths gather to it, and so do bats."],
    ["Call of the Heron", "A heron arrives and answers one question about the water nearby"],
    ["Sunken Bell", "Every creature within earshot must Save or stand still to listen. The Undead kneel instead"],
    ["Leech Gift", "Move 1d6 HP to a Nearby Ally of your choice. Both of you are left with a small round scar."],
    ["Eel Skin", "Nothing can hold you"],
    ["Bog Step", "You walk on mud, peat and quicksand as if it were a paved road, and you leave no tracks."],
  ];
  const LAYOUTS = {
    "the name above": (name, text, width) => `${name}\n${wrapped(text, width)}`,
    "the name and level above": (name, text, width) => `${name} (Level 2)\n${wrapped(text, width)}`,
    "a dash after the name": (name, text, width) => wrapped(`${name} – ${text}`, width),
  };

  test.each(Object.entries(LAYOUTS))("with %s gives the same spells at any width", async (_, layout) => {
    for (let width = 30; width <= 100; width++) {
      const copied = PRINTED.map(([name, text]) => layout(name, text, width)).join("\n");
      expect([width, ...(await fieldsOf(copied, ["name", "description"]))]).toEqual([width, ...PRINTED]);
    }
  });

  test("with a stop after the name gives each spell, or reports the line that may have been one", async () => {
    for (let width = 30; width <= 100; width++) {
      const { entries, problems } = await read(
        PRINTED.map(([name, text]) => wrapped(`${name}. ${text}`, width)).join("\n"),
        "spells",
      );
      const names = [...entries.map(({ name }) => name), ...problems.map(({ data }) => data.text.split(".")[0])];
      expect([width, ...names.toSorted((a, b) => a.localeCompare(b))]).toEqual([
        width,
        ...PRINTED.map(([name]) => name).toSorted((a, b) => a.localeCompare(b)),
      ]);
    }
  });

  test("has its introduction and its page's footer reported", async () => {
    const [first, ...rest] = PRINTED.map(([name, text]) => `${name}\n${wrapped(text, 60)}`);
    const copied = lines("Spells of the Fen", "The witches teach these.", first, "14", "Fen Witches", ...rest);
    expect(await fieldsOf(copied, ["name", "description"])).toEqual([
      ...PRINTED,
      "skipped@2",
      "skipped@6",
      "skipped@7",
    ]);
  });
});

test("a spell without the stat lines that the others have is reported", async () => {
  const input = lines("Ash", "Range: 5 ft", "It falls.", "Bees", "They sting.", "Cold", "Range: Touch", "It bites.");
  expect(problemsOf(await read(input, "spells"))).toEqual(["joined@4"]);
});

test("a name inside another spell's line is reported", async () => {
  const input = lines("Ash: It falls. Big Bees: They sting.", "Cold: It bites. Note: not you.");
  expect(problemsOf(await read(input, "spells"))).toEqual(["inside@1"]);
});

test("a sheet's total is no spell, and a rising cost is no roll", async () => {
  const sheet = file("a.csv", "Spell,Effect,Cost\nAsh,It falls.,10\nBees,They sting.,20\nTotal,,30");
  expect(await fieldsOf(sheet, ["description"])).toEqual([
    ["It falls.\nCost: 10"],
    ["They sting.\nCost: 20"],
    "total@4",
  ]);
});

import { expect, test } from "vitest";
import { file, lines, problemsOf, read } from "./support.js";

const namesOf = ({ entries }) => entries.map(({ name }) => name);
const STATS = ["School illusion; Level bard 2, witch 3", "Casting Time 1 round", "Range 30 ft.", "Duration 1 hour"];

test.each([
  ["text", (name) => lines(name, ...STATS, "Target glows green and is followed by", "moths.")],
  [
    "text with dividers",
    (name) =>
      lines(name, ...STATS.toSpliced(1, 0, "CASTING"), "DESCRIPTION", "Target glows green and is followed by moths."),
  ],
  [
    "HTML",
    (name) =>
      `<h2>${name}</h2><p>${STATS.join("<br>").replace(/School|Level|Casting Time|Range|Duration/g, "<b>$&</b>")}<p>Target glows green and is followed by moths.</p>`,
  ],
])("labels without colons in %s", async (_, block) => {
  const names = ["Moth Lamp", "Target Lock"];
  const spells = await read(lines(...names.map(block)), "spells");
  const description = lines(
    "School: illusion; Level: bard 2, witch 3",
    "Casting Time: 1 round",
    "Target glows green and is followed by moths.",
  );
  const stats = { level: 2, reach: "30 ft.", duration: "1 hour", description };
  expect([spells.entries, problemsOf(spells)]).toMatchObject([names.map((name) => ({ name, ...stats })), []]);
});

test.each([
  ["Osric's Lantern of", "Osric's Lantern of Many Moths", []],
  ["Osric's Marvellous", "Many Moths", ["halfName@4"]],
])("a name wrapped after “%s”", async (half, name, problems) => {
  const spells = await read(
    lines("Bog Step", "Range: self", "Dry feet.", half, "Many Moths", "Range: touch", "A light."),
    "spells",
  );
  expect([namesOf(spells), problemsOf(spells)]).toEqual([["Bog Step", name], problems]);
});

test("a blog's footer holds no spells", async () => {
  const names = ["Moth Lamp", "Bog Step", "Ash Fall"];
  const page = [...names, "Related Posts", "2 Comments"].map((name) => `<h3>${name}</h3><p>Some words follow.</p>`);
  const spells = await read(lines(...page), "spells");
  expect([namesOf(spells), problemsOf(spells)]).toEqual([names, expect.arrayContaining(["skipped@4"])]);
});

test("level tables with different columns are one list", async () => {
  const first = "# Level 1\n|Spell|Effect|\n|-|-|\n|Moth Lamp|A light.|";
  const second = "# Level 2\n|Name|Duration|Description|\n|-|-|-|\n|Bog Step|a day|Dry feet.|";
  expect((await read(lines(first, second), "spells")).entries).toMatchObject([
    { name: "Moth Lamp", level: 1, description: "A light." },
    { name: "Bog Step", level: 2, duration: "a day", description: "Dry feet." },
  ]);
});

test("a note with stats in its front matter is one spell", async () => {
  const note = file("Moth Lamp.md", lines("--- ", "level: 2", 'duration: "1 hour"', "tags: [x]", "---", "A light."));
  const { entries } = await read(note, "spells");
  expect(entries).toMatchObject([{ name: "Moth Lamp", level: 2, duration: "1 hour", description: "A light." }]);
});

test("stats in brackets end a name", async () => {
  const { entries } = await read("Moth Lamp (L1, touch) A light shines.\nBog Step (L2, self) Your feet dry.", "spells");
  expect(entries).toMatchObject([
    { name: "Moth Lamp", level: 1 },
    { name: "Bog Step", level: 2, description: "(L2, self) Your feet dry." },
  ]);
});

test("a stat that may be a spell is reported", async () => {
  const spells = await read("Moth Lamp: A light.\nTarget: Arrows seek one foe.\nBog Step: Dry feet.", "spells");
  expect(problemsOf(spells)).toEqual(["joined@2"]);
});

test("JSON keeps typed units and the kind of a roll", async () => {
  const range = { type: "point", distance: { type: "feet", amount: 15 } };
  const spell = (name) => ({ name, range, duration: [{ type: "instant" }], text: "Make a [[/save wis 12]]." });
  const { entries } = await read(JSON.stringify([spell("Moth Lamp"), spell("Bog Step")]), "spells");
  expect(entries[0]).toMatchObject({ reach: "15 feet", duration: "instant", description: "Make a wis 12 save." });
});

test("a list with a level in its front matter is still a list", async () => {
  const note = file("a.md", lines("---", "level: 2", "---", "- Moth Lamp: A light.", "- Bog Step: Dry feet."));
  expect(namesOf(await read(note, "spells"))).toEqual(["Moth Lamp", "Bog Step"]);
});

// What the scenarios of Wild Magic, crashes and table rows share.
import { readdirSync } from "node:fs";
import { button, click, lastCard, loadDice, makeActor, openSheet, textOf, withActor } from "./table.js";

export const TABLE_KEYS = readdirSync(new URL("../../packs/tables", import.meta.url)).map((file) =>
  file.replace(".yaml", ""),
);

/** Faces for Mira's four dice of Essence. */
export const SUCCESS = [5, 3, 2, 2];
export const FAILURE = [4, 3, 2, 2];
export const FUMBLE = [1, 1, 3, 2];

export const MIRA = {
  name: "Mira",
  owner: "player1",
  attributes: { might: 2, mobility: 2, insight: 2, grit: 2, essence: 4 },
  system: { casts: { max: 5 } },
};

/** Seats Mira at player1's open sheet. `roll` clicks a button on it with loaded dice, all of which must be used. */
export async function seatMira({ world, gm, player1 }, items, more = {}) {
  await makeActor(world, gm, { ...MIRA, items, ...more });
  const sheet = await openSheet(player1, "Mira");
  const roll = async (name, ...faces) => {
    await rolling(player1, faces, () => click(world, sheet, name));
    return lastCard(player1);
  };
  const cast = async (spell, ...faces) => {
    await button(sheet, /^Spells$/).click();
    return roll(new RegExp(`^${spell}`), ...faces);
  };
  return { sheet, roll, cast };
}

export async function rolling(page, faces, action) {
  await loadDice(page, faces.flat());
  await action();
  const left = await page.evaluate(() => window.host.diceLeft());
  if (left.length) throw new Error(`These faces were never rolled: ${left.join(" ")}`);
}

export const editItems = (gm, name, system) =>
  withActor(
    gm,
    name,
    async (actor, changes) => {
      for (const [item, data] of Object.entries(changes)) await actor.items.getName(item).update({ system: data });
    },
    system,
  );

export const giveGear = (gm, name, item, system) =>
  withActor(gm, name, async (actor, data) => !!(await actor.createEmbeddedDocuments("Item", [data])), {
    name: item,
    type: "gear",
    system,
  });

export const castsUsed = (page, name = "Mira") => withActor(page, name, (actor) => actor.system.casts.used);

/** The names of the rows that a card shows. */
export const rowsOn = (card) => card.locator(".bb-draw-name").allInnerTexts();

export const spellOn = (card) => textOf(card.locator(".bb-parts > .bb-text"));

/** Makes a world table on which every row comes up at once, and gives its UUID. Each row is [name, text, data]. */
export const makeTable = (gm, name, rows) =>
  gm.evaluate(
    async (wanted) => {
      const results = wanted.rows.map(([name, description, row = {}]) => ({
        name,
        description,
        range: [1, 1],
        flags: { "barebones-rpg": { row } },
      }));
      return (await RollTable.create({ name: wanted.name, formula: "1", results })).uuid;
    },
    { name, rows },
  );

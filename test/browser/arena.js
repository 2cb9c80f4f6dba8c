// The cast of the combat scenarios, and the moves that they share.
import { button, click, loadDice, makeActor, newestCard, openSheet, target } from "./table.js";

export const BORIN = {
  name: "Borin",
  owner: "player1",
  attributes: { might: 3, mobility: 2, insight: 1, grit: 2 },
  items: ["Sword", "Leather", "Shield"],
};
export const WREN = {
  name: "Wren",
  owner: "player2",
  attributes: { might: 1, mobility: 3, insight: 2, grit: 1 },
  items: ["Dagger", "Spear", "Medical Kit"],
};
export const ORCS = ["Orc 1", "Orc 2", "Orc 3"];

/** Borin (12 HP) and Wren (11 HP) against three unlinked tokens of an orc with 9 HP, d4 armour and Might 2. */
export async function setStage({ world, gm }, { borin, wren, orc } = {}) {
  await makeActor(world, gm, { ...BORIN, ...borin });
  await makeActor(world, gm, { ...WREN, ...wren });
  const system = { hp: { value: 9, max: 9 }, armor: { die: 4 } };
  const attributes = { might: 2, mobility: 1, insight: 1 };
  await makeActor(world, gm, { name: "Orc", attributes, system, items: ["Mace"], tokens: ORCS, ...orc });
}

/** Opens a sheet alone, so that no other lies over its buttons. */
export async function onlySheet(page, name) {
  await page.evaluate(async () => {
    for (const app of foundry.applications.instances.values())
      if (app.options.classes.includes("bb-sheet")) await app.close();
  });
  return openSheet(page, name);
}

/** Clicks a button of an actor's sheet with these targets and dice, and gives the newest card. */
export async function act({ world }, page, name, label, { targets = [], dice = [] } = {}) {
  const sheet = await onlySheet(page, name);
  await target(page, targets);
  await loadDice(page, dice);
  await click(world, sheet, label);
  return newestCard(page);
}

/** Clicks the newest button of this name in the chat log with these dice, and gives the newest card. */
export async function answer({ world }, page, label, dice = []) {
  await loadDice(page, dice);
  await button(page.locator(".chat-log"), label).last().click();
  await world.idle();
  return newestCard(page);
}

export async function tracker({ world }, page, label, dice = []) {
  await loadDice(page, dice);
  await page.locator("#sidebar-tabs [data-tab=combat]").click();
  await click(world, page.locator("#combat"), label);
}

export const order = (page) => page.locator("#combat li.combatant .name").allTextContents();

export async function enlist({ world, gm }, names) {
  await gm.evaluate((list) => window.host.addToCombat(list).then(() => null), names);
  await world.idle();
}

import { expect, test } from "vitest";
import { seedDice } from "../simulation/moves.js";
import { fillIn, openParty } from "./party-table.js";
import { button, click, closeWindows, CORES, hp, lastCard, loadDice, newestCard } from "./table.js";
import { table, textOf, withActor } from "./table.js";

const FOE = "Goblin Scavenger";
const many = (face) => Array.from({ length: 12 }, () => face);

// Only the dice are loaded, and windows swept aside. All else is a click or a drag.
test.for(CORES)("an empty world gets a party, a check, a fight and a rest, on core %i", async (core, context) => {
  const { world, gm } = await table(context, core, ["gm"], { firstLaunch: true });
  const [board, chat] = [gm.locator("#board"), gm.locator(".chat-log")];
  const tab = (name) => gm.locator(`#sidebar-tabs [data-tab=${name}]`).click();
  async function place(entry) {
    await entry.dragTo(board.locator("h2"));
    await world.idle();
  }

  await gm.evaluate(seedDice, 7);
  for (let made = 0; made < 4; made++) {
    await click(world, gm, "New character");
    await click(world, gm.locator(".bb-outfit"), "Random character");
    await closeWindows(gm);
  }
  const names = await gm.evaluate(() => game.actors.map(({ name }) => name));
  const isEquipped = ({ itemTypes, system }) =>
    itemTypes.weapon.some((weapon) => weapon.system.equipped) && itemTypes.gear.length > 0 && !system.encumbered;
  expect(await Promise.all(names.map((name) => withActor(gm, name, isEquipped)))).toEqual([true, true, true, true]);

  await click(world, await openParty(world, gm), "Ask for a check");
  await fillIn(world, gm, { attribute: "Insight" });
  const request = await newestCard(gm);
  for (const face of [5, 5, 5, 3]) {
    await loadDice(gm, many(face));
    await button(request, /: Roll$/)
      .first()
      .click();
    await world.idle();
  }
  expect((await textOf(request)).match(/Success|Failure/gi)).toEqual(["Success", "Success", "Success", "Failure"]);
  await closeWindows(gm);

  const [hero] = names;
  await place(gm.locator(`#actors [data-entry-id="${await gm.evaluate(() => game.actors.contents[0].id)}"]`));
  await tab("compendium");
  await click(world, gm.locator("#compendium"), /Bestiary/);
  await place(gm.locator(".application li.entry", { hasText: FOE }));
  await gm.locator(".application:has(li.entry) [data-action=close]").click();
  for (const name of [hero, FOE]) await click(world, board, `Combat: ${name}`);
  await tab("combat");
  await click(world, gm.locator("#combat"), "Begin combat");

  async function strike(attacker, defender, dice = []) {
    await click(world, board, `Target ${defender}`);
    await board.getByRole("button", { name: attacker, exact: true }).click();
    await loadDice(gm, dice);
    await gm.locator(".bb-sheet [data-command=attack]").first().click();
    await world.idle();
    await closeWindows(gm);
    await click(world, board, `Target ${defender}`);
  }
  const whole = await hp(gm, hero);
  await strike(FOE, hero);
  await loadDice(gm, many(1));
  await click(world, chat, /: Dodge$/);
  const wounded = await hp(gm, hero);
  expect(wounded).toBeLessThan(whole);
  for (let blow = 0; blow < 3 && (await hp(gm, FOE)); blow++) await strike(hero, FOE, many(6));
  expect(await gm.locator("#combat li.defeated .name").allTextContents()).toEqual([FOE]);
  await click(world, gm.locator("#combat"), "End combat");
  await click(world, gm.locator("dialog"), /Yes/);

  await tab("actors");
  await loadDice(gm, []);
  await click(world, await openParty(world, gm), "Night");
  expect(await hp(gm, hero)).toBeGreaterThan(wounded);
  for (const name of names) expect(await textOf(lastCard(gm))).toContain(name);
});

import { expect, test } from "vitest";
import { setStage } from "./arena.js";
import { button, CORES, hp, loadDice, luck, statuses, table } from "./table.js";

const LONGEST_WALK = 150;

/** Presses Tab until the control has the focus, which must show, and then Enter. */
async function activate(world, control, dice = []) {
  const page = control.page();
  const handle = await control.elementHandle();
  const isReached = (element) => element === document.activeElement;
  for (let step = 0; step < LONGEST_WALK && !(await handle.evaluate(isReached)); step++)
    await page.keyboard.press("Tab");
  const isMarked = (element) => element.matches(":focus-visible") && getComputedStyle(element).outlineStyle !== "none";
  expect(await handle.evaluate(isMarked)).toBe(true);
  await loadDice(page, dice);
  await page.keyboard.press("Enter");
  await world.idle();
}

/** Stands for Foundry's own use of Tab, wherever it would strand the focus on one of our buttons. */
function takeTab() {
  window.addEventListener("keydown", (event) => {
    if (event.key === "Tab" && event.target.closest(".barebones")) event.preventDefault();
  });
}

test.for(CORES)("a whole fight is played by keyboard alone, on core %i", async (core, context) => {
  const at = await table(context, core);
  const { world, gm, player1 } = at;
  await setStage(at);
  for (const page of [gm, player1]) await page.evaluate(takeTab);
  const press = (scope, name, dice) => activate(world, button(scope, name).last(), dice);
  const [sheet, chat] = [(page) => page.locator(".bb-sheet"), (page) => page.locator(".chat-log")];

  for (const name of ["Borin", "Orc 1"]) await press(gm, `Combat: ${name}`);
  await activate(world, gm.locator("#sidebar-tabs [data-tab=combat]"));
  await press(gm, "Begin combat", [5]);

  await press(player1, "Target Orc 1");
  await press(player1.locator("#board"), /^Borin$/);
  await press(sheet(player1), /Sword: Close/, [2, 3, 3]);
  await press(chat(player1), /Reroll/, [5, 2, 3, 2]);
  expect([await hp(gm, "Orc 1"), await luck(gm, "Borin")]).toEqual([6, 2]);
  // The pressed button is gone, and the focus has stayed on its card.
  await expect.poll(() => player1.locator(".bb-card:focus-within").count()).toBe(1);
  await press(chat(player1), "Undo");
  expect([await hp(gm, "Orc 1"), await luck(gm, "Borin")]).toEqual([9, 3]);

  await press(gm, "Target Borin");
  await press(gm.locator("#board"), /^Orc 1$/);
  await press(sheet(gm), /Mace: Close/);
  await press(chat(player1), "Borin: Dodge", [2, 3, 1]);
  await press(chat(player1), /Burn Grit/);
  expect(await hp(gm, "Borin")).toBe(11);

  await press(sheet(player1), /^Damage$/);
  await player1.keyboard.press("ControlOrMeta+a");
  await player1.keyboard.type("11\n");
  await expect.poll(() => statuses(gm, "Borin")).toEqual(["dying"]);
  await press(gm, "Next round");
  await press(gm, "Next round");
  await press(chat(player1), "Borin: Saved by a Bone", [6]);
  await press(sheet(player1), /Sword: Close/, [6, 6, 6, 1]);
  expect([await statuses(gm, "Borin"), await statuses(gm, "Orc 1")]).toEqual([[], ["dead"]]);
});

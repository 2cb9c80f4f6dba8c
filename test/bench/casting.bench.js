// Spell Dice and the Casting Die: from a click to the card or dialog on the clicking player's page.
import { seatCaster } from "../browser/casters.js";
import { openWorld } from "../browser/harness.js";
import { button, closeWindows, loadDice, setSetting, update } from "../browser/table.js";

const RUNS = 9;
const TARGET = 100;

async function median(run) {
  const times = [];
  for (let turn = 0; turn < RUNS; turn++) times.push(await run());
  return times.sort((a, b) => a - b)[RUNS >> 1];
}

/** Runs in the page: clicks, and times how long one more `selector` takes to appear. */
function timeClick(element, { selector, shiftKey }) {
  const shown = () => document.querySelectorAll(selector).length;
  const [before, start] = [shown(), performance.now()];
  return new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (shown() <= before) return;
      watcher.disconnect();
      resolve(performance.now() - start);
    });
    watcher.observe(document.body, { childList: true, subtree: true });
    element.dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey }));
  });
}

export default async function measure() {
  const world = await openWorld({ core: 14 });
  const at = { world, gm: await world.join("gm"), player1: await world.join("player1") };
  const page = at.player1;
  const { sheet, ask } = await seatCaster(at, "spell-dice", 4);
  await button(sheet, /^Spells$/).click();
  const spell = button(sheet, /^Sleep/);
  const toCard = async (control, faces, selector = ".chat-log .bb-verdict") => {
    await loadDice(page, faces);
    const ms = await control.evaluate(timeClick, { selector });
    await world.idle();
    return ms;
  };
  const toDialog = async () => {
    const ms = await spell.evaluate(timeClick, { selector: ".bb-prompt .bb-odds", shiftKey: true });
    await world.idle();
    await page.keyboard.press("Escape");
    await world.idle();
    return ms;
  };
  const rows = [];
  const time = async (name, size, run) => rows.push({ name, size, ms: await median(run), target: TARGET });

  await time("Spell Dice: click to dialog", "6 dice", toDialog);
  await time("Spell Dice: click to card", "3 dice", async () =>
    toCard(button(await ask("Sleep"), "Roll 3d6"), [3, 4, 5]),
  );
  await update(at.gm, "Mira", { "system.attributes.essence.value": 28 });
  await world.idle();
  await time("Spell Dice: click to dialog", "30 dice", toDialog);
  await update(at.gm, "Mira", { "system.attributes.essence.value": 2 });
  await setSetting(at.gm, "casting", "casting-die");
  await world.idle();
  await time("Casting Die: click to dialog", "2d6", toDialog);
  await time("Casting Die: click to card", "2d6", () => toCard(spell, [5, 5]));
  await time("Casting Die: click to a row of Corruption", "2d6", async () => {
    await toCard(spell, [1, 2]);
    return toCard(button(page.locator(".chat-log"), /^Gain \d Corruption/).last(), [], ".chat-log .bb-draw");
  });
  await closeWindows(page);
  await world.close();
  return rows;
}

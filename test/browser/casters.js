// What the scenarios of Spell Dice and the Casting Die share.
import { rolling, seatMira } from "./surges.js";
import { button, click, lastCard, setSetting, withActor } from "./table.js";

/** Mira with Sleep, Leap and rations, at 12 HP, under a casting system. Dice given to any of these must all be used. */
export async function seatCaster(at, system, essence) {
  await setSetting(at.gm, "casting", system);
  const attributes = { grit: 2, essence };
  const mira = await seatMira(at, ["Sleep", "Leap", "Rations"], { attributes });
  const on = (page, faces, action) => rolling(page, faces, action).then(() => lastCard(page));
  return {
    ...mira,
    press: (name, ...faces) => on(at.player1, faces, () => click(at.world, lastCard(at.player1), name)),
    gmPress: (name, ...faces) => on(at.gm, faces, () => click(at.world, lastCard(at.gm), name)),
    confirm: (name, ...faces) => on(at.player1, faces, () => click(at.world, dialogOf(at.player1), name)),
    macro: (options, ...faces) => on(at.player1, faces, () => castByMacro(at, options)),
    /** Clicks a spell that opens a dialog. */
    async ask(spell, options) {
      await button(mira.sheet, /^Spells$/).click();
      await button(mira.sheet, new RegExp(`^${spell}`)).click(options);
      await dialogOf(at.player1).waitFor();
      return dialogOf(at.player1);
    },
  };
}

export const dialogOf = (page) => page.locator(".bb-prompt");

async function castByMacro({ world, player1 }, options) {
  const cast = async (actor, given) => !!(await game.barebones.cast(actor.items.getName("Sleep"), given));
  await withActor(player1, "Mira", cast, options);
  await world.idle();
}

/** An add-on's stored state. */
export const flags = (page, key, name = "Mira") =>
  withActor(page, name, (actor, wanted) => actor.flags["barebones-rpg"]?.[wanted] ?? {}, key);

/** Collects the system's hooks on a page, and gives a function that reads them and stops. */
export async function listen(page) {
  await page.evaluate(() => {
    window.heard = [];
    window.listeners = ["barebones.roll", "barebones.mishap"].map((hook) => [
      hook,
      Hooks.on(hook, (_actor, facts) => void window.heard.push(facts)),
    ]);
  });
  return () =>
    page.evaluate(() => {
      for (const [hook, id] of window.listeners) Hooks.off(hook, id);
      return window.heard;
    });
}

/** Types real dice into the window that asks for them. */
export async function typeDice(page, faces) {
  for (const [index, face] of faces.entries()) await page.getByLabel(`Die ${index + 1}`).fill(`${face}`);
  await page.keyboard.press("Enter");
}

// What the scenarios of the party, its rests and its habits share.
import { button, withActor } from "./table.js";

export const lastNotice = (page) => page.evaluate(() => window.host.notifications.at(-1)?.message);

export const carried = (page, name) =>
  withActor(page, name, (actor) =>
    actor.items.map((item) => `${item.name} ${item.system.quantity ?? ""}`.trim()).sort(),
  );

export const addEffect = (page, actor, name, timer) =>
  withActor(page, actor, async (each, data) => !!(await each.createEmbeddedDocuments("ActiveEffect", [data])), {
    name,
    flags: { "barebones-rpg": { timer } },
  });

export const timers = (page, name) =>
  withActor(page, name, (actor) =>
    Object.fromEntries(actor.effects.map((effect) => [effect.name, effect.flags["barebones-rpg"]?.timer?.left])),
  );

export async function openParty(world, gm) {
  await button(gm.locator("#actors"), "Party").click();
  await world.idle();
  return gm.locator("#bb-party");
}

/** Fills in the open dialog by the names of its controls, and confirms it. */
export async function fillIn(world, page, answers = {}) {
  const dialog = page.locator(".bb-prompt");
  for (const [name, value] of Object.entries(answers)) {
    const control = dialog.locator(`[name="${name}"]`);
    if (typeof value === "string") await control.selectOption({ label: value });
    else if (typeof value === "number") await control.fill(String(value));
    else await control.setChecked(value);
  }
  await dialog.locator("[data-action=ok]").click();
  await dialog.waitFor({ state: "detached" });
  await world.idle();
}

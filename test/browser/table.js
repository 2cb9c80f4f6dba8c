// What the scenarios share: seating people at a table, making actors, and finding things on the page.
import { openWorld } from "./harness.js";

export { CORES, loadDice, select, setMode, target } from "./harness.js";

/** Opens a world with a page for each user, and closes it when the test ends. */
export async function table({ onTestFinished }, core, users = ["gm", "player1"], options = {}) {
  const world = await openWorld({ core, users: options.users, data: options.data, firstLaunch: options.firstLaunch });
  onTestFinished(() => world.close());
  const pages = await Promise.all(users.map((user) => world.join(user, options)));
  return { world, ...Object.fromEntries(users.map((user, index) => [user, pages[index]])) };
}

/**
 * Makes an actor and, unless `tokens` is empty, puts it on the scene. `items` are names from the packs, and come
 * equipped. A character has `owner`; an actor without one is an NPC.
 */
export async function makeActor(world, gm, { name, owner, attributes = {}, items = [], system = {}, tokens = [name] }) {
  const ownership = owner ? { [world.userId(owner)]: 3 } : {};
  await gm.evaluate(
    async (wanted) => {
      const packs = ["weapons", "armor", "gear", "spells"].map((id) => game.packs.get(`barebones-rpg.${id}`));
      const stock = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
      const items = wanted.items.map((itemName, sort) => {
        const found = stock.find((item) => item.name === itemName);
        if (!found) throw new Error(`No pack holds ${itemName}`);
        return foundry.utils.mergeObject(found.toObject(), {
          sort,
          system: found.type === "spell" ? {} : { equipped: true },
        });
      });
      const attributes = Object.fromEntries(Object.entries(wanted.attributes).map(([key, value]) => [key, { value }]));
      const { name, type, ownership } = wanted;
      const actor = await Actor.create({ name, type, ownership, items, system: { attributes, ...wanted.system } });
      for (const token of wanted.tokens) await window.host.placeToken(actor, { name: token });
    },
    { name, type: owner ? "character" : "npc", ownership, attributes, items, system, tokens },
  );
  await world.idle();
}

/** Gives every page `actorNamed(name)`: a token's actor, or else the world's. */
const LOOKUP = `window.actorNamed ??= (name) =>
  canvas.scene.tokens.find((token) => token.name === name)?.actor ?? game.actors.find((actor) => actor.name === name)`;

/** Runs `work(actor, argument)` in the page. */
export const withActor = (page, name, work, argument) =>
  page.evaluate(`${LOOKUP}; (${work})(actorNamed(${JSON.stringify(name)}), ${JSON.stringify(argument)})`);

export const hp = (page, name) => withActor(page, name, (actor) => actor.system.hp.value);
export const luck = (page, name) => withActor(page, name, (actor) => actor.system.luck.value);
export const statuses = (page, name) => withActor(page, name, (actor) => [...actor.statuses].sort());
export const update = (page, name, data) =>
  withActor(page, name, async (actor, changes) => !!(await actor.update(changes)), data);
export const itemData = (page, name, item) =>
  withActor(page, name, (actor, wanted) => actor.items.find((each) => each.name === wanted)?.toObject().system, item);

export const setSetting = (gm, key, value) =>
  gm.evaluate((pair) => game.settings.set("barebones-rpg", ...pair), [key, value]);

export async function openSheet(page, name) {
  const id = await withActor(page, name, async (actor) => (await actor.sheet.render({ force: true })).id);
  return page.locator(`[id="${id}"]`);
}

export const closeWindows = (page) =>
  page.evaluate(async () => {
    for (const app of foundry.applications.instances.values())
      if (app.options.classes.includes("barebones")) await app.close();
  });

export const cards = (page) => page.locator(".chat-log .bb-card");
export const lastCard = (page) => cards(page).last();

/** The card with this number, counting from 0, which stays the same card as more arrive. */
export const newestCard = async (page) => cards(page).nth((await cards(page).count()) - 1);

export const button = (scope, name) => scope.getByRole("button", { name });
export const textOf = async (locator) => (await locator.innerText()).replace(/\s+/g, " ").trim();
export const buttonsOf = async (card) =>
  (await card.getByRole("button").allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());
export const notices = (page) => page.evaluate(() => window.host.notifications.map((notice) => notice.message));

/** Clicks a button and waits for all that follows. */
export async function click(world, scope, name, options) {
  await button(scope, name).click(options);
  await world.idle();
}

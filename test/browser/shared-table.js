// One world for a whole `describe`, swept clean after each test, since opening pages is what takes the time.
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { openWorld } from "./harness.js";
import { closeWindows } from "./table.js";

async function sweep() {
  const ids = (collection) => collection.map(({ id }) => id);
  await Combat.deleteDocuments(ids(game.combats));
  await ChatMessage.deleteDocuments(ids(game.messages));
  await canvas.scene.deleteEmbeddedDocuments("Token", ids(canvas.scene.tokens));
  await Actor.deleteDocuments(ids(game.actors));
  await Item.deleteDocuments(ids(game.items));
  await RollTable.deleteDocuments(ids(game.tables));
  await Macro.deleteDocuments(ids(game.macros));
  await JournalEntry.deleteDocuments(ids(game.journal));
  for (const { namespace, key, default: usual } of game.settings.settings.values()) {
    const changed = JSON.stringify(game.settings.get(namespace, key)) !== JSON.stringify(usual);
    if (namespace === "barebones-rpg" && key !== "welcomed" && changed) await game.settings.set(namespace, key, usual);
  }
}

async function forget() {
  window.host.loadDice([]);
  window.host.target([]);
  window.host.select([]);
  window.host.notifications.length = window.host.animated.length = 0;
  await window.host.setMode("public");
  await window.host.setManualDice(false);
}

/** Gives an object that holds `world`, and a page for each user, by the time the tests run. */
export function sharedTable(core, users = ["gm", "player1", "player2"], options = {}) {
  const seats = {};
  beforeAll(async () => {
    seats.world = await openWorld({ core, users: ["gm", "gm2", "player1", "player2"] });
    await Promise.all(users.map(async (user) => (seats[user] = await seats.world.join(user, options))));
  });
  afterEach(async () => {
    const { world } = seats;
    world.faults.clear();
    for (const user of users) if (seats[user].isClosed()) seats[user] = await world.join(user, options);
    await world.idle();
    await Promise.all(users.map((user) => closeWindows(seats[user]).then(() => seats[user].evaluate(forget))));
    await seats.gm.evaluate(sweep);
    await world.idle();
    expect(world.errors.splice(0)).toEqual([]);
  });
  afterAll(() => seats.world.close());
  return seats;
}

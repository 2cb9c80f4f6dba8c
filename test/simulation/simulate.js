// Two GMs and five players act at random while things go wrong. Every hundred actions the world is audited.
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { openWorld } from "../browser/harness.js";
import { makeActor, setSetting, update } from "../browser/table.js";
import { addUpCards, applyAll, equip, leaks, readSheets, statusFaults, wholeState } from "./audit.js";
import { makeMove, seedDice } from "./moves.js";

const GMS = ["gm", "gm2"];
const PLAYERS = [1, 2, 3, 4, 5].map((number) => `player${number}`);
const USERS = [...GMS, ...PLAYERS];
const ROUND = 100;
/** So much that no total meets a limit, and sums can be exact. The frail are there to fall and get up again. */
const PLENTY = 5000;
const isFrail = (name) => /^(Hero 5|Rat)/.test(name);

/** What a user is told when a write is made to fail, or its document is gone. Any other error is a fault. */
const EXPECTED = /Planted failure|does not exist|has disconnected/;

async function populate(world, gm) {
  const attributes = { might: 3, mobility: 2, insight: 2, grit: 2, essence: 3 };
  for (const [index, owner] of PLAYERS.entries()) {
    const name = `Hero ${index + 1}`;
    await makeActor(world, gm, { name, owner, attributes, items: ["Sword", "Leather", "Shield", "Leap"] });
    if (!isFrail(name)) await update(gm, name, { "system.attributes.grit": { value: PLENTY, lost: PLENTY - 2 } });
  }
  const orc = { hp: { value: PLENTY, max: PLENTY }, armor: { die: 8 } };
  await makeActor(world, gm, { name: "Orc", attributes, items: ["Mace"], system: orc, tokens: ["Orc 1", "Orc 2"] });
  await makeActor(world, gm, { name: "Rat", items: ["Club"] });
  await setSetting(gm, "mishapConsequence", "hp");
}

/** Clears the chat, and puts back what a round uses up. */
async function refresh(plenty) {
  await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
  const weapons = await game.packs.get("barebones-rpg.weapons").getDocuments();
  const dagger = weapons.find(({ name }) => name === "Dagger").toObject();
  for (const name of ["Spare 1", "Spare 2"])
    if (!canvas.scene.tokens.getName(name)) await window.host.placeToken(game.actors.getName("Orc"), { name });
  for (const { actor } of canvas.scene.tokens) {
    const { hp, attributes } = actor.system;
    const rested = (key) => [key, { burns: 0, lost: attributes[key].value === plenty ? plenty - 2 : 0 }];
    const system = { hp: { value: hp.max > 100 ? hp.max - 1000 : hp.max }, casts: { used: 0, max: plenty } };
    await actor.update({ system: { ...system, attributes: Object.fromEntries(Object.keys(attributes).map(rested)) } });
    if (actor.type === "npc") continue;
    await actor.update({ "system.luck.value": plenty });
    await actor.toggleStatusEffect("dead", { active: false });
    for (const item of actor.itemTypes.armor) await item.update({ "system.quality.value": item.system.quality.max });
    if (!actor.items.getName("Dagger"))
      await actor.createEmbeddedDocuments("Item", [{ ...dagger, system: { ...dagger.system, equipped: true } }]);
  }
}

class Simulation {
  pages = new Map();
  counts = {};
  #state;
  /** Users whose page is loading or closing, with the promise of that. */
  #away = new Map();

  constructor(world, seed) {
    this.world = world;
    this.#state = seed;
  }

  random = () => (this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  pick = (list) => list[Math.floor(this.random() * list.length)];
  count = (what, by = 1) => (this.counts[what] = (this.counts[what] ?? 0) + by);

  async join(user) {
    const seed = Math.floor(this.random() * 2 ** 32);
    if (this.pages.has(user)) await this.world.reload(this.pages.get(user));
    else this.pages.set(user, await this.world.join(user));
    await this.pages.get(user).evaluate(seedDice, seed);
    await this.pages.get(user).evaluate(equip);
  }

  #meanwhile(user, what, work) {
    this.count(what);
    this.#away.set(
      user,
      work.finally(() => this.#away.delete(user)),
    );
  }

  async step() {
    const { world, pages, pick, random } = this;
    const user = pick(USERS.filter((name) => !this.#away.has(name)));
    const [page, luck] = [pages.get(user), random()];
    if (!user) return Promise.race(this.#away.values());
    if (!page) return luck < 0.2 && this.#meanwhile(user, "GM returns", this.join(user));
    if (luck < 0.005) return this.#meanwhile(user, "reload", this.join(user));
    if (luck < 0.03 && GMS.includes(user) && pages.delete(user))
      return this.#meanwhile(user, "GM leaves", world.leave(page, { wait: false }));
    if (random() < 0.03) {
      this.count("failed write");
      world.faults.failWrite({
        type: pick(["Actor", "Actor", "Item", "ChatMessage", "ActiveEffect"]),
        when: pick(["before", "after"]),
      });
    }
    const move = luck > 0.6 ? "sheet" : luck > 0.16 ? "card" : luck > 0.11 || !GMS.includes(user) ? "mode" : "delete";
    const twice = move !== "mode" && move !== "delete" && random() < 0.2;
    if (!(await page.evaluate(makeMove, { move, picks: [random(), random(), random()], twice }))) return;
    this.count("action");
    this.count(move);
    if (twice) this.count("double click");
    await sleep(random() * 15);
  }

  async quieten() {
    await Promise.all(this.#away.values());
    await this.world.idle();
    this.world.faults.clear();
    for (const user of GMS) if (!this.pages.has(user)) await this.join(user);
    await this.world.idle();
  }

  async audit(before) {
    const { world, pages } = this;
    const gm = pages.get("gm");
    const faults = (await Promise.all(PLAYERS.map((user) => pages.get(user).evaluate(leaks)))).flat();
    let said = before;
    for (const page of pages.values()) {
      const applied = await page.evaluate(applyAll);
      this.count("applied by a click", applied);
      if (applied) await world.idle();
      if (applied && (await page.evaluate(applyAll))) faults.push("An Apply button outlasts its click");
      said = await page.evaluate(addUpCards, said);
    }
    const sheets = await gm.evaluate(readSheets);
    for (const [name, numbers] of Object.entries(sheets)) {
      if (isFrail(name)) said[name].hp = numbers.hp;
      if (!isDeepStrictEqual(numbers, said[name]))
        faults.push(`${name} has ${JSON.stringify(numbers)} but the cards say ${JSON.stringify(said[name])}`);
    }
    faults.push(...(await gm.evaluate(statusFaults)));
    const states = await Promise.all([...pages.values()].map((page) => page.evaluate(wholeState)));
    if (states.some((state) => !isDeepStrictEqual(JSON.parse(state), JSON.parse(states[0]))))
      faults.push("Clients differ");
    return [...faults, ...world.errors.splice(0).filter((error) => !EXPECTED.test(error))];
  }
}

/** The seed fixes the choices, dice and delays. How they interleave is up to the machine. */
export async function simulate({ core, seed, actions, system, onRound = async () => {} }) {
  const world = await openWorld({ core, users: USERS, system });
  const table = new Simulation(world, seed);
  const faults = [];
  world.faults.seed(seed);
  for (const user of USERS) await table.join(user);
  await populate(world, table.pages.get("gm"));
  for (let done = 0; done < actions; done = table.counts.action) {
    const gm = table.pages.get("gm");
    await gm.evaluate(refresh, PLENTY);
    await setSetting(gm, "manualDamage", table.random() < 0.2);
    await setSetting(gm, "npcsDodge", table.random() < 0.3);
    await world.idle();
    const before = await gm.evaluate(readSheets);
    Object.assign(world.faults, { lag: table.pick([0, 20, 80]), reorder: 100 });
    while ((table.counts.action ?? 0) < Math.min(actions, done + ROUND)) await table.step();
    await table.quieten();
    const found = await table.audit(before);
    faults.push(...found);
    await onRound(table.counts.action, found, world);
  }
  await world.close();
  return { faults, counts: table.counts };
}

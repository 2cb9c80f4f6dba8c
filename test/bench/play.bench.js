// Sheets, cards and API calls in a world of the usual size, and in one ten times that.
import { openWorld } from "../browser/harness.js";
import { makeActor } from "../browser/table.js";

const FRAME = 16;

async function grow(scale) {
  const stock = async (pack) =>
    (await game.packs.get(`barebones-rpg.${pack}`).getDocuments()).map((item) => item.toObject());
  const [gear, spells] = [await stock("gear"), await stock("spells")];
  const some = (list, count) => Array.from({ length: count }, (_, index) => list[index % list.length]);
  const hero = game.actors.getName("Hero");
  await hero.createEmbeddedDocuments("Item", [...some(gear, 15 * scale - 3), ...some(spells, 5 * scale - 1)]);
  await hero.update({ "system.casts.max": 9999, "system.slots.max": 999 });
  const names = Array.from({ length: 6 * scale - 2 }, (_, index) => `Orc ${index}`);
  for (const name of names) await window.host.placeToken(game.actors.getName("Orc"), { name });
  await window.host.addToCombat(["Hero", "Orc", ...names]);
  await game.settings.set("barebones-rpg", "initiative", "individual");
  await game.combat.startCombat();
  window.host.loadDice([5, 5, 5]);
  const card = await game.barebones.attack(hero.items.getName("Sword"), { targets: [window.host.token("Orc").actor] });
  await ChatMessage.createDocuments(
    some([{ ...card.toObject(), system: { ...card.toObject().system, undone: true } }], 100 * scale - 2),
  );
}

/** In the page. Each job gives the moment that it was done, with the page laid out. */
async function timeJobs(frame) {
  const hero = game.actors.getName("Hero");
  const orc = window.host.token("Orc").actor;
  const [sword, leap] = ["Sword", "Leap"].map((name) => hero.items.getName(name));
  const settled = () => new Promise((resolve) => setTimeout(resolve, 60));
  const log = document.querySelector(".chat-log");
  const shown = (selector) =>
    new Promise((resolve) => {
      const watcher = new MutationObserver(() => {
        if (!log.lastElementChild.querySelector(selector) || log.lastElementChild === last) return;
        watcher.disconnect();
        resolve();
      });
      const last = log.lastElementChild;
      watcher.observe(log, { childList: true, subtree: true });
    });
  const clickFor = (selector, dice = []) => {
    window.host.loadDice(dice);
    const done = shown(".bb-parts");
    document.querySelector(selector).click();
    return done;
  };
  const loaded = (faces, work) => () => (window.host.loadDice(faces), work());
  const jobs = [
    ["Open a character sheet", () => hero.sheet.render({ force: true }), { before: () => hero.sheet.close() }],
    ["Redraw a character sheet", () => hero.sheet.render(), { target: frame }],
    ["Click to card: check", () => clickFor("[data-command=check][data-attribute=might]"), { target: frame }],
    ["Click to card: attack", () => clickFor("[data-command=attack]", [5, 5, 5]), { target: frame }],
    ["Click to card: cast with a mishap", () => clickFor("[data-command=cast]", [1, 1, 3, 1, 1]), { target: frame }],
    ["`check`, until settled", () => game.barebones.check(hero, "might")],
    ["`attack`, until settled", loaded([5, 5, 5], () => game.barebones.attack(sword, { targets: [orc] }))],
    ["`cast`, until settled", loaded([5, 3, 3], () => game.barebones.cast(leap))],
    ["Draw a card", () => game.messages.contents.at(-1).renderHTML(), { target: frame }],
    ["Next round to its card", () => Promise.all([shown(".bb-place"), game.combat.nextRound()])],
    ["Redraw an NPC sheet", () => orc.sheet.render({ force: true }), { target: frame }],
    ["Redraw an item sheet", () => sword.sheet.render({ force: true }), { target: frame }],
    ["`generateCharacter`", () => game.barebones.generateCharacter()],
  ];
  window.host.target(["Orc"]);
  const rows = [];
  for (const [name, work, { before, target } = {}] of jobs) {
    const times = [];
    for (let run = 0; run < 12; run++) {
      await before?.();
      await settled();
      const start = performance.now();
      await work();
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    rows.push({ name, target, first: times[0], ms: times.slice(1).sort((a, b) => a - b)[5] });
  }
  return rows;
}

function timeOdds(dice) {
  const start = performance.now();
  for (let run = 0; run < 1000; run++) game.barebones.poolOdds(dice, { modifier: run % 3, forgiving: run % 2 > 0 });
  return (performance.now() - start) / 1000;
}

async function measureAt(scale) {
  const world = await openWorld({ core: 14 });
  const gm = await world.join("gm");
  const attributes = { might: 3, essence: 3 };
  await makeActor(world, gm, {
    name: "Hero",
    owner: "player1",
    attributes,
    items: ["Sword", "Leather", "Shield", "Leap"],
  });
  await makeActor(world, gm, { name: "Orc", items: ["Mace"], system: { hp: { value: 9999, max: 9999 } } });
  await gm.evaluate(grow, scale);
  await world.reload(gm);
  await world.idle();
  const size = scale === 1 ? "usual" : `× ${scale}`;
  const rows = await gm.evaluate(timeJobs, scale === 1 ? FRAME : undefined);
  const dice = 2 * scale;
  const odds = { name: "`poolOdds`", size: `${dice} dice`, ms: await gm.evaluate(timeOdds, dice), target: 1 };
  await world.close();
  const firsts = rows.slice(0, 3).filter((_, index) => index !== 1 && scale === 1);
  return [
    ...firsts.map(({ name, first }) => ({ name: `${name}, first time`, size, ms: first })),
    ...rows.map((row) => ({ ...row, size })),
    odds,
  ];
}

export default async () => [...(await measureAt(1)), ...(await measureAt(10))];

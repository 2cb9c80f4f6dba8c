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
  const drawn = (hook) => new Promise((resolve) => Hooks.once(hook, resolve));
  const close = (kind) =>
    Promise.all(
      [...foundry.applications.instances.values()].map((app) => app.options.classes.includes(kind) && app.close()),
    );
  const openDialog = () => (void game.barebones.check(hero, "might", { dialog: true }), drawn("renderDialogV2"));
  const openSettings = () => {
    const { type: Menu } = game.settings.menus.get("barebones-rpg.rules");
    return Promise.all([drawn("renderSettingsWindow"), new Menu().render()]);
  };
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
    ["Open the roll dialog", openDialog, { before: () => close("bb-prompt") }],
    ["Open the settings", openSettings, { before: () => close("bb-prompt").then(() => close("bb-window")) }],
    ["`generateCharacter`", () => game.barebones.generateCharacter(), { before: () => close("bb-window") }],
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

/** In the page: the calls that are too quick, or too slow, for the rounds above. */
async function timeCalls(scale) {
  const { poolOdds, resolvePool, readImport, selfCheck } = game.barebones;
  const mean = async (runs, work) => {
    const start = performance.now();
    for (let run = 0; run < runs; run++) await work(run);
    return (performance.now() - start) / runs;
  };
  const [dice, spells] = [2 * scale, 500 * scale];
  const faces = Array.from({ length: dice }, (_, at) => 1 + (at % 6));
  const list = Array.from({ length: spells }, (_, at) => `${at + 1}. Lamp ${at}: A pale light follows you.`).join("\n");
  await readImport("Lamp: A pale light.\nMoth: It follows.", "spells");
  return [
    { name: "`resolvePool`", size: `${dice} dice`, ms: await mean(1000, () => resolvePool(faces)) },
    {
      name: "`poolOdds`",
      size: `${dice} dice`,
      ms: await mean(1000, (run) => poolOdds(dice, { modifier: run % 3 })),
      target: 1,
    },
    { name: "`readImport`", size: `${spells} spells`, ms: await mean(5, () => readImport(list, "spells")) },
    { name: "`selfCheck`", size: "world", ms: await mean(1, selfCheck), target: 60_000 },
  ];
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
  const size = "world";
  const rows = await gm.evaluate(timeJobs, scale === 1 ? FRAME : undefined);
  const calls = await gm.evaluate(timeCalls, scale);
  await world.close();
  const firsts = rows.slice(0, 3).filter((_, index) => index !== 1);
  return [
    ...firsts.map(({ name, first }) => ({ name: `${name}, first time`, size, ms: first })),
    ...rows.map((row) => ({ ...row, size })),
    ...calls,
  ];
}

export default async () => [...(await measureAt(1)), ...(await measureAt(10))];

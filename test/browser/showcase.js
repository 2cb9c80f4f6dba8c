// A short campaign that makes every type of document and every kind of card, and a walk through every window.
import { act, answer, enlist, onlySheet, tracker } from "./arena.js";
import { openImport, paste } from "./importing.js";
import { addEffect, fillIn, openParty } from "./party-table.js";
import { button, click, closeWindows, loadDice, makeActor, setSetting, update, withActor } from "./table.js";

const spellList = (mark) => `Spell\tLvl\tDuration\tEffect
Borrowed Shadow${mark}\t1\t1 turn per level\tYour shadow scouts ahead and mimes what it saw.${mark}
Kettle Call\t1\tInstant\tAll water within 10 ft comes to the boil.
Second Supper\t2\t1 day\tLast night's meal feeds one creature per caster level again.
Rust Whisper\t3\tPermanent\tOne iron object ages a century.
Kettle Call\t4\t1 hour\tEvery kettle within a mile whistles your name.`;

async function furnish({ world, gm }, mark) {
  await makeActor(world, gm, {
    name: `Borin Flint${mark}`,
    owner: "player1",
    attributes: { might: 3, mobility: 2, insight: 1, grit: 3, essence: 1 },
    items: ["Sword", "Hand Axe", "Chain Mail", "Shield", "Rations", "Waterskin"],
    system: { money: 42, notes: "<p>Owes the ferryman a favour.</p>" },
  });
  await makeActor(world, gm, {
    name: `Wren Ashdown${mark}`,
    owner: "player2",
    attributes: { might: 1, mobility: 2, insight: 2, grit: 1, essence: 3 },
    items: ["Dagger", "Leather", "Rations", "Medical Kit", "Torch", "Leap", "Sleep", "Counterspell"],
    system: { money: 17 },
  });
  await gm.evaluate(async (suffix) => {
    const foes = await game.packs.get("barebones-rpg.bestiary").getDocuments();
    const goblin = await Actor.create(game.actors.fromCompendium(foes.find(({ name }) => name === "Goblin Scavenger")));
    for (const name of ["Goblin 1", "Goblin 2"]) await window.host.placeToken(goblin, { name: name + suffix });
    const wren = game.actors.find(({ name }) => name.startsWith("Wren"));
    await wren.createEmbeddedDocuments("Item", [{ name: "Cloudy Potion", type: "gear", system: { use: "potion" } }]);
    const changes = [{ key: "system.boosts.stealth", mode: 2, value: "1" }];
    await Item.create({
      name: `Soft Boots${suffix}`,
      type: "gear",
      effects: [{ name: "Quiet", changes, transfer: true }],
    });
    const results = [{ name: `Frogs${suffix}`, description: "<p>It rains 2d6 frogs.</p>", range: [1, 4] }];
    const weather = await RollTable.create({ name: `Bad Weather${suffix}`, formula: "1d4", results });
    await game.settings.set("barebones-rpg", "tables", { chaos: weather.uuid });
    for (const actor of [
      ...game.actors,
      ...canvas.scene.tokens.filter((each) => !each.actorLink).map((each) => each.actor),
    ])
      for (const item of actor.items) if (!item.name.endsWith(suffix)) await item.update({ name: item.name + suffix });
  }, mark);
  await addEffect(gm, `Borin Flint${mark}`, `Blessed${mark}`, { until: "scene", left: 0 });
  await world.idle();
}

async function fight(at, [borin, wren, goblin, other]) {
  const { world, gm, player1, player2 } = at;
  await enlist(at, [borin, wren, goblin, other]);
  await tracker(at, gm, "Begin combat", [5]);
  await act(at, player1, borin, /^Sword.*: Close/, { targets: [goblin], dice: [5, 2] });
  await answer(at, player1, /Burn Might/);
  await act(at, gm, other, /^Rusty Knife.*: Close/, { targets: [borin, wren] });
  await answer(at, player1, /^Borin.*: Dodge/, [6, 3, 2]);
  await answer(at, player2, /^Wren.*: Dodge/, [3, 2, 1]);
  await act(at, player2, wren, /^Use Cloudy Potion/, { dice: [5] });
  await update(gm, borin, { "system.hp.value": 0, "system.dying": 1 });
  await tracker(at, gm, "Next round");
  await answer(at, player1, /Saved by a Bone/, [3, 2]);
  await act(at, player2, wren, /^Use Medical Kit/);
  await tracker(at, gm, "End combat");
  await click(world, gm.locator("dialog"), /Yes/);
  await answer(at, gm, "End the scene");
}

async function downtime(at, [borin, wren]) {
  const { world, gm, player1, player2 } = at;
  await act(at, player2, wren, /^Send Dagger/);
  await act(at, player2, wren, /^Give Torch/);
  await fillIn(world, player2);
  await act(at, player1, borin, "Shop");
  await click(world, player1.locator(".bb-outfit"), "Buy Chalk");
  await closeWindows(player1);
  await closeWindows(gm);
  await button(gm, "Actors").click();
  const party = await openParty(world, gm);
  await button(party, "Ask for a check").click();
  await fillIn(world, gm, { attribute: "Insight" });
  await answer(at, player2, /^Wren.*: Roll/, [5, 3]);
  for (const label of ["Give 1 Luck", "New game session", "Night"]) await click(world, party, label);
  await closeWindows(gm);
  await click(world, gm, "New character");
  await click(world, gm.locator(".bb-outfit"), "Random character");
}

async function magic(at, [, wren, , goblin]) {
  const { world, gm, player2 } = at;
  const rule = (key, value) => setSetting(gm, key, value).then(() => world.idle());
  async function cast(spell, dice, options = {}) {
    await loadDice(player2, dice);
    const call = async (actor, [name, more]) =>
      !!(await game.barebones.cast(
        actor.items.find((item) => item.name.startsWith(name)),
        more,
      ));
    await withActor(player2, wren, call, [spell, options]);
    await world.idle();
  }
  await act(at, player2, wren, /^Spells( x+)?$/);
  await cast("Leap", [1, 1, 4, 1, 1, 3]);
  await rule("crash", "everyFumble");
  await act(at, player2, wren, /^Dagger.*: Close/, { targets: [goblin], dice: [1, 25, 2, 3, 4, 3] });
  await rule("wildMagic", "on");
  await withActor(gm, wren, async (actor) => !!(await actor.toggleStatusEffect("wildZone")));
  await cast("Sleep", [5, 3, 2, 81, 7]);
  await withActor(gm, wren, async (actor) => !!(await actor.toggleStatusEffect("wildZone")));
  await rule("casting", "spell-dice");
  await cast("Sleep", [6, 6, 1, 2], { dice: 3 });
  await act(at, player2, wren, "Night");
  await rule("casting", "casting-die");
  for (const [dice, choice, rows] of [
    [[1, 2], "Gain 1 Corruption", [6, 3]],
    [[1, 1], "Roll on Catastrophe", [8]],
    [[1, 1], "Roll on Catastrophe", [1]],
    [[2, 4], "Roll on Chaos", [2]],
  ]) {
    await cast("Sleep", dice, { interrupted: choice.endsWith("Catastrophe"), failures: dice[1] === 4 ? 3 : 1 });
    await answer(at, player2, choice, rows);
  }
  await act(at, gm, wren, /^Spells( x+)?$/);
  await act(at, gm, wren, "A rite of purification");
  await rule("tables", {});
  await cast("Leap", [2, 4]);
  await answer(at, player2, "Roll on Chaos", [5, 2, 3]);
}

/** `mark` is added to the end of every name that a user could have typed. */
export async function playCampaign(at, mark = "") {
  const names = ["Borin Flint", "Wren Ashdown", "Goblin 1", "Goblin 2"].map((name) => name + mark);
  await furnish(at, mark);
  for (const chapter of [fight, downtime, magic]) await chapter(at, names);
  await enlist(at, names);
  for (const page of [at.gm, at.player1, at.player2]) await closeWindows(page);
}

/** Opens each window in turn on the GM's page, in a world that `playCampaign` has played, and calls `visit` with it. */
export async function everyWindow({ world, gm }, visit, mark = "") {
  const [borin, wren, goblin] = ["Borin Flint", "Wren Ashdown", "Goblin 2"].map((name) => name + mark);
  const onSheet =
    (name, ...labels) =>
    async () => {
      const sheet = await onlySheet(gm, name);
      for (const label of labels) await click(world, sheet, label);
    };
  const dialog = (name, tab, label) => async () => {
    await onSheet(name, tab)();
    await click(world, gm.locator(".bb-sheet"), label, { modifiers: ["Shift"] });
  };
  const item = (owner, start) => () =>
    withActor(
      gm,
      owner,
      async (actor, name) =>
        !!(await actor.items.find((each) => each.name.startsWith(name)).sheet.render({ force: true })),
      start,
    );
  const sidebar = (tab, label) => () =>
    button(gm, tab)
      .click()
      .then(() => click(world, gm, label));
  const windows = {
    character: onSheet(borin, /^Inventory( x+)?$/),
    spells: onSheet(wren, /^Spells( x+)?$/),
    effects: onSheet(wren, /^Effects( x+)?$/),
    notes: onSheet(borin, /^Notes( x+)?$/),
    npc: onSheet(goblin),
    weapon: item(borin, "Sword"),
    armor: item(borin, "Chain Mail"),
    gear: item(wren, "Rations"),
    spell: item(wren, "Sleep"),
    "roll-dialog": dialog(borin, /^Inventory( x+)?$/, /^Sword.*: Close/),
    "heal-dialog": dialog(borin, /^Inventory( x+)?$/, /^Heal( x+)?$/),
    "give-dialog": dialog(borin, /^Inventory( x+)?$/, /^Give Rations/),
    "effect-dialog": dialog(borin, /^Effects( x+)?$/, "Add effect"),
    shop: onSheet(borin, /^Inventory( x+)?$/, "Shop"),
    "spell-browser": onSheet(wren, /^Spells( x+)?$/, "Find spells"),
    creator: sidebar("Actors", "New character"),
    party: sidebar("Actors", /^Party( x+)?$/),
    settings: () => gm.evaluate(() => void new (game.settings.menus.get("barebones-rpg.rules").type)().render()),
    import: async () => paste(world, await openImport(gm), spellList(mark)),
  };
  for (const [name, open] of Object.entries(windows)) {
    await closeWindows(gm);
    await open();
    await world.idle();
    await visit(name, gm.locator(".barebones.application").last());
  }
  await closeWindows(gm);
}

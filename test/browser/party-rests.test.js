import { describe, expect, test } from "vitest";
import { buttonsOf, cards, click, CORES, hp, itemData, lastCard, loadDice, luck, makeActor } from "./table.js";
import { openSheet, table, textOf, update, withActor } from "./table.js";

const addEffect = (page, actor, name, timer) =>
  withActor(page, actor, async (each, data) => !!(await each.createEmbeddedDocuments("ActiveEffect", [data])), {
    name,
    flags: { "barebones-rpg": { timer } },
  });

const timers = (page, name) =>
  withActor(page, name, (actor) =>
    Object.fromEntries(actor.effects.map((effect) => [effect.name, effect.flags["barebones-rpg"]?.timer?.left])),
  );

describe.each(CORES)("core %i", (core) => {
  test("rests and the end of a scene", async (context) => {
    const { world, gm, player1 } = await table(context, core);
    await makeActor(world, gm, { name: "Ada", owner: "player1", attributes: { grit: 2 }, items: ["Rations"] });
    await update(gm, "Ada", { "system.hp.value": 1, "system.luck.value": 1, "system.attributes.grit.lost": 1 });
    await addEffect(gm, "Ada", "Dazed", { until: "minutes", left: 10 });
    await addEffect(gm, "Ada", "Cursed", { until: "days", left: 5 });
    const sheet = await openSheet(player1, "Ada");
    const rations = async () => (await itemData(gm, "Ada", "Rations")).quantity;

    await click(world, sheet, "Breather");
    expect(await textOf(lastCard(player1))).toContain("No water.");
    expect(await buttonsOf(lastCard(player1))).toEqual([]);
    expect([await hp(gm, "Ada"), await rations()]).toEqual([1, 3]);
    await loadDice(gm, [2]);
    await click(world, lastCard(gm), "Let Ada rest anyway");
    expect([await hp(gm, "Ada"), await luck(gm, "Ada"), await rations()]).toEqual([4, 1, 2]);
    expect(await timers(gm, "Ada")).toEqual({ Cursed: 5 });

    const before = await withActor(gm, "Ada", (actor) => actor.toObject().system);
    await loadDice(player1, [4, 3]);
    await click(world, sheet, "Days");
    expect(await textOf(lastCard(gm))).toContain("Ada +6 HP 4 on the d6 + 2 Grit +2 Luck +1 Grit −1 ration");
    expect(await withActor(gm, "Ada", ({ system }) => [system.attributes.grit.lost, system.casts.max])).toEqual([0, 4]);
    expect([await hp(gm, "Ada"), await luck(gm, "Ada"), await rations()]).toEqual([10, 3, 1]);
    expect(await timers(gm, "Ada")).toEqual({ Cursed: 2 });
    await click(world, lastCard(player1), "Undo");
    expect(await withActor(gm, "Ada", (actor) => actor.toObject().system)).toEqual(before);
    expect([await rations(), await timers(gm, "Ada")]).toEqual([2, { Cursed: 5 }]);

    const fight = async () => {
      await gm.evaluate(async () => !!(await (await Combat.create({ round: 1 })).delete()));
      await world.idle();
    };
    await fight();
    expect(await cards(gm).count()).toBe(2);
    await addEffect(gm, "Ada", "Glowing", { until: "scene", left: 0 });
    await fight();
    expect(await cards(player1).count()).toBe(2);
    await click(world, lastCard(gm), "End the scene");
    expect(await timers(gm, "Ada")).toEqual({ Cursed: 5 });
    await click(world, lastCard(gm), "Undo");
    expect(await timers(gm, "Ada")).toEqual({ Cursed: 5, Glowing: 0 });
  });
});

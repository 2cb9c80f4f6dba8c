import { describe, expect, test } from "vitest";
import { violations } from "./looks.js";
import { addEffect, carried, lastNotice, timers } from "./party-table.js";
import { sharedTable } from "./shared-table.js";
import { button, buttonsOf, cards, click, CORES, hp, lastCard, loadDice, luck, makeActor } from "./table.js";
import { openSheet, setMode, textOf, update, withActor } from "./table.js";

describe.each(CORES)("core %i", (core) => {
  const seats = sharedTable(core, ["gm", "player1"]);

  /** Ada has 1 HP, 1 Luck and has lost 1 of her 2 Grit. Gives her player's sheet. */
  async function wearyAda(items) {
    const { world, gm, player1 } = seats;
    await makeActor(world, gm, { name: "Ada", owner: "player1", attributes: { grit: 2 }, items });
    await update(gm, "Ada", { "system.hp.value": 1, "system.luck.value": 1, "system.attributes.grit.lost": 1 });
    await world.idle();
    return openSheet(player1, "Ada");
  }

  test("a double click on Breather eats one ration, heals, and gives no Luck", async () => {
    const { world, gm, player1 } = seats;
    const sheet = await wearyAda(["Rations", "Waterskin"]);
    await addEffect(gm, "Ada", "Dazed", { until: "minutes", left: 10 });
    await addEffect(gm, "Ada", "Cursed", { until: "rest", left: 0 });
    await world.idle();
    await loadDice(player1, [2]);
    await button(sheet, "Breather").dblclick();
    await world.idle();
    expect([await hp(gm, "Ada"), await luck(gm, "Ada"), await cards(gm).count()]).toEqual([4, 1, 1]);
    expect(await carried(gm, "Ada")).toEqual(["Rations 2", "Waterskin 1"]);
    expect(await timers(gm, "Ada")).toEqual({ Cursed: 0 });
    expect(await textOf(lastCard(gm))).toContain("Dazed ends.");
  });

  test("with no provisions a rest gives nothing until the GM allows it", async () => {
    const { world, gm, player1 } = seats;
    await click(world, await wearyAda([]), "Night");
    expect(await textOf(lastCard(player1))).toContain("No ration.");
    expect([await buttonsOf(lastCard(player1)), await hp(gm, "Ada")]).toEqual([[], 1]);
    expect(await violations(gm, ".bb-card")).toEqual([]);
    await loadDice(gm, [2, 1]);
    await click(world, lastCard(gm), "Let Ada rest anyway");
    expect([await hp(gm, "Ada"), await luck(gm, "Ada")]).toEqual([4, 3]);
    expect(await withActor(gm, "Ada", ({ system }) => [system.attributes.grit.lost, system.casts.max])).toEqual([1, 2]);
  });

  test("several days restore lost points, and Undo takes all of it back", async () => {
    const { world, gm, player1 } = seats;
    const sheet = await wearyAda(["Rations"]);
    await addEffect(gm, "Ada", "Cursed", { until: "days", left: 5 });
    await addEffect(gm, "Ada", "Dazed", { until: "hours", left: 2 });
    await world.idle();
    const state = async () => [
      await withActor(gm, "Ada", (actor) => actor.toObject().system),
      await carried(gm, "Ada"),
      await timers(gm, "Ada"),
    ];
    const before = await state();
    await loadDice(player1, [4, 3]);
    await click(world, sheet, "Days");
    expect(await textOf(lastCard(gm))).toContain("Ada +6 HP 4 on the d6 + 2 Grit +2 Luck +1 Grit −1 ration");
    const healed = { hp: { value: 7 }, luck: { value: 3 }, attributes: { grit: { lost: 0 } }, casts: { max: 4 } };
    expect(await state()).toMatchObject([healed, ["Rations 2"], { Cursed: 2 }]);
    expect(await violations(player1, ".bb-card")).toEqual([]);
    await click(world, lastCard(player1), "Undo");
    expect(await state()).toEqual(before);
  });

  test("a blind rest changes nothing until the GM applies it", async () => {
    const { world, gm, player1 } = seats;
    const sheet = await wearyAda(["Rations"]);
    await setMode(player1, "blind");
    await loadDice(player1, [5, 1]);
    await click(world, sheet, "Night");
    expect(await hp(gm, "Ada")).toBe(1);
    await click(world, lastCard(gm), "Apply");
    expect(await hp(gm, "Ada")).toBe(7);
  });

  test("the dying cannot rest", async () => {
    const { world, gm, player1 } = seats;
    const sheet = await wearyAda(["Rations"]);
    await update(gm, "Ada", { "system.hp.value": 0 });
    await world.idle();
    await click(world, sheet, "Night");
    expect([await lastNotice(player1), await cards(gm).count()]).toEqual([expect.stringContaining("cannot rest"), 0]);
  });

  test("the end of a combat offers to end the scene, only if that would do something", async () => {
    const { world, gm, player1 } = seats;
    await wearyAda([]);
    await addEffect(gm, "Ada", "Cursed", { until: "days", left: 5 });
    const fight = async () => {
      await gm.evaluate(async () => !!(await (await Combat.create({ round: 1 })).delete()));
      await world.idle();
    };
    await fight();
    expect(await cards(gm).count()).toBe(0);
    await addEffect(gm, "Ada", "Glowing", { until: "scene", left: 0 });
    await fight();
    expect([await cards(gm).count(), await cards(player1).count()]).toEqual([1, 0]);
    await click(world, lastCard(gm), "End the scene");
    expect(await timers(gm, "Ada")).toEqual({ Cursed: 5 });
    await click(world, lastCard(gm), "Undo");
    expect(await timers(gm, "Ada")).toEqual({ Cursed: 5, Glowing: 0 });
  });

  test("undoing a cast or a rest from yesterday gives back none of today's casts", async () => {
    const { world, gm, player1 } = seats;
    const sheet = await wearyAda(["Rations", "Leap"]);
    const used = () => withActor(gm, "Ada", ({ system }) => system.casts.used);
    async function cast() {
      await loadDice(player1, [5]);
      await withActor(player1, "Ada", async ({ items }) => !!(await game.barebones.cast(items.getName("Leap"))));
      await world.idle();
    }
    await cast();
    await cast();
    await click(world, sheet, "Night");
    await cast();
    await click(world, cards(player1).nth(1), "Undo");
    expect(await used()).toBe(1);
    await click(world, cards(player1).nth(2), "Undo");
    expect(await used()).toBe(2);
  });
});

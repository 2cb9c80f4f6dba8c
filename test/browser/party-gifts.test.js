import { describe, expect, test } from "vitest";
import { violations } from "./looks.js";
import { fillIn, carried, lastNotice } from "./party-table.js";
import { sharedTable } from "./shared-table.js";
import { button, buttonsOf, cards, click, closeWindows, CORES, itemData, lastCard, makeActor } from "./table.js";
import { openSheet, setMode, textOf, update, withActor } from "./table.js";

const changeItem = (page, name, item, changes) =>
  withActor(page, name, async ({ items }, [wanted, data]) => !!(await items.getName(wanted).update(data)), [
    item,
    changes,
  ]);

/** Drags an item's row to another sheet, with the two side by side. */
async function drag(world, page, item, from, to) {
  await closeWindows(page);
  const sheets = [await openSheet(page, from), await openSheet(page, to)];
  for (const [place, name] of [from, to].entries())
    await withActor(page, name, ({ sheet }, left) => sheet.setPosition({ left }), place * 660);
  if (item === "Sleep") await click(world, sheets[0], /^Spells$/);
  await sheets[0]
    .locator(".draggable", { hasText: item })
    .last()
    .dragTo(sheets[1].locator(".bb-head"), { sourcePosition: { x: 2, y: 2 } });
  await world.idle();
}

describe.each(CORES)("core %i", (core) => {
  const seats = sharedTable(core);
  const holdings = (...names) => Promise.all(names.map((name) => carried(seats.gm, name)));

  async function meet(adaHas, boHas = []) {
    const { world, gm } = seats;
    await makeActor(world, gm, { name: "Ada", owner: "player1", items: adaHas });
    await makeActor(world, gm, { name: "Bo", owner: "player2", items: boHas });
  }

  async function offer(page, giver, item) {
    await button(await openSheet(page, giver), `Give ${item} to someone`).click();
    await page.locator(".bb-prompt").waitFor();
  }

  async function give(page, giver, item, answers) {
    await offer(page, giver, item);
    await fillIn(seats.world, page, answers);
  }

  test("a player gives to a character whom they cannot even see, and Undo brings it back as it was", async () => {
    const { world, gm, player1 } = seats;
    await meet(["Chain Mail"]);
    await makeActor(world, gm, { name: "Secret", owner: "gm", tokens: [] });
    await changeItem(gm, "Ada", "Chain Mail", { "system.quality.value": 2 });
    const before = await itemData(gm, "Ada", "Chain Mail");
    await setMode(player1, "blind");
    await offer(player1, "Ada", "Chain Mail");
    expect(await player1.locator(".bb-prompt option").allInnerTexts()).toEqual(["Bo"]);
    expect(await violations(player1, ".bb-prompt")).toEqual([]);
    await fillIn(world, player1);
    expect(await holdings("Ada", "Bo")).toEqual([[], ["Chain Mail 1"]]);
    expect(await itemData(gm, "Bo", "Chain Mail")).toEqual({ ...before, equipped: false });
    expect(await textOf(lastCard(player1))).toBe("Chain Mail From Ada to Bo Undo");
    await click(world, lastCard(player1), "Undo");
    expect([await itemData(gm, "Ada", "Chain Mail"), await carried(gm, "Bo")]).toEqual([before, []]);
  });

  test("part of a stack starts a new one, and more of the same joins it", async () => {
    const { world, player1 } = seats;
    await meet(["Rations"]);
    await give(player1, "Ada", "Rations", { count: 1 });
    expect(await holdings("Ada", "Bo")).toEqual([["Rations 2"], ["Rations 1"]]);
    await give(player1, "Ada", "Rations", { count: 2 });
    expect(await holdings("Ada", "Bo")).toEqual([[], ["Rations 3"]]);
    expect(await buttonsOf(cards(player1).first())).toEqual([]);
    await click(world, cards(player1).last(), "Undo");
    await click(world, cards(player1).first(), "Undo");
    expect(await holdings("Ada", "Bo")).toEqual([["Rations 3"], []]);
  });

  test("there is no Undo once the gift is eaten, worn or passed on", async () => {
    const { world, gm, player1, player2 } = seats;
    await meet(["Rations", "Sword", "Shield"]);
    await give(player1, "Ada", "Rations", { count: 2 });
    for (const item of ["Sword", "Shield"]) await give(player1, "Ada", item);
    expect(await button(gm.locator(".chat-log"), "Undo").count()).toBe(3);
    await changeItem(player2, "Bo", "Rations", { "system.quantity": 1 });
    await changeItem(player2, "Bo", "Shield", { "system.quality.value": 0 });
    await give(player2, "Bo", "Sword");
    await world.idle();
    expect(await Promise.all((await cards(gm).all()).map(buttonsOf))).toEqual([[], [], [], ["Undo"]]);
    expect(await holdings("Ada", "Bo")).toEqual([
      ["Rations 1", "Sword 1"],
      ["Rations 1", "Shield 1"],
    ]);
  });

  test("a drag from a character moves, even to a sheet that is only watched; spells and a foe's things are copied", async () => {
    const { world, gm, player1 } = seats;
    await meet(["Rations", "Sleep"]);
    await makeActor(world, gm, { name: "Ogre", items: ["Club"] });
    await update(gm, "Bo", { "ownership.default": 2 });
    await world.idle();
    await drag(world, player1, "Rations", "Ada", "Bo");
    await drag(world, player1, "Sleep", "Ada", "Bo");
    expect(await lastNotice(player1)).toBe("You do not own that actor.");
    expect(await holdings("Ada", "Bo")).toEqual([["Sleep"], ["Rations 3"]]);
    await drag(world, gm, "Sleep", "Ada", "Bo");
    await drag(world, gm, "Club", "Ogre", "Bo");
    expect(await holdings("Ada", "Bo", "Ogre")).toEqual([["Sleep"], ["Club 1", "Rations 3", "Sleep"], ["Club 1"]]);
  });

  test.each([
    [3, 3],
    [2, 2],
    [2, 3],
    [3, 1],
  ])(
    "when a player gives %i of 3 just ahead of the GM giving %i, the GM's gift is taken back",
    async (first, second) => {
      const { world, gm, player1 } = seats;
      await meet(["Rations"]);
      await makeActor(world, gm, { name: "Cy", owner: "player2" });
      await gm.evaluate(() => {
        const gate = new Promise((open) => (window.openGate = open));
        ChatMessage.implementation.create = (data) => {
          delete ChatMessage.implementation.create;
          return gate.then(() => ChatMessage.implementation.create(data));
        };
      });
      await give(gm, "Ada", "Rations", { count: second, to: "Cy" });
      await give(player1, "Ada", "Rations", { count: first, to: "Bo" });
      await gm.evaluate(() => window.openGate());
      await world.idle();
      expect(await holdings("Ada", "Bo", "Cy")).toEqual([first < 3 ? ["Rations 1"] : [], [`Rations ${first}`], []]);
      expect(await lastNotice(gm)).toContain("taken back");
      await click(world, cards(player1).first(), "Undo");
      expect(await holdings("Ada", "Bo", "Cy")).toEqual([["Rations 3"], [], []]);
    },
  );

  test("a gift whose arrival fails is finished by Apply", async () => {
    const { world, gm, player1 } = seats;
    await meet(["Sword"]);
    world.faults.failWrite({ action: "create", type: "Item" });
    await give(player1, "Ada", "Sword");
    expect(world.errors.splice(0)).toEqual([expect.stringContaining("Planted failure")]);
    await click(world, lastCard(gm), "Apply");
    expect(await holdings("Ada", "Bo")).toEqual([[], ["Sword 1"]]);
    await click(world, lastCard(player1), "Undo");
    expect(await holdings("Ada", "Bo")).toEqual([["Sword 1"], []]);
  });

  test("with no GM online, a gift to someone else's character is refused and stays put", async () => {
    const { world, player1 } = seats;
    await meet(["Sword"]);
    await world.leave(seats.gm);
    await give(player1, "Ada", "Sword");
    seats.gm = await world.join("gm");
    expect(await lastNotice(player1)).toBe("A GM must be online to hand something to Bo.");
    expect(await holdings("Ada", "Bo")).toEqual([["Sword 1"], []]);
  });
});

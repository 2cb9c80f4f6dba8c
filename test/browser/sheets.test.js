import { describe, expect, test } from "vitest";
import { fillIn } from "./party-table.js";
import { sharedTable } from "./shared-table.js";
import { button, cards, click, closeWindows, CORES, hp, itemData, lastCard, makeActor, openSheet } from "./table.js";
import { setSetting, statuses, textOf, update, withActor } from "./table.js";

const BORIN = { name: "Borin", owner: "player1", attributes: { might: 1, mobility: 2, grit: 3, essence: 2 } };

describe.each(CORES)("sheets on core %i", (core) => {
  const at = sharedTable(core);
  const names = (sheet) => sheet.locator("[data-tab=inventory] .bb-name b").allInnerTexts();

  async function borin(...items) {
    await makeActor(at.world, at.gm, { ...BORIN, items });
    return openSheet(at.player1, "Borin");
  }

  async function type(field, value) {
    await field.fill(value);
    await field.press("Tab");
    await at.world.idle();
  }

  async function addEffect(sheet, name, key, by) {
    await button(sheet, "Add effect").click();
    const dialog = at.player1.locator("dialog");
    await dialog.getByLabel("Name").fill(name);
    await dialog.getByLabel("Changes").selectOption(key);
    await dialog.getByLabel("By", { exact: true }).fill(by);
    await click(at.world, dialog, "Add effect");
  }

  async function openItem(sheet, name) {
    await sheet.locator("[data-tab=inventory] .bb-name", { hasText: name }).click();
    return at.player1.locator(".bb-sheet:not(.bb-character)");
  }

  test("a new character has full HP and a linked token with an HP bar", async () => {
    await borin();
    const token = await withActor(at.gm, "Borin", ({ prototypeToken: { actorLink, bar1 } }) => ({ actorLink, bar1 }));
    expect(token).toEqual({ actorLink: true, bar1: { attribute: "hp" } });
    expect(await hp(at.gm, "Borin")).toBe(13);
  });

  test("what a fight needs is in view on every tab", async () => {
    const sheet = await borin("Sword", "Chain Mail", "Shield");
    for (const tab of ["Spells", "Notes"]) {
      await button(sheet, new RegExp(`^${tab}$`)).click();
      expect(await textOf(sheet)).toMatch(/Hit points.*13 Luck Armour d3 \+1.*Might 1.*Sword Close.*Casts/i);
    }
  });

  test("maximum HP follows Grit and the setting, but not lost points", async () => {
    const sheet = await borin();
    const most = () => sheet.locator(".bb-hp b").innerText();
    await type(sheet.getByLabel("Grit base"), "4");
    await update(at.gm, "Borin", { "system.attributes.grit.lost": 2 });
    await setSetting(at.gm, "heroicHp", true);
    await expect.poll(most).toBe("17");
    expect(await button(sheet, /^Grit 2/).count()).toBe(1);
  });

  test("typed HP is held to its range, and a blank leaves it alone", async () => {
    const field = (await borin()).getByLabel("Hit points", { exact: true });
    await type(field, "99");
    expect(await field.inputValue()).toBe("13");
    await type(field, "");
    expect(await field.inputValue()).toBe("13");
    await type(field, "-4");
    expect([await field.inputValue(), await statuses(at.gm, "Borin")]).toEqual(["0", ["dying"]]);
  });

  test("slots fill as boxes, and one too many halves the speed", async () => {
    const sheet = await borin("Plate Mail", "Halberd", "Rope");
    const boxes = () => sheet.locator(".bb-boxes i").evaluateAll((all) => all.map((box) => box.className[0]).join(""));
    expect(await boxes()).toBe("fffffffffe");
    await button(sheet, "One Rope more").click({ clickCount: 2 });
    await at.world.idle();
    expect([await boxes(), await statuses(at.gm, "Borin")]).toEqual(["ffffffffffo", ["encumbered"]]);
    expect(await textOf(sheet.locator(".bb-stats"))).toContain("15 ft");
    await click(at.world, sheet, "One Rope fewer");
    expect(await statuses(at.gm, "Borin")).toEqual([]);
  });

  test("dragging sorts the inventory, and deleting asks first", async () => {
    const sheet = await borin("Rope", "Torch", "Chalk");
    const row = (name) => sheet.locator("[data-tab=inventory] .bb-row", { hasText: name });
    await row("Chalk").dragTo(row("Rope"));
    await expect.poll(() => names(sheet)).toEqual(["Chalk", "Rope", "Torch"]);
    await button(sheet, "Delete Rope").click();
    await click(at.world, at.player1.locator("dialog"), /No/);
    await click(at.world, sheet, "Delete Torch", { modifiers: ["Shift"] });
    expect(await names(sheet)).toEqual(["Chalk", "Rope"]);
  });

  test("an effect raises the pool without being written into the stored attribute", async () => {
    const sheet = await borin();
    await button(sheet, /^Effects$/).click();
    await addEffect(sheet, "Giant's Belt", "Might", "2");
    await type(sheet.getByLabel("Luck"), "5");
    expect(await button(sheet, /^Might 3/).count()).toBe(1);
    expect(await withActor(at.gm, "Borin", (actor) => actor.toObject().system.attributes.might.value)).toBe(1);
    await click(at.world, sheet, /^On$/);
    expect(await button(sheet, /^Might 1/).count()).toBe(1);
  });

  test("an item's effect counts only while it is equipped", async () => {
    const sheet = await borin("Rope");
    const item = await openItem(sheet, "Rope");
    await addEffect(item, "Sure footing", "Boost to Mobility rolls", "1");
    await item.locator("[data-action=close]").click();
    await click(at.world, sheet, /^Mobility 2/);
    expect(await textOf(lastCard(at.gm))).toContain("Boost +1: Sure footing");
    await click(at.world, sheet, "Equip Rope");
    await click(at.world, sheet, /^Mobility 2/);
    expect(await textOf(lastCard(at.gm))).not.toContain("Sure footing");
  });

  test("a weapon edited on its own sheet attacks as edited", async () => {
    const sheet = await borin("Sword");
    const item = await openItem(sheet, "Sword");
    await item.locator(`[name="system.size"]`).selectOption("Great");
    await item.getByLabel("Far").check();
    await item.getByLabel("Slow").check();
    await at.world.idle();
    expect(await itemData(at.gm, "Borin", "Sword")).toMatchObject({ size: "great", tags: ["slashing", "slow"] });
    expect(await button(sheet, /^Sword: .* 4 dmg/).count()).toBe(2);
  });

  test("notes are saved, and a hit taken mid-sentence does not close the editor", async () => {
    const sheet = await borin();
    await button(sheet, /^Notes$/).click();
    const editor = sheet.locator("prose-mirror");
    await editor.getByRole("button").click();
    await editor.locator("[contenteditable=true]").fill("Owes Wren five gold.");
    await update(at.gm, "Borin", { "system.hp.value": 4 });
    await at.world.idle();
    await click(at.world, editor, /Save/);
    expect(await withActor(at.gm, "Borin", ({ system }) => system.notes)).toContain("Owes Wren five gold.");
  });

  test("an observer looks but cannot act, and a limited viewer sees only name and portrait", async () => {
    const { world, gm, player2 } = at;
    await borin("Sword", "Leap");
    await update(gm, "Borin", { "ownership.default": 2, "system.notes": "<p>A secret past.</p>" });
    await world.idle();
    const sheet = await openSheet(player2, "Borin");
    const commands = sheet.locator("[data-command]:enabled");
    expect(new Set(await commands.evaluateAll((all) => all.map(({ dataset }) => dataset.command)))).toEqual(
      new Set(["open"]),
    );
    await button(sheet, /Sword: Close/).dispatchEvent("click");
    await world.idle();
    expect(await cards(gm).count()).toBe(0);

    await closeWindows(player2);
    await update(gm, "Borin", { "ownership.default": 1 });
    await world.idle();
    const glimpse = (await openSheet(player2, "Borin")).locator(".window-content");
    expect(await textOf(glimpse)).toBe("Borin");
    expect(await glimpse.innerHTML()).not.toMatch(/Sword|Leap|secret past/);
  });

  test("a new effect may last some rounds, and less than no Boost is a Burden", async () => {
    await borin();
    const sheet = await openSheet(at.player1, "Borin");
    for (const name of [/^Effects$/, "Add effect"]) await click(at.world, sheet, name);
    await fillIn(at.world, at.player1, { add: -1, until: "Some rounds", left: 3 });
    expect(await textOf(sheet.locator(".tab.active"))).toMatch(/Burden on every roll 1 · for 3 rounds/);
  });

  test("hit points keep within their maximum, and an unhurt NPC's follow it", async () => {
    const type = async (name, label, value) => {
      await closeWindows(at.gm);
      const input = (await openSheet(at.gm, name)).getByLabel(label, { exact: true });
      await input.fill(value);
      await input.blur();
      await at.world.idle();
    };
    await borin();
    await type("Borin", "Hit points", "999");
    await type("Borin", "Grit base", "5");
    await makeActor(at.world, at.gm, { name: "Rat" });
    await type("Rat", "Maximum hit points", "20");
    expect([await hp(at.gm, "Borin"), await hp(at.gm, "Rat")]).toEqual([13, 20]);
    await type("Rat", "Hit points", "9");
    await type("Rat", "Maximum hit points", "3");
    expect(await hp(at.gm, "Rat")).toBe(3);
  });
});

import { describe, expect, test } from "vitest";
import { THEMES, violations } from "./looks.js";
import { fillIn, carried, lastNotice } from "./party-table.js";
import { sharedTable } from "./shared-table.js";
import { button, buttonsOf, cards, click, closeWindows, CORES, lastCard, loadDice, makeActor } from "./table.js";
import { openSheet, select, setMode, textOf, withActor } from "./table.js";

const NASTY = '"); window.hacked = true; ("<img src=x>';
const slot = (page, number) => page.locator(`#hotbar [data-slot="${number}"]`);
const speakers = (page) => page.evaluate(() => game.messages.map(({ speaker }) => speaker.alias));
const editItem = (page, item, changes) =>
  withActor(page, "Ada", async ({ items }, [name, data]) => !!(await items.getName(name).update(data)), [
    item,
    changes,
  ]);

describe.each(CORES)("core %i", (core) => {
  const seats = sharedTable(core, ["gm", "player1"], { theme: THEMES[core % 2] });
  const makeAda = (items) =>
    makeActor(seats.world, seats.gm, { name: "Ada", owner: "player1", attributes: { mobility: 3, essence: 2 }, items });

  async function toHotbar(source, number) {
    await source.dragTo(slot(seats.player1, number), { sourcePosition: { x: 8, y: 8 } });
    await seats.world.idle();
  }

  async function press(number, options) {
    await loadDice(seats.player1, [5, 4, 3]);
    await slot(seats.player1, number).click(options);
    await seats.world.idle();
  }

  async function ownSheet() {
    const sheet = await openSheet(seats.player1, "Ada");
    await withActor(seats.player1, "Ada", (actor) => actor.sheet.setPosition({ top: 0, left: 700 }));
    return sheet;
  }

  test("an attribute, a weapon and a spell roll from the hotbar", async () => {
    const { world, player1 } = seats;
    await makeAda(["Sword", "Sleep"]);
    const sheet = await ownSheet();
    await toHotbar(button(sheet, /^Mobility/), 1);
    await toHotbar(sheet.locator(".bb-weapon"), 2);
    await toHotbar(sheet.locator(".bb-weapon"), 4);
    await click(world, sheet, /^Spells$/);
    await toHotbar(sheet.locator(".bb-spell"), 3);
    expect(await player1.evaluate(() => game.macros.map(({ name }) => name))).toEqual([
      "Ada: Mobility check",
      "Sword",
      "Sleep",
    ]);
    await closeWindows(player1);
    for (const number of [1, 2, 3]) await press(number);
    expect(await player1.locator(".bb-title b").allInnerTexts()).toEqual(["Mobility check", "Sword", "Sleep"]);
    expect(await player1.locator(".bb-verdict").allInnerTexts()).toEqual(["Success", "Success", "Success"]);
    await press(1, { modifiers: ["Shift"] });
    await fillIn(world, player1, { burden: 1 });
    expect(await lastCard(player1).locator(".bb-die").count()).toBe(2);
  });

  test("a macro holds no name, outlives a renaming, and says so when its item is gone", async () => {
    const { world, gm, player1 } = seats;
    await makeAda(["Sword"]);
    await editItem(gm, "Sword", { name: NASTY });
    await world.idle();
    await toHotbar((await ownSheet()).locator(".bb-weapon"), 1);
    const command = await player1.evaluate(() => game.macros.contents[0].command);
    expect(command).toMatch(/^await game\.barebones\.run\("Actor\.\w{16}\.Item\.\w{16}", \{ event \}\);$/);
    await editItem(player1, NASTY, { name: "Needle" });
    await press(1);
    expect(await textOf(lastCard(gm))).toMatch(/^Needle/);
    await withActor(player1, "Ada", async ({ items }) => !!(await items.getName("Needle").delete()));
    await press(1);
    expect([await lastNotice(player1), await cards(gm).count()]).toEqual([expect.stringContaining("is gone"), 1]);
  });

  async function readJournal(content) {
    const { world, gm, player1 } = seats;
    const data = {
      name: "Crypt",
      ownership: { default: 2 },
      pages: [{ name: "Door", type: "text", text: { content } }],
    };
    await gm.evaluate(async (entry) => !!(await JournalEntry.create(entry)), data);
    await world.idle();
    for (const page of [gm, player1])
      await page.evaluate(async () => !!(await game.journal.contents[0].sheet.render({ force: true })));
    await world.idle();
    return [gm, player1].map((page) => page.locator(".host-reader"));
  }
  const closeJournal = () =>
    Promise.all(
      [seats.gm, seats.player1].map((page) =>
        page.evaluate(async () => !!(await game.journal.contents[0].sheet.close())),
      ),
    );

  test("a journal link rolls for the reader's character, by mouse or by key", async () => {
    const { world, gm, player1 } = seats;
    await makeAda([]);
    const links = "[[/check mobility burden]] [[/save grit]]{&lt;b&gt;Hold on} [[/check mobility burdn]]";
    const [, journal] = await readJournal(`<p>${links}</p>`);
    expect(await journal.locator(".bb-link").allInnerTexts()).toEqual(["Mobility check, Burden", "<b>Hold on"]);
    expect(await textOf(journal)).toContain("[[/check mobility burdn]]");
    for (const page of [gm, player1]) expect(await violations(page, ".bb-link")).toEqual([]);
    await loadDice(player1, [5, 2, 2]);
    await button(journal, "Mobility check").dblclick();
    await world.idle();
    expect(await lastCard(gm).locator(".bb-die").count()).toBe(2);
    await button(journal, "Hold on").press("Enter");
    await world.idle();
    expect(await gm.locator(".bb-title b").allInnerTexts()).toEqual(["Mobility check", "Grit save"]);
    await makeActor(world, gm, { name: "Twin", owner: "player1" });
    await click(world, journal, "Hold on");
    expect(await lastNotice(player1)).toBe("Select a token of yours first.");
    await closeJournal();
  });

  test("for the GM, a link rolls the selected tokens or asks the party", async () => {
    const { world, gm, player1 } = seats;
    await makeAda([]);
    await makeActor(world, gm, { name: "Rat", tokens: ["Rat 1", "Rat 2"] });
    const [journal] = await readJournal("<p>[[/check insight boost=2]]</p>");
    await select(gm, ["Rat 1", "Rat 2"]);
    await click(world, journal, /^Insight check/);
    expect(await speakers(gm)).toEqual(["Rat 1", "Rat 2"]);
    await click(world, journal, "Ask the party");
    expect(await textOf(lastCard(player1))).toBe("Insight check 2 × Boost Ada Roll");
    await select(gm, []);
    await click(world, journal, /^Insight check/);
    expect([await cards(gm).count(), await buttonsOf(lastCard(player1))]).toEqual([4, ["Roll"]]);
    await closeJournal();
  });

  test("an item goes to the chat with its facts and working links, without its secrets", async () => {
    const { world, gm, player1 } = seats;
    await makeAda(["Sword", "Sleep"]);
    const description = '<p>It hums. [[/check essence]]</p><section class="secret"><p>Cursed</p></section>';
    await editItem(gm, "Sword", { "system.description": description });
    await world.idle();
    const sheet = await openSheet(player1, "Ada");
    await click(world, sheet, "Send Sword to chat");
    expect(await textOf(lastCard(player1))).toBe(
      "Sword Weapon Medium Close Slashing quality 3/3 Slots: 2 Price: 10 It hums. Essence check",
    );
    await click(world, lastCard(player1), "Essence check");
    await click(world, sheet, /^Spells$/);
    await click(world, sheet, "Send Sleep to chat");
    expect(await textOf(lastCard(gm))).toContain("Sleep Spell 40 ft 20 minutes");
    expect([await speakers(gm), await carried(gm, "Ada")]).toEqual([
      ["Ada", "Ada", "Ada"],
      ["Sleep", "Sword 1"],
    ]);
    expect(await violations(gm, ".bb-card")).toEqual([]);
  });

  test("any item's own sheet can send it, as privately as the user has chosen", async () => {
    const { world, gm, player1 } = seats;
    await setMode(gm, "gm");
    for (const page of [gm, player1]) {
      await page.evaluate(async () => {
        const spells = await game.packs.get("barebones-rpg.spells").getDocuments();
        await spells.find(({ name }) => name === "Sleep").sheet.render({ force: true });
      });
      await click(world, page.locator(".bb-item"), "More controls");
      await click(world, page.locator(".bb-item"), "Send to chat");
    }
    expect([await cards(gm).count(), await cards(player1).count()]).toEqual([2, 1]);
    expect(await textOf(lastCard(player1))).toContain("Essence × 10 minutes");
  });
});

import { describe, expect, test } from "vitest";
import { sharedTable } from "./shared-table.js";
import { button, cards, click, CORES, lastCard, loadDice, luck, makeActor, openSheet } from "./table.js";
import { select, setSetting, statuses, textOf, update, withActor } from "./table.js";

const BORIN = { name: "Borin", owner: "player1", attributes: { might: 3, mobility: 2, insight: 2, grit: 3 } };
const chips = (scope) => scope.locator(".bb-chips li").allInnerTexts();
const dice = (card) => card.locator(".bb-die").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));

describe.each(CORES)("rolls on core %i", (core) => {
  const at = sharedTable(core, ["gm", "player1"]);

  async function borin(more) {
    await makeActor(at.world, at.gm, { ...BORIN, ...more });
    const sheet = await openSheet(at.player1, "Borin");
    const roll = async (name, ...faces) => {
      await loadDice(at.player1, faces);
      await click(at.world, sheet, name);
      return lastCard(at.player1);
    };
    return { sheet, roll };
  }

  test("the card shows which 1 cancelled which 6, and names the outcome", async () => {
    const { roll } = await borin();
    const card = await roll(/^Might 3/, 6, 5, 1);
    expect(await dice(card)).toEqual(["5, the success", "1, cancelled out", "6, cancelled out"]);
    expect(await textOf(card.locator(".bb-verdict"))).toMatch(/^Success$/i);
  });

  test("a stored roll comes back as a pool that counts its faces", async () => {
    const { roll } = await borin();
    await roll(/^Might 3/, 6, 6, 1);
    await at.world.reload(at.gm);
    const revived = await at.gm.evaluate(() => {
      const [{ faces, pool }] = game.messages.contents[0].rolls;
      return { faces, ...pool };
    });
    expect(revived).toEqual({ faces: [6, 6, 1], outcome: "critical", sixes: 2, fives: 0, ones: 1 });
  });

  test("Dice So Nice is shown a roll once, and only the new dice of a reroll", async () => {
    const { roll } = await borin();
    const card = await roll(/^Might 3/, 2, 3, 4);
    await loadDice(at.player1, [5, 5, 2]);
    await click(at.world, card, /Reroll/);
    const shown = await at.gm.evaluate(() => window.host.animated.map(({ faces }) => faces));
    expect(shown).toEqual([
      [2, 3, 4],
      [5, 5, 2],
    ]);
  });

  test("physical dice can be typed in for a sheet roll", async () => {
    const { sheet } = await borin();
    await at.player1.evaluate(() => window.host.setManualDice(true));
    await button(sheet, /^Mobility 2/).click();
    await at.player1.getByLabel("Die 1").fill("6");
    await at.player1.getByLabel("Die 2").fill("3");
    await at.player1.keyboard.press("Enter");
    await expect.poll(() => dice(lastCard(at.gm))).toEqual(["6, the critical", "3"]);
  });

  test("shift-click shows exact odds that follow each field", async () => {
    const { world, player1 } = at;
    const { sheet } = await borin({ items: ["Chain Mail"] });
    await button(sheet, /^Mobility 2/).click({ modifiers: ["Shift"] });
    const dialog = player1.locator("dialog", { hasText: "Extra Boosts" });
    const odds = () => dialog.locator(".bb-odds dd b").allInnerTexts();
    await expect.poll(odds).toEqual(["25.0%", "19.4%", "30.6%", "25.0%"]);
    await dialog.getByLabel("Extra Boosts").fill("2");
    await expect.poll(odds).toEqual(["32.5%", "20.0%", "15.0%", "32.5%"]);
    await dialog.getByLabel("Kind of check").selectOption("Stealth");
    await expect.poll(odds).toEqual(["29.6%", "19.9%", "20.8%", "29.6%"]);
    await dialog.getByLabel("Helpers giving aid").fill("1");
    await dialog.getByLabel("Who sees it").selectOption("Me and the GM");
    await loadDice(player1, [4, 2, 2]);
    await click(world, dialog, /^Roll$/);
    expect(await textOf(lastCard(player1))).toMatch(/Mobility check \(Stealth\) Success/i);
    expect(await chips(lastCard(player1))).toEqual(["Burden −1: Chain Mail", "Boost +2: chosen", "Aid +1"]);
    expect(await player1.evaluate(() => game.messages.contents[0].whisper)).toEqual(["gm", "gm2"].map(world.userId));
  });

  test("closing the dialog rolls nothing", async () => {
    const { sheet } = await borin();
    await button(sheet, /^Might 3/).click({ modifiers: ["Shift"] });
    await at.player1.getByLabel("Extra Boosts").press("Escape");
    await at.world.idle();
    expect(await cards(at.gm).count()).toBe(0);
  });

  test("with no dice left, the lower of two counts", async () => {
    const { roll } = await borin({ attributes: { mobility: 1 }, items: ["Plate Mail", "Chain Mail", "Halberd"] });
    expect(await statuses(at.gm, "Borin")).toEqual(["encumbered"]);
    const card = await roll(/^Mobility 1/, 6, 5);
    expect(await dice(card)).toEqual(["5, the success", "6, dropped"]);
    expect(await chips(card)).toEqual(["Burden −1: encumbered"]);
  });

  test("a held action lowers one roll's threshold, and Undo holds it again", async () => {
    const { sheet, roll } = await borin();
    await click(at.world, sheet, "Holding action");
    const card = await roll(/^Mobility 2/, 4, 2);
    expect(await textOf(card)).toMatch(/Success Held action: 4 succeeds/i);
    expect(await statuses(at.gm, "Borin")).toEqual([]);
    await click(at.world, card, "Undo");
    expect(await statuses(at.gm, "Borin")).toEqual(["holding"]);
  });

  test("an Insight Burn Boosts the next roll and no other", async () => {
    const { roll } = await borin();
    await click(at.world, await roll(/^Insight 2/, 5, 2), /Burn Insight/);
    expect(await chips(await roll(/^Mobility 2/, 2, 2, 2))).toEqual(["Boost +1: Burned Insight"]);
    expect(await chips(await roll(/^Mobility 2/, 2, 2))).toEqual([]);
  });

  test("a fumble earns Luck past 3 and offers no second thought; forgiving pools spare it", async () => {
    const { roll } = await borin();
    expect(await textOf(await roll(/^Insight 2/, 5, 1))).not.toMatch(/Reroll|Burn/);
    expect(await luck(at.gm, "Borin")).toBe(4);
    await setSetting(at.gm, "forgiving", true);
    await at.world.idle();
    expect(await textOf(await roll(/^Insight 2/, 5, 1))).toMatch(/Success/i);
  });

  test("the offer to reroll goes when the Luck does", async () => {
    const { roll } = await borin();
    const card = await roll(/^Might 3/, 2, 2, 2);
    await update(at.gm, "Borin", { "system.luck.value": 0 });
    await expect.poll(() => button(card, /Reroll/).count()).toBe(0);
  });

  test("a sheet rolls for its own actor, whichever token is selected", async () => {
    const { world, gm } = at;
    await makeActor(world, gm, { name: "Ogre", attributes: { might: 4 } });
    await makeActor(world, gm, { name: "Rat", attributes: { might: 1 } });
    await select(gm, ["Rat"]);
    await click(world, await openSheet(gm, "Ogre"), /^Might 4/);
    expect(await gm.evaluate(() => game.messages.contents[0].speaker.alias)).toBe("Ogre");
    expect(await dice(lastCard(gm))).toHaveLength(4);
  });

  test("a double click under lag rolls once and spends Luck once", async () => {
    const { world, player1 } = at;
    const { sheet } = await borin();
    world.faults.lag = 60;
    await loadDice(player1, [2, 2, 2, 3, 3, 3]);
    await button(sheet, /^Might 3/).dblclick();
    await button(lastCard(player1), /Reroll/).evaluate((reroll) => [1, 2, 3].map(() => reroll.click()));
    await world.idle();
    expect(await cards(player1).count()).toBe(1);
    expect(await withActor(player1, "Borin", (actor) => actor.system.luck.value)).toBe(2);
  });
});

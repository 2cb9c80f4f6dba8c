import { beforeEach, describe, expect, test } from "vitest";
import { sharedTable } from "./shared-table.js";
import { castsUsed, editItems, FAILURE, FUMBLE, rolling, rowsOn, seatMira, spellOn, SUCCESS } from "./surges.js";
import { button, buttonsOf, cards, click, CORES, hp, lastCard, luck, makeActor, openSheet, setMode } from "./table.js";
import { setSetting, statuses, target, textOf, update, withActor } from "./table.js";

/** Minor surges, by the shift in caster level and whether a major one follows. */
const [LOW_MAJOR, LOW, EVEN_MAJOR, EVEN, HIGH_MAJOR, HIGH] = [1, 6, 41, 46, 81, 86];
const RANKS = "flags.barebones-rpg.wildRanks";

describe.each(CORES)("Wild Magic on core %i", (core) => {
  const at = sharedTable(core);
  beforeEach(() => setSetting(at.gm, "wildMagic", "on"));

  /** The first of her spells is wild. */
  async function wildMira(spells = ["Sleep"], more = {}) {
    const mira = await seatMira(at, spells, more);
    await editItems(at.gm, "Mira", { [spells[0]]: { wild: true } });
    await at.world.idle();
    return mira;
  }
  const press = (page, name, ...faces) => rolling(page, faces, () => click(at.world, lastCard(page), name));

  test("the minor surge changes a wild spell's numbers, and leaves a tame spell alone", async () => {
    const { cast } = await wildMira(["Sleep", "Leap"]);
    const card = await cast("Sleep", SUCCESS, HIGH);
    expect(await textOf(card)).toContain("A wild spell Caster level 6, from Essence 4.");
    expect(await spellOn(card)).toMatch(/up to 6 creatures.* Lasts: 60 minutes/);
    await press(at.player1, /double targets/);
    expect(await spellOn(card)).toContain("up to 12 creatures");
    expect(await textOf(await cast("Leap", SUCCESS))).not.toContain("Wild magic");
  });

  test("nothing surges while the rule is off, and old cards still render", async () => {
    const { cast } = await wildMira();
    await cast("Sleep", SUCCESS, LOW);
    await setSetting(at.gm, "wildMagic", "off");
    expect(await rowsOn(await cast("Sleep", SUCCESS))).toEqual([]);
    await at.world.reload(at.player2);
    await expect.poll(() => rowsOn(cards(at.player2))).toEqual(["Deep Ebb"]);
  });

  test("a caster level below 0 fails the spell, and no major surge follows", async () => {
    const { cast } = await wildMira(["Sleep"], { attributes: { essence: 1 } });
    const card = await cast("Sleep", 5, LOW_MAJOR);
    expect(await rowsOn(card)).toEqual(["Deep Ebb and Surge"]);
    expect(await textOf(card)).toContain("The spell does not take effect.");
    expect(await castsUsed(at.gm)).toBe(1);
  });

  test("ranks typed on the sheet make a control check, which Luck can reroll and which earns none", async () => {
    const { sheet, cast } = await wildMira();
    await button(sheet, /^Spells$/).click();
    await sheet.getByLabel("Wild Magic ranks").fill("2");
    await at.player1.keyboard.press("Tab");
    await at.world.idle();

    expect(await rowsOn(await cast("Sleep", SUCCESS, [6, 2]))).toEqual([]);
    expect(await rowsOn(await cast("Sleep", SUCCESS, [5, 2], EVEN_MAJOR))).toEqual(["Slack Water and Surge"]);
    expect(await buttonsOf(await cast("Sleep", SUCCESS, [1, 2], EVEN))).not.toContain("Reroll control 1 Luck");
    expect(await luck(at.gm, "Mira")).toBe(3);

    const card = await cast("Sleep", SUCCESS, [3, 2], HIGH_MAJOR, 33);
    expect(await rowsOn(card)).toEqual(["Flood and Surge", "Total Failure"]);
    await press(at.player1, /^Reroll control/, 5, 2);
    expect(await rowsOn(card)).toEqual(["Flood and Surge"]);
    expect([await spellOn(card), await luck(at.gm, "Mira")]).toEqual([expect.stringContaining("6 creatures"), 2]);
    await press(at.player1, "Undo");
    expect([await luck(at.gm, "Mira"), await castsUsed(at.gm)]).toEqual([3, 3]);
  });

  test("an early surge stands when the spell fails; a late one waits for it to work, and Luck cannot fish", async () => {
    const { cast } = await wildMira();
    expect(await rowsOn(await cast("Sleep", FAILURE, EVEN_MAJOR, 64))).toContain("Half Range");
    const card = await cast("Sleep", FAILURE, HIGH_MAJOR, 94, [2, 3, 4]);
    expect(await rowsOn(card)).toEqual(["Flood and Surge"]);
    await press(at.player1, /^Reroll 1 Luck/, SUCCESS);
    expect(await rowsOn(card)).toEqual(["Flood and Surge", "Fire"]);
    await press(at.player1, "9 damage");
    expect(await hp(at.gm, "Mira")).toBe(3);
    await press(at.player1, "Undo");
    expect([await hp(at.gm, "Mira"), await luck(at.gm, "Mira")]).toEqual([12, 3]);
  });

  test("a wild spell can also mishap", async () => {
    const { cast } = await wildMira();
    expect(await rowsOn(await cast("Sleep", FUMBLE, EVEN, [2, 2]))).toEqual(["Slack Water", "Mirror Image"]);
    expect(await luck(at.gm, "Mira")).toBe(4);
  });

  test.each([
    ["Total Failure", 33, 1, "does not take effect"],
    ["Benign Failure", 35, 0, "does not take effect"],
    ["Go Again", 39, 0, "up to 4 creatures"],
    ["Half Range", 64, 1, "Range: 20 ft"],
    ["Up Range", 66, 1, "Range: 48 ft"],
    ["Half Duration", 68, 1, "Lasts: 20 minutes"],
    ["Up Duration", 70, 1, "Lasts: 48 minutes"],
    ["Level -2", 72, 1, "does not take effect"],
    ["Level -1", 73, 1, "counts as level 0"],
    ["Swap and Lose, with no other spell", 37, 1, "does not take effect"],
    ["Swap and Keep, with no other spell", 38, 0, "does not take effect"],
  ])("%s", async (_name, major, used, words) => {
    const { cast } = await wildMira();
    expect(await textOf(await cast("Sleep", SUCCESS, EVEN_MAJOR, major))).toContain(words);
    expect(await castsUsed(at.gm)).toBe(used);
  });

  test("a swap casts a random spell of the same level, for two casts or none, but not on the day's last", async () => {
    const { cast } = await wildMira(["Sleep", "Adhere", "Command", "Leap"]);
    await editItems(at.gm, "Mira", { Adhere: { level: 2 } });
    const card = await cast("Sleep", SUCCESS, HIGH_MAJOR, 37, 2);
    expect(await textOf(card)).toMatch(/^Leap .*Cast in place of Sleep.* as high as 60 ft/);
    expect(await castsUsed(at.gm)).toBe(2);
    expect(await spellOn(await cast("Sleep", SUCCESS, EVEN_MAJOR, 38, 1))).toContain("one order of three words");
    expect(await castsUsed(at.gm)).toBe(2);
    await update(at.gm, "Mira", { "system.casts.used": 4 });
    expect(await textOf(await cast("Sleep", SUCCESS, EVEN_MAJOR, 37))).toMatch(/^Sleep .*does not take effect/);
    expect(await castsUsed(at.gm)).toBe(5);
  });

  test("rerolling the control check takes a swap back", async () => {
    const { cast } = await wildMira(["Sleep", "Leap"]);
    await update(at.gm, "Mira", { [RANKS]: 1 });
    const card = await cast("Sleep", SUCCESS, 3, EVEN_MAJOR, 37);
    await press(at.player1, /^Reroll control/, 6);
    expect(await textOf(card)).toMatch(/^Sleep .*up to 4 creatures/);
    expect(await castsUsed(at.gm)).toBe(1);
  });

  test("only the GM can rule a raised level beyond the caster", async () => {
    const { cast } = await wildMira();
    const card = await cast("Sleep", SUCCESS, EVEN_MAJOR, 75);
    expect(await button(card, /beyond/).count()).toBe(0);
    await press(at.gm, "That level is beyond the caster");
    expect(await textOf(card)).toContain("does not take effect");
  });

  test("Double Surge redraws itself and repeats, and works in the order drawn", async () => {
    const { cast } = await wildMira(["Bend Fate"]);
    const own = [1, 2, 3, 4, 5];
    let card = await cast("Bend Fate", SUCCESS, EVEN_MAJOR, 100, [82, 100, 83, 80], own);
    expect((await rowsOn(card)).slice(1)).toEqual(["Double Surge", "All Maximised", "All Up"]);
    expect(await spellOn(card)).toContain("Its 5d6 comes to 36.");
    card = await cast("Bend Fate", SUCCESS, EVEN_MAJOR, 100, [80, 76], own);
    expect(await spellOn(card)).toContain("Its 5d6 comes to 5.");
    card = await cast("Bend Fate", FAILURE, EVEN_MAJOR, 100, [39, 64]);
    expect([(await rowsOn(card)).slice(1), await castsUsed(at.gm)]).toEqual([["Double Surge", "Half Range"], 3]);
  });

  test("a surge on the target picks one at random, and falls on the caster if there is none or it was unaffected", async () => {
    const { cast } = await wildMira();
    await makeActor(at.world, at.gm, { name: "Rat", tokens: ["Rat A", "Rat B"] });
    expect(await buttonsOf(await cast("Sleep", SUCCESS, EVEN_MAJOR, 9))).toContain("Stunned, for 2 rounds");
    await target(at.player1, ["Rat A", "Rat B"]);
    const card = await cast("Sleep", SUCCESS, HIGH_MAJOR, 9, 2);
    expect(await textOf(card)).toContain("It falls on Rat B.");
    expect(await button(card, /Stunned/).count()).toBe(0);
    await press(at.gm, "Rat B: Stunned, for 3 rounds");
    expect([await statuses(at.gm, "Rat A"), await statuses(at.gm, "Rat B")]).toEqual([[], ["stun"]]);
    await press(at.player1, "Undo");
    expect(await statuses(at.gm, "Rat B")).toEqual([]);

    await cast("Sleep", SUCCESS, LOW_MAJOR, 9, 1);
    await press(at.gm, /^Rat A was unaffected/);
    await press(at.player1, "Stunned, for 1 round");
    expect(await statuses(at.gm, "Mira")).toEqual(["stun"]);
  });

  test("Up DC Burdens whoever opposes the spell, and No DC spares them the roll", async () => {
    const { cast } = await wildMira(["Counterspell"]);
    await makeActor(at.world, at.gm, { name: "Witch", attributes: { essence: 3 } });
    await target(at.player1, ["Witch"]);
    await cast("Counterspell", SUCCESS, EVEN_MAJOR, 60);
    expect(await button(lastCard(at.gm), /Oppose/).count()).toBe(0);
    await cast("Counterspell", SUCCESS, EVEN_MAJOR, 62);
    await press(at.gm, /Oppose/, 2, 3);
    expect(await lastCard(at.gm).locator(".bb-die").count()).toBe(2);
  });

  test("the GM makes a whole scene a zone, and a spell stays as it was cast", async () => {
    const { sheet, cast } = await seatMira(at, ["Sleep"]);
    const gmSheet = await openSheet(at.gm, "Mira");
    await button(gmSheet, /^Spells$/).click();
    const card = await cast("Sleep", FAILURE);
    expect(await button(sheet, /wild zone/).count()).toBe(0);
    await click(at.world, gmSheet, /is a wild zone/);
    expect(await button(gmSheet, /is a wild zone/).getAttribute("aria-pressed")).toBe("true");
    await press(at.player1, /^Reroll/, SUCCESS);
    expect(await rowsOn(card)).toEqual([]);
    expect(await textOf(await cast("Sleep", SUCCESS, EVEN))).toContain("Cast in a wild zone");
    await click(at.world, gmSheet, /is a wild zone/);
    expect(await rowsOn(await cast("Sleep", SUCCESS))).toEqual([]);
  });

  test("a Region is a zone for a caster inside it, while its behaviour is on", async () => {
    const { cast } = await seatMira(at, ["Sleep"]);
    await makeActor(at.world, at.gm, { name: "Rat" });
    await at.gm.evaluate(async () => {
      const behaviors = [{ type: "barebones-rpg.wildZone" }];
      await canvas.scene.createEmbeddedDocuments("Region", [{ name: "Rift", behaviors }]);
      await window.host.moveInto("Rat", ["Rift"]);
    });
    await at.world.idle();
    await target(at.player1, ["Rat"]);
    expect(await rowsOn(await cast("Sleep", SUCCESS))).toEqual([]);
    await at.gm.evaluate(() => window.host.moveInto("Mira", ["Rift"]));
    await at.world.idle();
    expect(await rowsOn(await cast("Sleep", SUCCESS, EVEN))).toEqual(["Slack Water"]);
    await at.gm.evaluate(async () => {
      await canvas.scene.regions.getName("Rift").behaviors.contents[0].update({ disabled: true });
    });
    await at.world.idle();
    expect(await rowsOn(await cast("Sleep", SUCCESS))).toEqual([]);
  });

  test("the status is a zone for 30 feet around its bearer, and a rest ends the one that a surge gave", async () => {
    const { sheet, cast } = await wildMira(["Sleep", "Leap", "Rations"]);
    await cast("Sleep", SUCCESS, EVEN_MAJOR, 19);
    await press(at.player1, "Wild magic zone, for 4 rounds");
    expect(await rowsOn(await cast("Leap", SUCCESS, EVEN))).toEqual(["Slack Water"]);
    await click(at.world, sheet, /Night/);
    expect(await statuses(at.gm, "Mira")).toEqual([]);

    await makeActor(at.world, at.gm, { name: "Wisp" });
    await withActor(at.gm, "Wisp", async (actor) => !!(await actor.toggleStatusEffect("wildZone")));
    const wispAt = async (x) => {
      await at.gm.evaluate(async (place) => !!(await window.host.token("Wisp").update({ x: place })), x);
      await at.world.idle();
    };
    await wispAt(600);
    expect(await rowsOn(await cast("Leap", SUCCESS, EVEN))).toEqual(["Slack Water"]);
    await wispAt(700);
    expect(await rowsOn(await cast("Leap", SUCCESS))).toEqual([]);
  });

  test("a private surge stays private, and a blind one changes nothing until the GM applies it", async () => {
    const { cast } = await wildMira();
    await setMode(at.player1, "gm");
    await cast("Sleep", SUCCESS, EVEN_MAJOR, 94, [1, 2]);
    await press(at.player1, "3 damage");
    expect(await at.player2.locator(".chat-log").innerText()).not.toMatch(/Fire|Slack|damage/);

    await setMode(at.player1, "blind");
    await cast("Sleep", SUCCESS, EVEN_MAJOR, 1);
    await press(at.gm, "Blind, for 4 rounds");
    expect([await statuses(at.gm, "Mira"), await castsUsed(at.gm)]).toEqual([[], 1]);
    expect(await at.player1.locator(".chat-log").innerText()).not.toContain("Your sight");
    await press(at.gm, /^Apply/);
    expect([await statuses(at.gm, "Mira"), await castsUsed(at.gm)]).toEqual([["blind"], 2]);
  });
});

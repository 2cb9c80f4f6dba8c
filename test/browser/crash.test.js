import { beforeEach, describe, expect, test } from "vitest";
import { sharedTable } from "./shared-table.js";
import { castsUsed, FUMBLE, giveGear, rolling, rowsOn, seatMira } from "./surges.js";
import { button, buttonsOf, cards, click, CORES, hp, itemData, lastCard, luck, makeActor, setMode } from "./table.js";
import { setSetting, statuses, target, textOf, withActor } from "./table.js";

const ONES = [1, 1];
const STRENGTH = [2, 3, 4];

describe.each(CORES)("crash tables on core %i", (core) => {
  const at = sharedTable(core);
  beforeEach(() => setSetting(at.gm, "crash", "twoOnes"));

  const press = (page, name, ...faces) => rolling(page, faces, () => click(at.world, lastCard(page), name));
  const sourceOn = (card) => textOf(card.locator(".bb-source"));

  test("each kind of fumble draws on its own table", async () => {
    const { roll, cast } = await seatMira(at, ["Sword", "Longbow", "Sleep"]);
    await giveGear(at.gm, "Mira", "Tonic", { use: "potion" });
    await giveGear(at.gm, "Mira", "Wand", { use: "magicItem" });
    expect(await sourceOn(await roll(/^Sword:/, ONES, 80, STRENGTH))).toMatch(/^Crash: Melee · 80$/i);
    expect(await sourceOn(await roll(/^Longbow:/, ONES, 70, STRENGTH))).toMatch(/^Crash: Missile · 70$/i);
    expect(await sourceOn(await roll("Use Tonic", ONES, 60, STRENGTH))).toMatch(/^Crash: Potion · 60$/i);
    expect(await sourceOn(await roll("Use Wand", FUMBLE, 90, STRENGTH))).toMatch(/^Crash: Magic Item · 90$/i);
    // One source line: the crash takes the place of the mishap.
    expect(await sourceOn(await cast("Sleep", FUMBLE, 90, STRENGTH))).toMatch(/^Crash: Spell · 90$/i);
    expect(await rowsOn(await roll(/^Might 2/, ONES))).toEqual([]);
    expect([await luck(at.gm, "Mira"), await castsUsed(at.gm)]).toEqual([9, 1]);
  });

  test("the setting decides which fumbles crash, and old cards outlive it", async () => {
    const { sheet, roll } = await seatMira(at, ["Sword"]);
    expect(await rowsOn(await roll(/^Sword:/, 1, 3))).toEqual([]);
    await setSetting(at.gm, "crash", "everyFumble");
    expect(await rowsOn(await roll(/^Sword:/, [1, 3], 80, STRENGTH))).toEqual(["Trip-N-Fall"]);
    await setSetting(at.gm, "crash", "off");
    expect(await rowsOn(await roll(/^Sword:/, ONES))).toEqual([]);
    expect(await sheet.getByLabel("Level").count()).toBe(0);
    await at.world.reload(at.player2);
    await expect.poll(() => rowsOn(cards(at.player2))).toEqual(["Trip-N-Fall"]);
  });

  test("Crash Strength grows with the level on the sheet", async () => {
    const { sheet, roll } = await seatMira(at, ["Sword"]);
    expect(await textOf(await roll(/^Sword:/, ONES, 80, STRENGTH))).toContain("Crash Strength 9 (3d6)");
    await sheet.getByLabel("Level").fill("10");
    await at.player1.keyboard.press("Tab");
    await at.world.idle();
    expect(await textOf(await roll(/^Sword:/, ONES, 80, STRENGTH, [6, 6]))).toContain("Crash Strength 21 (5d6)");
  });

  test("a reroll can crash, and Undo takes back the crash with it", async () => {
    const { roll } = await seatMira(at, ["Sword"]);
    await roll(/^Sword:/, 2, 3);
    await press(at.player1, /^Reroll/, ONES, 90, STRENGTH);
    await press(at.player1, "1 damage");
    expect([await hp(at.gm, "Mira"), await luck(at.gm, "Mira")]).toEqual([11, 3]);
    await press(at.player1, "Undo");
    expect([await hp(at.gm, "Mira"), await luck(at.gm, "Mira")]).toEqual([12, 3]);
  });

  test("a dodge never crashes", async () => {
    await seatMira(at, []);
    await makeActor(at.world, at.gm, { name: "Orc", items: ["Club"] });
    await target(at.gm, ["Mira"]);
    await withActor(at.gm, "Orc", async (orc) => !!(await game.barebones.attack(orc.items.getName("Club"))));
    await at.world.idle();
    await press(at.player1, /Dodge/, ONES);
    expect(await textOf(lastCard(at.player1))).toMatch(/Fumble/i);
    expect(await rowsOn(cards(at.player1))).toEqual([]);
  });

  test.each([
    [["Shield Strap Busts", "Something in My Eye"], /^Sword:/, ONES, 50, "no shield"],
    [["Helmet Spin", "Shatter Weapon"], /^Sword:/, ONES, 35, "no helmet"],
    [["Hit Ally", "Twisted Ankle"], /^Sword:/, ONES, 20, "no ally in the scene"],
    [["Ammo Spill", "Heart Attack"], /^Longbow:/, ONES, 20, "no ammunition"],
    [["Autofrodo", "Poof"], "Use Wand", FUMBLE, 40, "not a ring"],
    [["Wrong Target", "Brain Drain"], /^Sleep/, FUMBLE, 40, "no target"],
  ])("%j: the first applies only when what it needs is at hand", async ([needy, lower], name, pool, d100, why) => {
    const { sheet, roll } = await seatMira(at, ["Sword", "Longbow", "Sleep"]);
    await giveGear(at.gm, "Mira", "Wand", { use: "magicItem" });
    if (needy === "Wrong Target") await button(sheet, /^Spells$/).click();
    const card = await roll(name, pool, d100, STRENGTH);
    expect(await rowsOn(card)).toEqual([lower]);
    expect(await textOf(card)).toContain(`${needy} is passed over: ${why}.`);

    await makeActor(at.world, at.gm, { name: "Ada", owner: "player2", items: ["Shield", "Helmet", "Arrows"] });
    await withActor(at.gm, "Mira", async (mira) => {
      await mira.createEmbeddedDocuments("Item", actorNamed("Ada").toObject().items);
      await mira.items.getName("Wand").update({ "system.use": "ring" });
    });
    await at.world.idle();
    await target(at.player1, ["Ada"]);
    expect(await rowsOn(await roll(name, pool, d100, STRENGTH))).toEqual([needy]);
  });

  test("the GM's 'Does not apply' takes a row's effects back and passes down, as far as the lowest", async () => {
    const { roll } = await seatMira(at, ["Sword"]);
    const card = await roll(/^Sword:/, ONES, 10, STRENGTH);
    expect(await buttonsOf(card)).toEqual(["1 damage", "Undo"]);
    await press(at.player1, "1 damage");
    await press(at.gm, "Does not apply");
    expect([await rowsOn(card), await hp(at.gm, "Mira")]).toEqual([["Broken Bone"], 12]);
    await press(at.gm, "Does not apply");
    expect(await rowsOn(card)).toEqual(["Heart Attack"]);
    expect(await button(lastCard(at.gm), "Does not apply").count()).toBe(0);
  });

  test("death and lasting loss wait for the GM's click", async () => {
    const { roll, cast } = await seatMira(at, ["Sword", "Sleep"]);
    expect(await buttonsOf(await roll(/^Sword:/, ONES, 30, STRENGTH))).toEqual(["Undo"]);
    expect(await buttonsOf(lastCard(at.gm))).toContain("Destroy Sword");
    expect(await buttonsOf(await cast("Sleep", FUMBLE, 50, STRENGTH))).toEqual(["Undo"]);
    expect(await buttonsOf(lastCard(at.gm))).toContain("Lose 1 Grit for good");

    expect(await buttonsOf(await roll(/^Sword:/, ONES, 1, STRENGTH))).toEqual(["Grit save", "Undo"]);
    await press(at.player1, /Grit save/, 2, 2);
    expect(await statuses(at.gm, "Mira")).toEqual([]);
    await click(at.world, cards(at.gm).nth(2), "Death");
    expect(await statuses(at.gm, "Mira")).toEqual(["dead"]);
    expect(await itemData(at.gm, "Mira", "Sword")).toMatchObject({ quantity: 1 });
  });

  test("a private crash stays private down to its save, and a blind one waits for Apply", async () => {
    const { roll } = await seatMira(at, ["Sword"]);
    await setMode(at.player1, "gm");
    await roll(/^Sword:/, ONES, 1, STRENGTH);
    await setMode(at.player1, "public");
    await press(at.player1, /Grit save/, 5, 2);
    expect(await at.player2.locator(".chat-log").innerText()).not.toMatch(/Heart|Grit|Success/i);

    await setMode(at.player1, "blind");
    await roll(/^Sword:/, ONES, 90, STRENGTH);
    await press(at.gm, "Does not apply");
    await press(at.gm, "Prone");
    expect(await at.player1.locator(".chat-log").innerText()).not.toMatch(/Trip|Yourself/);
    expect([await statuses(at.gm, "Mira"), await luck(at.gm, "Mira")]).toEqual([[], 4]);
    await press(at.gm, /^Apply/);
    expect([await statuses(at.gm, "Mira"), await luck(at.gm, "Mira")]).toEqual([["prone"], 5]);
  });

  test("the mishap hook reports a spell's crash", async () => {
    const { cast } = await seatMira(at, ["Sleep"]);
    await at.player1.evaluate(() => Hooks.once("barebones.mishap", (_actor, { rows }) => (window.told = rows)));
    await cast("Sleep", FUMBLE, 95, STRENGTH);
    const rows = [{ table: "crash-spell", total: 95, name: "Eldritch Mutation" }];
    expect(await at.player1.evaluate(() => window.told)).toEqual(rows);
  });
});

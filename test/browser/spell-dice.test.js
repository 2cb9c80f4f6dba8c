import { describe, expect, test } from "vitest";
import { flags, listen, seatCaster, typeDice } from "./casters.js";
import { sharedTable } from "./shared-table.js";
import { editItems, rowsOn, spellOn } from "./surges.js";
import { button, buttonsOf, cards, click, CORES, hp, lastCard, luck, notices, setMode, setSetting } from "./table.js";
import { textOf, update } from "./table.js";

describe.each(CORES)("Spell Dice on core %i", (core) => {
  const at = sharedTable(core);

  /** Five spell dice and two hit dice. */
  async function seat() {
    const mira = await seatCaster(at, "spell-dice", 3);
    const left = async (name) =>
      Number((await mira.sheet.getByRole("img", { name }).getAttribute("aria-label")).match(/\d+/)[0]);
    return { ...mira, pools: async () => [await left("Spell dice"), await left("Hit dice")] };
  }
  const oddsIn = (dialog) =>
    dialog.locator("tbody tr").evaluateAll((rows) => rows.map((row) => row.innerText.split(/\s+/).join(" ").trim()));

  test("the worked example, by clicks: two dice succeed, five backfire, and a night refills", async () => {
    const { ask, confirm, press, pools, roll } = await seat();
    await editItems(at.gm, "Mira", { Sleep: { level: 2 } });
    await at.world.idle();
    const dialog = await ask("Sleep");
    expect(await textOf(dialog)).toContain("Reach 8 or more");
    expect((await oddsIn(dialog)).slice(0, 3)).toEqual([
      "1d6 – – – –",
      "2d6 41.7% 2.8% 2.8% –",
      "3d6 83.8% 7.4% 0.5% 0.5%",
    ]);
    expect(await textOf(await confirm("Roll 2d6", 5, 4))).toContain("= 9 Success Needed 8. You lull up to 3");
    expect(await pools()).toEqual([5, 2]);

    await ask("Sleep");
    const card = await confirm("Roll 5d6", [1, 1, 1, 4, 2], 2);
    expect(await textOf(card)).toMatch(/= 9 Backfire .*Reversal.*You lull up to 3/);
    expect([await pools(), await luck(at.gm, "Mira"), await buttonsOf(card)]).toEqual([[2, 2], 4, ["Undo"]]);
    await roll("Night", 1);
    expect(await pools()).toEqual([5, 2]);
    await press("Undo");
    expect(await pools()).toEqual([2, 2]);
  });

  test("hit dice change the odds, are always spent, and their 1s never backfire", async () => {
    const { ask, confirm, press, pools } = await seat();
    const dialog = await ask("Leap");
    await dialog.getByRole("spinbutton", { name: "Hit dice" }).fill("2");
    await expect.poll(async () => (await oddsIn(dialog))[0]).toBe("0d6 + 2 58.3% 2.8% 2.8% –");
    expect(await textOf(await confirm("Roll 3d6", [1, 1, 3], [1, 1]))).toContain("= 7 Success");
    expect(await pools()).toEqual([3, 0]);
    await press("Undo");
    expect(await pools()).toEqual([5, 2]);
  });

  test("two 6s double the spell, which a Burn doubles again, and all 6s smash", async () => {
    const { macro, press } = await seat();
    expect(await spellOn(await macro({ dice: 3 }, 6, 6, 2))).toMatch(/up to 6 creatures.*Lasts: 60 minutes/);
    expect(await spellOn(await press(/double targets/))).toContain("up to 12 creatures");
    await update(at.gm, "Mira", { "system.hp.value": 4 });
    const card = await macro({ dice: 1, hitDice: 1 }, [6, 6], 1);
    expect([await rowsOn(card), await spellOn(card)]).toEqual([["Renewal"], expect.stringContaining("6 creatures")]);
    await press(/^Heal fully/);
    expect(await hp(at.gm, "Mira")).toBe(12);
  });

  test("a doubled spell that rolls dice of its own rolls twice as many", async () => {
    const { macro } = await seat();
    await editItems(at.gm, "Mira", { Sleep: { dice: "Essence + 1" } });
    await at.world.idle();
    const card = await macro({ dice: 3 }, [6, 6, 2], [1, 2, 3, 4, 5, 6, 1, 2]);
    expect(await card.locator(".bb-text .bb-die").count()).toBe(8);
  });

  test("Luck throws the same dice again, and only the new 1s leave", async () => {
    const { macro, press, pools } = await seat();
    await editItems(at.gm, "Mira", { Sleep: { level: 2 } });
    await at.world.idle();
    await macro({ dice: 4, hitDice: 1 }, 1, 1, 2, 2, 1);
    expect(await pools()).toEqual([3, 1]);
    expect(await rowsOn(await press(/^Reroll/, [1, 1, 1, 5, 5], 1, [2, 3]))).toEqual(["System Shock"]);
    await press("10 damage");
    expect([await pools(), await hp(at.gm, "Mira"), await luck(at.gm, "Mira")]).toEqual([[2, 1], 2, 3]);
    await press("Undo");
    expect([await pools(), await hp(at.gm, "Mira")]).toEqual([[5, 2], 12]);
  });

  test("a macro opens no dialog, picks the best number of dice, and cannot overspend", async () => {
    const { macro, sheet } = await seat();
    const heard = await listen(at.player1);
    await macro({}, [1, 1, 1, 2], 5);
    expect(await heard()).toMatchObject([
      { kind: "cast", faces: [1, 1, 1, 2], outcome: "fumble", result: "backfire", total: 5 },
      { rows: [{ table: "spell-backfire", name: "Slimed" }] },
    ]);
    await macro({ dice: 3 });
    await macro({ dice: 0 });
    await at.player1.evaluate(() => void Hooks.once("barebones.preRoll", (_, setup) => void (setup.hitDice = 2)));
    await macro({ dice: 2 }, 1, 1, 2, 2);
    await button(sheet, /^Spells$/).click();
    await click(at.world, sheet, /^Leap/);
    expect((await notices(at.player1)).join(" ")).toMatch(/that many.*at least one die.*no spell dice or hit dice/);
    expect(await cards(at.gm).count()).toBe(2);
  });

  test("dismissing the dialog spends nothing, and Shift adds Boosts and privacy", async () => {
    const { ask, confirm } = await seat();
    await ask("Sleep");
    await at.player1.keyboard.press("Escape");
    await at.world.idle();
    const dialog = await ask("Sleep", { modifiers: ["Shift"] });
    await dialog.getByRole("spinbutton", { name: "Spell dice" }).fill("1");
    await dialog.getByLabel("Extra Boosts").fill("2");
    await dialog.getByLabel("Who sees it").selectOption("gm");
    await expect.poll(async () => (await oddsIn(dialog))[0]).toBe("1d6 33.3% – – –");
    expect(await textOf(await confirm(/^Roll$/, 5))).toContain("+2 = 7 Success");
    expect([await cards(at.gm).count(), await cards(at.player2).count()]).toEqual([1, 0]);
  });

  test("a blind cast takes no dice until the GM applies it, and typed-in dice count", async () => {
    const { ask, macro, gmPress, pools } = await seat();
    await setMode(at.player1, "blind");
    await macro({ dice: 2 }, 1, 6);
    expect(await pools()).toEqual([5, 2]);
    await gmPress("Apply");
    expect(await pools()).toEqual([4, 2]);
    await setMode(at.player1, "public");
    await at.player1.evaluate(() => window.host.setManualDice(true));
    await button(await ask("Leap"), "Roll 2d6").click();
    await typeDice(at.player1, [1, 3]);
    await expect.poll(pools).toEqual([3, 2]);
  });

  test("switching systems and back loses nothing, and old cards still render and undo", async () => {
    const { macro, press, pools } = await seat();
    const use = (system) => setSetting(at.gm, "casting", system).then(() => at.world.idle());
    await macro({ dice: 2, hitDice: 1 }, 1, 4, 4);
    await use("casting-die");
    await macro({}, 1, 2);
    await press("Gain 1 Corruption", 3);
    const corrupted = await flags(at.gm, "castingDie");
    expect(corrupted).toMatchObject({ corruption: 1, failures: 1 });
    await use("daily-casts");
    await macro({}, 5, 2, 2);
    await at.world.reload(at.player2);
    const verdicts = () => cards(at.player2).locator(".bb-verdict").allInnerTexts();
    await expect.poll(verdicts).toEqual(["Success", "Failure", "Success"]);
    await use("casting-die");
    expect(await flags(at.gm, "castingDie")).toEqual(corrupted);
    expect(await textOf(await macro({}, 5, 5))).toContain("−1 cast this scene −1 failures");
    await use("spell-dice");
    expect(await pools()).toEqual([4, 1]);
    await click(at.world, cards(at.player1).nth(1), "Undo");
    expect(await flags(at.gm, "castingDie")).toMatchObject({ corruption: 0, marks: [] });
    expect(await textOf(lastCard(at.player2))).toContain("= 11 Success");
  });
});

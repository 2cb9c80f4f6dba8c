import { describe, expect, test } from "vitest";
import { dialogOf, flags, listen, seatCaster, typeDice } from "./casters.js";
import { openParty } from "./party-table.js";
import { sharedTable } from "./shared-table.js";
import { editItems, makeTable, rolling, rowsOn, spellOn } from "./surges.js";
import { button, buttonsOf, cards, click, CORES, hp, lastCard, luck, makeActor, newestCard, notices } from "./table.js";
import { openSheet, setMode, setSetting, statuses, textOf, update, withActor } from "./table.js";

/** Faces at Essence 2. Each stays in its band with a further −1. */
const [TRIUMPH, SUCCESS, COST, FAILURE] = [
  [6, 6],
  [5, 5],
  [3, 4],
  [1, 3],
];
const FLAG = "flags.barebones-rpg.castingDie";

describe.each(CORES)("the Casting Die on core %i", (core) => {
  const at = sharedTable(core);
  const seat = () => seatCaster(at, "casting-die", 2);
  const state = () => flags(at.gm, "castingDie");
  const marks = async () => ((await state()).marks ?? []).map(({ name }) => name);
  const catastrophe = (mira) => mira.macro({ interrupted: true }, 1, 1);
  const odds = (dialog) => dialog.locator("dd b").allInnerTexts();
  async function gmSheet() {
    const sheet = await openSheet(at.gm, "Mira");
    await button(sheet, /^Spells$/).click();
    return sheet;
  }

  test("a click rolls with what the system knows, and a night's rest clears it", async () => {
    const { sheet, cast, roll } = await seat();
    expect(await textOf(await cast("Sleep", SUCCESS))).toContain("+2 = 12 Success +2 Essence You lull up to 2");
    await update(at.gm, "Mira", { "system.hp.value": 6 });
    expect(await textOf(await cast("Leap", FAILURE))).toContain("= 6 Failure +2 Essence Choose");
    await update(at.gm, "Mira", { "system.hp.value": 5 });
    expect(await textOf(await cast("Sleep", SUCCESS))).toContain("−1 wounded −1 cast this scene −1 failures");
    expect(await textOf(sheet)).toContain("Casting Die 2d6 +0");
    expect(await textOf(sheet)).toContain("Sleep: −1 this scene");
    await roll("Night", 6);
    expect(await state()).toMatchObject({ failures: 0, casts: [] });
    await click(at.world, lastCard(at.player1), "Undo");
    expect(await state()).toMatchObject({ failures: 1, casts: { length: 3 } });
  });

  test("Shift-click shows all seven modifiers with live odds", async () => {
    const { ask, confirm } = await seat();
    const dialog = await ask("Sleep", { modifiers: ["Shift"] });
    expect(await odds(dialog)).toEqual(["8.3%", "33.3%", "41.7%", "16.7%", "0.0%"]);
    await dialog.getByLabel("Interrupted").check();
    await expect.poll(() => odds(dialog)).toEqual(["0.0%", "16.7%", "41.7%", "38.9%", "2.8%"]);
    await dialog.getByLabel("Components").fill("2");
    await dialog.getByLabel("ritual").fill("9");
    await dialog.getByLabel("Failures").fill("2");
    await dialog.getByLabel("Extra Boosts").fill("-1");
    for (const box of ["place of power", "Below half", "Already cast"]) await dialog.getByLabel(box).check();
    expect(await textOf(await confirm("Roll", 4, 5))).toContain(
      "+1 = 10 Success +2 Essence +2 components +1 place of power +3 ritual −1 wounded −1 cast this scene " +
        "−2 interrupted −2 failures −1 Burden",
    );
  });

  test("each Triumph changes the spell", async () => {
    const { cast, press } = await seat();
    const after = async (choice) => (await cast("Sleep", TRIUMPH)) && spellOn(await press(choice));
    await after("Keep components");
    expect((await state()).casts).toEqual([]);
    expect(await after("Double the duration")).toContain("Range: 40 ft · Lasts: 40 minutes");
    expect(await after("Double the range")).toContain("Range: 80 ft · Lasts: 20 minutes");
    expect(await after("Add a target")).toContain("one more target");
    expect(await spellOn(await press(/double targets/))).toContain("up to 4 creatures");
    expect(await buttonsOf(lastCard(at.player1))).toEqual(["Undo"]);
  });

  test("each Cost is paid once a scene, then 7–9 fails, until the fight's end offers a new scene", async () => {
    const { cast, press, gmPress } = await seat();
    await cast("Sleep", COST);
    await press("Take 1d4 damage", 3);
    expect(await hp(at.gm, "Mira")).toBe(9);
    expect(await buttonsOf(await cast("Sleep", COST))).not.toContain("Take 1d4 damage");
    await press("Halve the effect");
    expect(await spellOn(await press("Half duration"))).toContain("Lasts: 10 minutes");
    await cast("Sleep", COST);
    await press("Gain 1 Corruption", 3);
    await cast("Sleep", COST);
    const unanswered = await newestCard(at.player1);
    await cast("Leap", COST);
    await press("Exhaust the spell");
    await click(at.world, unanswered, "No Cost is left");
    expect(await buttonsOf(unanswered)).toContain("Roll on Chaos");
    expect(await textOf(await cast("Sleep", 4, 4))).toMatch(/= 8 Failure .*No Cost was left/);
    expect(await state()).toMatchObject({ failures: 2, corruption: 1, costs: { length: 4 } });

    await at.gm.evaluate(async () => !!(await (await Combat.create({ round: 1 })).delete()));
    await at.world.idle();
    await gmPress("End the scene");
    expect(await state()).toMatchObject({ failures: 2, costs: [], casts: [], exhausted: { length: 1 } });
  });

  test("the party window shows the caster's state and ends the scene", async () => {
    const { cast, press } = await seat();
    await cast("Sleep", COST);
    await press("Gain 1 Corruption", 3);
    const party = await openParty(at.world, at.gm);
    expect(await textOf(party)).toContain("2d6 +2 · Corruption 1");
    await click(at.world, party, "End the scene");
    expect(await state()).toMatchObject({ costs: [], casts: [], corruption: 1 });
    await click(at.world, lastCard(at.gm), "Undo");
    expect((await state()).costs).toEqual(["corruption"]);
  });

  test("an exhausted spell is pushed, with both triples", async () => {
    const { cast, press, ask, confirm, macro, roll } = await seat();
    await cast("Sleep", COST);
    await press("Exhaust the spell");
    await update(at.gm, "Mira", { [`${FLAG}.costs`]: [] });
    expect(await textOf(await ask("Sleep"))).toContain("lowest two of 3d6 +1");
    const pushed = await confirm("Push Your Luck", 6, 3, 4);
    expect(await textOf(pushed)).toContain("= 8 Success, at a Cost");
    expect(await buttonsOf(pushed)).not.toContain("Exhaust the spell");
    expect(await textOf(await macro({ failures: 9 }, 6, 6, 6))).toMatch(/Miracle.*You lull/);
    const ruin = await macro({ components: 9 }, [1, 1, 1], 3, 7);
    expect([await rowsOn(ruin), await buttonsOf(ruin)]).toEqual([["The Unravelling", "Endless Chill"], ["Undo"]]);
    expect(await state()).toMatchObject({ corruption: 1, dooms: { length: 1 } });
    await roll("Night", 1);
    expect(await textOf(await cast("Sleep", SUCCESS))).toContain("= 12 Success");
  });

  test("Luck rerolls until a choice is made, and a catastrophic failure earns it", async () => {
    const mira = await seat();
    await mira.cast("Sleep", FAILURE);
    expect(await textOf(await mira.press(/^Reroll/, SUCCESS))).toContain("You lull");
    expect([await luck(at.gm, "Mira"), (await state()).failures]).toEqual([2, 0]);
    await mira.cast("Leap", FAILURE);
    expect(await buttonsOf(await mira.press("Roll on Chaos", 19, 2))).toEqual(["Undo"]);
    expect(await buttonsOf(await catastrophe(mira))).toEqual(["Gain 2 Corruption", "Roll on Catastrophe", "Undo"]);
    expect(await luck(at.gm, "Mira")).toBe(3);
  });

  test("Corruption crosses rows off, keeps its sub-rolls, and is undone whole", async () => {
    const mira = await seat();
    await catastrophe(mira);
    const card = await mira.press("Gain 2 Corruption", [6, 3], 5);
    expect(await rowsOn(card)).toEqual(["Altered Ears", "Weeping Sores"]);
    expect(await textOf(card)).toMatch(/Rolled 6 \+ 0.*Rolled 5 \+ 1.*Row 6 was already crossed off/);
    await button(mira.sheet, /^Spells$/).click();
    expect(await textOf(mira.sheet)).toMatch(/Corruption 2 Rows crossed off: 5, 6 .*shaggy bear's ears/);
    await mira.press("Undo");
    expect(await state()).toMatchObject({ corruption: 0, marks: [], failures: 0 });
  });

  test("lowering Corruption takes the GM's word or a counted week, and neither it nor a cure frees a row", async () => {
    const { sheet, cast, press, gmPress, roll } = await seat();
    await update(at.gm, "Mira", { [`${FLAG}.corruption`]: 10 });
    await cast("Sleep", FAILURE);
    expect(await buttonsOf(await press("Gain 1 Corruption", 5))).toEqual(["Undo"]);
    await gmPress(/Maximum HP −1/);
    await setMode(at.player1, "self");
    await roll("A great sacrifice");
    await setMode(at.player1, "public");
    expect([(await state()).corruption, await buttonsOf(lastCard(at.player1))]).toEqual([11, []]);
    await gmPress("Allow it");
    await update(at.gm, "Mira", { [`${FLAG}.nights`]: 3 });
    await roll("Days", 1);
    await roll("Night", 1);
    expect(await textOf(sheet)).toContain("Nights without magic: 7 of 7");
    await roll("A week without magic");
    const asGm = await gmSheet();
    await click(at.world, asGm, "A rite of purification");
    await click(at.world, asGm, "Cure: Marrow Colony");
    expect(await state()).toMatchObject({ corruption: 8, nights: 0 });
    expect(await withActor(at.gm, "Mira", (actor) => actor.system.hp.max)).toBe(12);
    await rolling(at.gm, [7, 1], () => click(at.world, asGm, "Add a point"));
    expect(await marks()).toEqual(["Marrow Colony", "Demon's Mark"]);
    await roll("Night", 1);
    await cast("Sleep", SUCCESS);
    expect((await state()).nights).toBe(0);
  });

  test("30 loses the character only on the GM's click", async () => {
    const { cast, press, gmPress } = await seat();
    await update(at.gm, "Mira", { [`${FLAG}.corruption`]: 25 });
    await cast("Sleep", FAILURE);
    const card = await press("Gain 1 Corruption", 9);
    expect([await rowsOn(card), await buttonsOf(card)]).toEqual([["Claimed"], ["Undo"]]);
    expect(await statuses(at.gm, "Mira")).toEqual([]);
    await gmPress("Death");
    expect(await statuses(at.gm, "Mira")).toEqual(["dead"]);
  });

  test("a Lucky Break helps that spell's next cast, and a Haemorrhage stops casting", async () => {
    const { cast, press, roll } = await seat();
    await cast("Sleep", FAILURE);
    await press("Roll on Chaos", 20, 4);
    expect(await textOf(await cast("Leap", SUCCESS))).not.toContain("Lucky Break");
    expect(await textOf(await cast("Sleep", 3, 3))).toMatch(/= 10 Success .*\+4 Lucky Break/);
    expect(await textOf(await cast("Sleep", 2, 2))).not.toContain("Lucky Break");
    expect(await textOf(await press("Roll on Chaos", 5, 2, 3))).toMatch(/tinted smoke.*No casting for 3 rounds/);
    await cast("Leap");
    expect(await notices(at.player1)).toEqual([expect.stringContaining("cannot cast until Magical Haemorrhage ends")]);
    await roll("Night", 1);
    expect(await textOf(await cast("Leap", SUCCESS))).toContain("Success");
  });

  test("the GM sets a Catastrophe's countdown, runs it down and lifts it", async () => {
    const mira = await seat();
    await catastrophe(mira);
    expect(await buttonsOf(await mira.press("Roll on Catastrophe", 8))).toEqual(["Undo"]);
    await button(lastCard(at.gm), "Set countdown").click();
    await dialogOf(at.gm).getByLabel("How many").fill("2");
    await dialogOf(at.gm).getByLabel("Counted in").fill("<b>moons</b>");
    await click(at.world, dialogOf(at.gm), "Set countdown");
    const sheet = await gmSheet();
    await click(at.world, sheet, "Count down: Beacon");
    await button(mira.sheet, /^Spells$/).click();
    expect(await textOf(mira.sheet)).toContain("Countdown: 1 (<b>moons</b>)");
    await click(at.world, sheet, "Count down: Beacon");
    expect(await textOf(lastCard(at.gm))).toContain("Beacon: the countdown has run out");
    await click(at.world, sheet, "Lift: Beacon");
    expect(await textOf(mira.sheet)).not.toContain("Beacon");
  });

  test.each([
    [1, "The Replacement", "eats your mind"],
    [20, "Corruption's Seed", "planted too deep"],
  ])("secret Catastrophe %i reaches no player's page, nor any stored document", async (row, name, words) => {
    const mira = await seat();
    const heard = await listen(at.player1);
    await catastrophe(mira);
    expect(await textOf(await mira.press("Roll on Catastrophe", row))).toContain("Only the GM knows");
    const sheet = await gmSheet();
    for (const shown of [lastCard(at.gm), sheet]) expect(await textOf(shown)).toMatch(new RegExp(`${name}.*${words}`));
    if (row === 20) {
      await button(sheet, /^Set countdown/).click();
      await click(at.world, dialogOf(at.gm), "Set countdown");
    }
    const secret = new RegExp(`${name}|${words}|ountdown:|stands at|Catastrophes`);
    for (const page of [at.player1, at.player2]) expect(await page.content()).not.toMatch(secret);
    expect(JSON.stringify(at.world.dump())).not.toMatch(new RegExp(`${name}|${words}`));
    expect((await heard()).at(-1)).toEqual({ rows: [] });
  });

  test("blind casts change nothing until applied, and two of them never share a row", async () => {
    const { cast, gmPress } = await seat();
    await setMode(at.player1, "blind");
    await cast("Sleep", FAILURE);
    await gmPress("Gain 1 Corruption", 8);
    await cast("Sleep", FAILURE);
    await gmPress("Gain 1 Corruption", 7);
    expect([await state(), await at.player1.content()]).toEqual([{}, expect.not.stringContaining("Pelican")]);
    for (const index of [0, 1]) await click(at.world, cards(at.gm).nth(index), "Apply");
    expect(await marks()).toEqual(["Pelican Jaw", "Endless Chill"]);
  });

  test("a private cast keeps its consequences private", async () => {
    const { macro, press } = await seat();
    await macro({ mode: "gm" }, FAILURE);
    await press("Gain 1 Corruption", 8);
    expect([await cards(at.player2).count(), await marks()]).toEqual([0, ["Pelican Jaw"]]);
  });

  test("typed-in dice, hooks and a macro's options", async () => {
    const { sheet, macro, press } = await seat();
    const heard = await listen(at.player1);
    await at.player1.evaluate(() => void Hooks.once("barebones.preRoll", () => false));
    await macro({});
    await at.player1.evaluate(() => void Hooks.once("barebones.preRoll", (_, setup) => void (setup.burden = 3)));
    await macro({ ritual: 1, held: true }, 2, 3);
    await press("Roll on Chaos", 19, 1);
    expect(await heard()).toMatchObject([
      { kind: "cast", faces: [2, 3], outcome: "failure", band: "failure", total: 6 },
      { rows: [{ table: "chaos", total: 19, name: "Fizzle" }] },
    ]);
    await expect(macro({ components: -1 })).rejects.toThrow("components must be a whole number");

    await at.player1.evaluate(() => window.host.setManualDice(true));
    await button(sheet, /^Spells$/).click();
    await button(sheet, /^Leap/).click();
    await typeDice(at.player1, [6, 4]);
    await expect.poll(() => textOf(lastCard(at.player1))).toContain("= 11 Success");
  });

  test("a wild surge that refunds the cast waives its Cost", async () => {
    const { cast } = await seat();
    await setSetting(at.gm, "wildMagic", "on");
    await editItems(at.gm, "Mira", { Sleep: { wild: true } });
    await at.world.idle();
    const card = await cast("Sleep", COST, 41, 39);
    expect(await textOf(card)).toContain("You lull");
    expect([await buttonsOf(card), await state()]).toEqual([expect.not.arrayContaining(["Halve the effect"]), {}]);
  });

  test("a GM's own Corruption table runs out of rows without harm, and a double click pays once", async () => {
    const { cast, press } = await seat();
    const corruption = await makeTable(at.gm, "Warts", [["Wart", "On the nose."]]);
    await setSetting(at.gm, "tables", { corruption });
    await at.world.idle();
    await button(await cast("Sleep", FAILURE), "Gain 1 Corruption").dblclick();
    await at.world.idle();
    await cast("Leap", FAILURE);
    expect(await textOf(await press("Gain 1 Corruption"))).toContain("rises to 2. Every row is already crossed off");
    expect(await marks()).toEqual(["Wart"]);
  });

  test("a held action and a Boost for one roll each add 1 and are used up, with no GM online", async () => {
    const { sheet, roll, cast, press } = await seat();
    await at.world.leave(at.gm);
    await roll(/^Insight/, 5);
    await press(/^Burn Insight/);
    await click(at.world, sheet, "Holding action");
    expect(await textOf(await cast("Sleep", 3, 3))).toContain("= 10 Success +2 Essence +1 Burned Insight +1 held");
    expect(await textOf(await cast("Leap", 3, 3))).toContain("= 8 Success, at a Cost");
    await press("Take 1d4 damage", 4);
    await press(/^Burn Grit/);
    expect(await hp(at.player1, "Mira")).toBe(10);
  });

  test("an NPC's sheet has a new day in place of rests", async () => {
    await setSetting(at.gm, "casting", "casting-die");
    await makeActor(at.world, at.gm, { name: "Hag", attributes: { essence: 2 }, items: ["Sleep"] });
    const sheet = await openSheet(at.gm, "Hag");
    await rolling(at.gm, FAILURE, () => click(at.world, sheet, /^Sleep/));
    expect((await flags(at.gm, "castingDie", "Hag")).failures).toBe(1);
    await click(at.world, sheet, "New day");
    expect(await flags(at.gm, "castingDie", "Hag")).toMatchObject({ failures: 0, casts: [] });
  });

  test("the sheet counts the prices that are still to be chosen", async () => {
    const { sheet, cast, press } = await seat();
    await cast("Sleep", COST);
    await cast("Leap", COST);
    expect(await textOf(sheet)).toContain("Prices to choose: 2");
    await press("Exhaust the spell");
    expect(await textOf(sheet)).toContain("Prices to choose: 1");
  });

  test("a Corruption table that was imported as a d30 is still rolled with a d10", async () => {
    const { cast, press } = await seat();
    await at.gm.evaluate(async () => {
      const results = Array.from({ length: 30 }, (_, row) => ({ name: `Mark ${row + 1}`, range: [row + 1, row + 1] }));
      const { uuid } = await RollTable.create({ name: "Marks", formula: "1d30", results });
      await game.settings.set("barebones-rpg", "tables", { corruption: uuid });
    });
    await cast("Sleep", FAILURE);
    await press("Gain 1 Corruption", 10);
    expect(
      at.world
        .dump()
        .messages.at(-1)
        .rolls.map((roll) => JSON.parse(roll).formula),
    ).toEqual(["2d6", "1d10"]);
  });

  test("a roll for oneself reaches the GM once it holds a secret", async () => {
    const { macro, press } = await seat();
    await macro({ interrupted: true, mode: "self" }, 1, 1);
    expect(await cards(at.gm).count()).toBe(0);
    await press("Roll on Catastrophe", 1);
    expect(await rowsOn(lastCard(at.gm))).toEqual(["The Replacement"]);
  });
});

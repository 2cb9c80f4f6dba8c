import { describe, expect, test } from "vitest";
import { act, answer, setStage } from "./arena.js";
import { sharedTable } from "./shared-table.js";
import { button, buttonsOf, cards, click, CORES, hp, itemData, lastCard, loadDice, luck, notices } from "./table.js";
import { setMode, setSetting, statuses, target, textOf, update, withActor } from "./table.js";

const SWORD = /Sword: Close/;
const MACE = /Mace: Close/;

describe.each(CORES)("attack and defence on core %i", (core) => {
  const at = sharedTable(core);
  const quality = async (item) => (await itemData(at.gm, "Borin", item)).quality.value;
  const orcAttacks = (...targets) => act(at, at.gm, "Orc 1", MACE, { targets });
  const borinAttacks = (victim, ...dice) => act(at, at.player1, "Borin", SWORD, { targets: [victim], dice });
  const changeItem = (name, data) =>
    withActor(at.gm, name, async (actor, changes) => !!(await actor.items.contents[0].update(changes)), data);

  async function rule(key, value) {
    await setSetting(at.gm, key, value);
    await at.world.idle();
  }

  test("Luck turns a miss into a hit on the same card", async () => {
    await setStage(at);
    const card = await borinAttacks("Orc 1", 2, 3, 4);
    expect(await textOf(card)).toContain("Orc 1 Missed");
    await answer(at, at.player1, /Reroll/, [6, 2, 2, 4]);
    expect([await hp(at.gm, "Orc 1"), await luck(at.gm, "Borin"), await cards(at.gm).count()]).toEqual([3, 2, 1]);
  });

  test("Undo gives back what really moved, with the armour step and the status, and later damage stays", async () => {
    await setStage(at);
    const orc = () =>
      withActor(at.gm, "Orc 1", ({ system, statuses: on }) => [system.hp.value, system.armor.die, [...on]]);
    const first = await borinAttacks("Orc 1", 5, 2, 2, 1);
    const second = await borinAttacks("Orc 1", 6, 2, 2, 1);
    expect(await orc()).toEqual([0, 2, ["dead"]]);
    // The second blow, of 9, would have felled it alone.
    await click(at.world, first, "Undo");
    expect(await orc()).toEqual([0, 2, ["dead"]]);
    await click(at.world, second, "Undo");
    expect(await orc()).toEqual([9, 4, []]);
  });

  test("rolled damage uses the weapon's dice and half the attribute", async () => {
    await rule("rolledDamage", true);
    await setStage(at);
    await borinAttacks("Orc 1", 5, 2, 2, 6, 2);
    expect(await hp(at.gm, "Orc 1")).toBe(9 - (6 + 1 - 2));
  });

  test("heavy armour Burdens attacks and Boosts dodges, until it breaks", async () => {
    await setStage(at, { borin: { items: ["Chain Mail", "Sword"] } });
    expect(await textOf(await borinAttacks("Orc 1", 2, 2))).toContain("Burden −1: Chain Mail");
    await orcAttacks("Borin");
    expect(await textOf(await answer(at, at.player1, "Borin: Dodge", [2, 2, 2, 3]))).toContain("Boost +1: Chain Mail");
    await changeItem("Borin", { "system.quality.value": 0 });
    await orcAttacks("Borin");
    expect(await textOf(await answer(at, at.player1, "Borin: Dodge", [2, 2]))).not.toMatch(/Chain Mail|armour/);
    expect(await hp(at.gm, "Borin")).toBe(12 - 1 - 4);
  });

  test("giving up the shield ignores the attack and its armour wear, and Undo restores the shield", async () => {
    await setStage(at);
    await orcAttacks("Borin");
    const card = await answer(at, at.player1, "Borin: Dodge", [1, 3, 1]);
    expect(await buttonsOf(card)).toEqual(["Block it all shield breaks", "Undo"]);
    expect([await hp(at.gm, "Borin"), await quality("Leather"), await quality("Shield")]).toEqual([6, 2, 1]);
    await click(at.world, card, /Block it all/);
    expect([await hp(at.gm, "Borin"), await quality("Leather"), await quality("Shield")]).toEqual([12, 3, 0]);
    await click(at.world, card, "Undo");
    expect([await luck(at.gm, "Borin"), await quality("Shield")]).toEqual([3, 1]);
    expect(await button(cards(at.player1).first(), "Borin: Dodge").count()).toBe(1);
  });

  test("undoing an attack takes its answers with it", async () => {
    await setStage(at);
    const swing = await orcAttacks("Borin", "Wren");
    await answer(at, at.player1, "Borin: Dodge", [1, 1, 1]);
    await answer(at, at.player2, "Wren: Dodge", [2, 2, 2]);
    await click(at.world, swing, "Undo");
    expect([await hp(at.gm, "Borin"), await hp(at.gm, "Wren"), await quality("Shield")]).toEqual([12, 11, 1]);
  });

  test("a creature's attack can Burden the save, and its poison asks for Grit", async () => {
    await setStage(at);
    await changeItem("Orc 1", { "system.poison": true, "system.saveBurden": 1 });
    await orcAttacks("Wren");
    const card = await answer(at, at.player2, "Wren: Dodge", [2, 2]);
    expect(await textOf(card)).toContain("Burden −1: Mace");
    expect(await textOf(await answer(at, at.player2, /Grit save against poison/, [5]))).toMatch(/Grit save Success/i);
    expect(await textOf(card)).toMatch(/Wren Success/i);
  });

  test("a character who is hit by another gets a save, after which the attack is final", async () => {
    await setStage(at);
    const attack = await borinAttacks("Wren", 6, 2, 2);
    expect(await buttonsOf(attack)).toEqual(["Burn Might: double its damage free", "Undo"]);
    expect(await hp(at.gm, "Wren")).toBe(11);
    await answer(at, at.player2, "Wren: Dodge", [1, 2, 2]);
    // A critical and a fumbled save double it once between them.
    expect(await hp(at.gm, "Wren")).toBe(1);
    expect(await buttonsOf(attack)).toEqual(["Undo"]);
  });

  test("with the setting on, NPCs dodge by the same flow", async () => {
    await rule("npcsDodge", true);
    await setStage(at);
    await borinAttacks("Orc 1", 6, 2, 2);
    expect(await textOf(lastCard(at.player1))).toContain("Dodge: waiting");
    await answer(at, at.gm, "Orc 1: Dodge", [2, 3]);
    expect(await withActor(at.gm, "Orc 1", ({ system }) => [system.hp.value, system.armor.die])).toEqual([2, 2]);
  });

  test("with manual damage only the GM has an Apply button, and it works once", async () => {
    await rule("manualDamage", true);
    await setStage(at);
    const card = await borinAttacks("Orc 1", 5, 2, 2, 1);
    await expect.poll(() => textOf(card)).toContain("Waiting for the GM");
    expect(await buttonsOf(card)).not.toContain("Apply");
    expect(await hp(at.gm, "Orc 1")).toBe(9);
    at.world.faults.lag = 40;
    await button(lastCard(at.gm), /^Apply$/).dblclick();
    await at.world.idle();
    expect(await hp(at.gm, "Orc 1")).toBe(5);
    expect(await textOf(card)).not.toContain("Waiting");
  });

  test("a blind attack moves nothing that a player could see", async () => {
    await setStage(at);
    await setMode(at.player1, "blind");
    await borinAttacks("Orc 1", 6, 2, 2, 1);
    expect(await at.player1.locator(".chat-log").innerHTML()).not.toMatch(/Critical|damage|data-face/i);
    expect([await hp(at.gm, "Orc 1"), await statuses(at.gm, "Orc 1")]).toEqual([9, []]);
    await click(at.world, lastCard(at.gm), /^Apply$/);
    expect(await statuses(at.gm, "Orc 1")).toEqual(["dead"]);
  });

  test("a player and the GM who dodge at once take the hit once", async () => {
    await setStage(at);
    await orcAttacks("Wren");
    at.world.faults.lag = 80;
    const pages = [at.gm, at.player2];
    await Promise.all(pages.map((page) => loadDice(page, [2, 2, 2])));
    const buttons = await Promise.all(pages.map((page) => button(lastCard(page), "Wren: Dodge").elementHandle()));
    await Promise.all(buttons.map((dodge) => dodge.evaluate((element) => element.click())));
    await at.world.idle();
    expect(await hp(at.gm, "Wren")).toBe(7);
  });

  test("the Heal and Damage controls take numbers or dice, and refuse anything else", async () => {
    await setStage(at);
    const enter = async (label, amount, dice) => {
      await act(at, at.player1, "Borin", label, { dice });
      await at.player1.getByLabel("Amount").fill(amount);
      await at.player1.keyboard.press("Enter");
      await at.world.idle();
    };
    await enter(/^Damage$/, "2d6 + 1", [3, 4]);
    await answer(at, at.player1, /Burn Grit/);
    expect(await hp(at.gm, "Borin")).toBe(8);
    await enter(/^Heal$/, "20");
    await enter(/^Heal$/, "lots");
    expect(await hp(at.gm, "Borin")).toBe(12);
    expect(await notices(at.player1)).toEqual([expect.stringContaining("“lots” is not a number or dice")]);
  });

  test.for([
    { face: 1, hp: 0, statuses: ["dead"], timer: 0 },
    { face: 3, hp: 0, statuses: ["dying"], timer: 2 },
    { face: 5, hp: 1, statuses: [], timer: 0 },
    { face: 6, hp: 2, statuses: [], timer: 0 },
  ])("out of combat, a death save of $face leaves $hp HP and $statuses", async ({ face, ...wanted }) => {
    await setStage(at);
    const wren = () =>
      withActor(at.gm, "Wren", ({ system, statuses: on }) => ({
        hp: system.hp.value,
        statuses: [...on],
        timer: system.dying,
      }));
    await update(at.player2, "Wren", { "system.hp.value": 0 });
    await act(at, at.player2, "Wren", "A round passes");
    const save = await act(at, at.player2, "Wren", "Saved by a Bone", { dice: [face, 2] });
    expect(await wren()).toEqual(wanted);
    expect(await button(save, /Reroll/).count()).toBe(face === 3 || face === 5 ? 1 : 0);
    await click(at.world, save, "Undo");
    expect(await wren()).toEqual({ hp: 0, statuses: ["dying"], timer: 0 });
  });

  test("a counterattack on a foe who attacked from the sidebar waits for a token, and spares the rest", async () => {
    await setStage(at);
    await act(at, at.gm, "Orc", MACE, { targets: ["Borin"] });
    await answer(at, at.player1, "Borin: Dodge", [6, 2]);
    await answer(at, at.player1, /Counterattack with Sword/);
    await target(at.player1, ["Orc 2"]);
    await answer(at, at.player1, "Apply to targeted tokens", [1]);
    expect(await Promise.all(["Orc", "Orc 1", "Orc 2"].map((name) => hp(at.gm, name)))).toEqual([9, 9, 5]);
  });

  test("a linked foe goes by its token's name", async () => {
    await setStage(at, { orc: { name: "Vampire", tokens: [] } });
    await withActor(
      at.gm,
      "Vampire",
      async (actor) => !!(await window.host.placeToken(actor, { name: "Beggar", actorLink: true })),
    );
    await borinAttacks("Beggar", 5, 2, 3, 1);
    await act(at, at.gm, "Beggar", MACE, { targets: ["Borin"] });
    await answer(at, at.player1, "Borin: Dodge", [5, 2]);
    const log = await textOf(at.player1.locator(".chat-log"));
    expect([log.includes("Vampire"), log.match(/Beggar/g).length]).toEqual([false, 3]);
  });

  test("cover Boosts the dodge against an NPC's shot, and no other", async () => {
    await setStage(at, { orc: { items: ["Mace", "Crossbow"] } });
    await act(at, at.player1, "Borin", "In cover");
    await act(at, at.gm, "Orc 1", /Crossbow: At range/, { targets: ["Borin"] });
    expect(await textOf(await answer(at, at.player1, "Borin: Dodge", [2, 2, 5]))).toMatch(
      /Boost \+1: in cover.*Dodged/,
    );
    await orcAttacks("Borin");
    expect(await textOf(await answer(at, at.player1, "Borin: Dodge", [5, 2]))).not.toContain("cover");
  });

  test("a character with no weapon to hand fights with bare hands", async () => {
    await setStage(at);
    await changeItem("Borin", { "system.equipped": false });
    await act(at, at.player1, "Borin", /Bare hands: Close/, { targets: ["Orc 1"], dice: [5, 2, 3, 1] });
    expect(await hp(at.gm, "Orc 1")).toBe(6);
  });

  test("damage from a foe's sheet is rolled once, and each character may Burn Grit against it", async () => {
    await setStage(at);
    await act(at, at.gm, "Orc 1", /^Damage$/, { targets: ["Borin", "Wren", "Orc 2"], dice: [6] });
    await at.gm.getByLabel("Amount").fill("1d6");
    await at.gm.getByLabel("To whom").selectOption("targets");
    await click(at.world, at.gm.locator(".bb-prompt"), "Damage");
    await answer(at, at.player1, /Burn Grit/);
    expect(await Promise.all(["Borin", "Wren", "Orc 2"].map((name) => hp(at.gm, name)))).toEqual([9, 5, 3]);
  });

  test("a Burn against an earlier blow does not raise someone whom the next would still have felled", async () => {
    await setStage(at, { wren: { system: { hp: { value: 5 } } } });
    await orcAttacks("Wren");
    const first = await answer(at, at.player2, "Wren: Dodge", [2, 2, 2]);
    await orcAttacks("Wren");
    await answer(at, at.player2, "Wren: Dodge", [2, 2, 2]);
    await click(at.world, first, /Burn Grit/);
    expect([await hp(at.gm, "Wren"), await statuses(at.gm, "Wren")]).toEqual([0, ["dying"]]);
    await click(at.world, lastCard(at.player2), "Undo");
    expect(await hp(at.gm, "Wren")).toBe(3);
  });

  test("second thoughts lapse with a rest or a later death save, and come back if that is undone", async () => {
    await setStage(at, { wren: { items: ["Rations"] } });
    await orcAttacks("Wren");
    const dodge = await answer(at, at.player2, "Wren: Dodge", [2, 2, 2]);
    const rest = await act(at, at.player2, "Wren", "Night");
    expect(await buttonsOf(dodge)).toEqual(["Undo"]);
    await click(at.world, rest, "Undo");
    expect(await buttonsOf(dodge)).toHaveLength(3);

    await update(at.player2, "Wren", { "system.hp.value": 0, "system.dying": 0 });
    const save = await act(at, at.player2, "Wren", "Saved by a Bone", { dice: [3, 1] });
    await act(at, at.player2, "Wren", "A round passes");
    await act(at, at.player2, "Wren", "Saved by a Bone", { dice: [3, 1] });
    expect(await buttonsOf(save)).toEqual(["Undo"]);
  });
});

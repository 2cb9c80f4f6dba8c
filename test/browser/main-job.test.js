import { describe, expect, test } from "vitest";
import { sharedTable } from "./shared-table.js";
import { button, buttonsOf, cards, click, CORES, hp, lastCard, loadDice, luck, makeActor } from "./table.js";
import { notices, openSheet, setMode, setSetting, textOf, withActor } from "./table.js";

const WREN = { name: "Wren", owner: "player1", attributes: { essence: 3, grit: 2 } };
/** A fumble with two 1s, and then a 2 on the d3 for the day's casts. */
const FUMBLE = [1, 1, 4, 2];

describe.each(CORES)("casting on core %i", (core) => {
  const at = sharedTable(core);
  const casts = () => withActor(at.gm, "Wren", (actor) => actor.system.casts);

  async function wren() {
    await makeActor(at.world, at.gm, { ...WREN, items: ["Leap"] });
    const sheet = await openSheet(at.player1, "Wren");
    await button(sheet, /^Spells$/).click();
    return async (...faces) => {
      await loadDice(at.player1, faces);
      await click(at.world, sheet, /Leap.*Cast/);
    };
  }

  test("a player drags a spell from the compendium, clicks it, fumbles and sees the mishap", async () => {
    const { world, gm, player1 } = at;
    await makeActor(world, gm, WREN);
    const sheet = await openSheet(player1, "Wren");
    await button(player1, "Compendia").click();
    await button(player1.locator("#sidebar"), /^Spells/).click();
    await player1.locator(".compendium-directory .directory-item", { hasText: /^Leap$/ }).dragTo(sheet, {
      targetPosition: { x: 600, y: 700 },
    });
    await player1.locator(".compendium-directory [data-action=close]").click();
    await expect.poll(() => textOf(sheet.locator(".bb-spell"))).toContain("30 ft");
    await world.idle();

    world.writes.length = 0;
    await loadDice(player1, [...FUMBLE, 1, 1, 3]);
    await click(world, sheet, /Leap.*Cast/);
    expect(world.writes.map(({ type }) => type)).toEqual(["ChatMessage", "Actor"]);
    expect(await cards(player1).count()).toBe(1);

    const seen = await textOf(lastCard(player1).locator(".bb-parts"));
    expect(seen).toMatch(/Leap.*Fumble.*earns 1 Luck.*Spell Mishap · 11 Uncontrollable Laughter/i);
    expect(seen).toMatch(/\b3\b.* rounds/);
    expect(await textOf(lastCard(gm).locator(".bb-draw"))).toBe(await textOf(lastCard(player1).locator(".bb-draw")));
    const faces = lastCard(gm).locator(".bb-die");
    expect(await faces.evaluateAll((dice) => dice.map(({ dataset }) => dataset.face).sort())).toEqual(["1", "1", "4"]);
    expect(await luck(gm, "Wren")).toBe(4);
    expect(await casts()).toEqual({ used: 1, max: 5 });

    await click(world, lastCard(player1), "Undo");
    expect(await luck(gm, "Wren")).toBe(3);
    expect(await casts()).toEqual({ used: 0, max: 0 });
    expect(await textOf(lastCard(gm))).toMatch(/Undone/i);
  });

  test("a blind cast shows and changes nothing until the GM applies it", async () => {
    const { world, gm, player1, player2 } = at;
    const cast = await wren();
    await setMode(player1, "blind");
    await cast(...FUMBLE, 1, 1, 3);
    for (const page of [player1, player2]) {
      expect(await page.locator(".chat-log").innerHTML()).not.toMatch(/Fumble|Mishap|Laughter|data-face/i);
      expect(await page.evaluate(() => window.host.animated)).toEqual([]);
    }
    expect(await luck(player1, "Wren")).toBe(3);
    expect(await textOf(lastCard(gm))).toContain("Uncontrollable Laughter");
    await click(world, lastCard(gm), /^Apply$/);
    expect(await luck(player1, "Wren")).toBe(4);
  });

  test("a private cast stays private when Luck rerolls it", async () => {
    const { world, gm, player1, player2 } = at;
    const cast = await wren();
    await setMode(player1, "gm");
    await cast(2, 3, 4, 2);
    await setMode(player1, "public");
    await loadDice(player1, [5, 2, 2]);
    await click(world, lastCard(player1), /Reroll/);
    expect(await textOf(lastCard(gm))).toMatch(/Success.*It was 2 3 4/i);
    expect(await player2.locator(".chat-log").innerHTML()).not.toMatch(/Success|Leap|data-face/i);
    expect(await player2.evaluate(() => window.host.animated)).toEqual([]);
  });

  test("Luck rerolls a failure once, and a fumble that follows is a mishap on the same card", async () => {
    const { world, gm, player1, player2 } = at;
    const cast = await wren();
    await cast(2, 3, 4, 2);
    expect(await buttonsOf(lastCard(player1))).toEqual(["Reroll 1 Luck", "Undo"]);
    expect(await buttonsOf(lastCard(player2))).toEqual([]);
    await loadDice(player1, [1, 1, 3, 2, 2]);
    await click(world, lastCard(player1), /Reroll/);
    expect(await textOf(lastCard(gm))).toContain("Mirror Image");
    expect(await buttonsOf(lastCard(player1))).not.toContain("Reroll 1 Luck");
    expect(await cards(gm).count()).toBe(1);
    expect(await luck(gm, "Wren")).toBe(3);
    expect(await casts()).toEqual({ used: 1, max: 5 });
  });

  test("row 61 draws on Wild Magic too", async () => {
    const cast = await wren();
    await cast(...FUMBLE, 6, 1, 1, 2);
    expect(await lastCard(at.player1).locator(".bb-draw-name").allInnerTexts()).toEqual([
      "Wild Magic Surge",
      "Reality Distortion",
    ]);
  });

  test("the GM alone swaps a mishap's consequence, and swapping back keeps the row", async () => {
    const { world, gm, player1 } = at;
    const cast = await wren();
    const lost = () => withActor(gm, "Wren", (actor) => actor.system.attributes.essence.lost);
    await cast(...FUMBLE, 2, 2);
    expect((await buttonsOf(lastCard(player1))).join()).not.toContain("Instead");
    await click(world, lastCard(gm), "Instead, 2 damage");
    expect([await hp(gm, "Wren"), await lost()]).toEqual([10, 0]);
    await click(world, lastCard(gm), "Instead, lose 2 Essence");
    expect([await hp(gm, "Wren"), await lost()]).toEqual([12, 2]);
    expect(await textOf(lastCard(player1))).not.toContain("Mirror Image");
    await click(world, lastCard(gm), "Instead, use the table");
    expect(await lost()).toBe(0);
    expect(await textOf(lastCard(player1))).toContain("Mirror Image");
  });

  test("one 1 is a mishap only when the setting says every fumble is", async () => {
    const cast = await wren();
    await cast(1, 3, 4, 2);
    expect(await textOf(lastCard(at.gm))).not.toContain("Mishap");
    await setSetting(at.gm, "mishapTrigger", "everyFumble");
    await setSetting(at.gm, "mishapConsequence", "hp");
    await at.world.idle();
    await cast(1, 3, 4);
    expect(await hp(at.gm, "Wren")).toBe(11);
  });

  test("casts run out, and failed ones count", async () => {
    const cast = await wren();
    await cast(2, 2, 2, 1);
    for (let more = 0; more < 4; more++) await cast(2, 2, 2);
    expect(await cards(at.gm).count()).toBe(4);
    expect(await notices(at.player1)).toEqual([expect.stringContaining("no casts left")]);
  });

  test("undoing the cast that rolled the day's allowance leaves it for the casts made since", async () => {
    const cast = await wren();
    await cast(2, 2, 2, 3);
    await cast(2, 2, 2);
    await click(at.world, cards(at.gm).first(), "Undo");
    expect(await casts()).toEqual({ used: 1, max: 6 });
  });

  test("the GM points the mishap table elsewhere, and the built-in one stands in when that is gone", async () => {
    const { world, gm, player1 } = at;
    const cast = await wren();
    await gm.evaluate(async () => {
      const results = [{ name: "Frogs", description: "<p>It rains frogs.</p>", range: [1, 4] }];
      await RollTable.create({ name: "Spell Mishap", formula: "1d4", results });
    });
    await cast(...FUMBLE, 2, 2);
    // A world table of the same name replaces nothing by itself.
    expect(await textOf(lastCard(player1))).toContain("Mirror Image");

    await gm.evaluate(() => void new (game.settings.menus.get("barebones-rpg.rules").type)().render());
    await gm.locator('#bb-settings [name="table:spell-mishap"]').selectOption({ label: "Spell Mishap" });
    await world.idle();
    await cast(1, 1, 4, 3);
    expect(await textOf(lastCard(player1))).toContain("It rains frogs.");

    await gm.evaluate(() => game.tables.contents[0].delete().then(() => null));
    await world.idle();
    await cast(1, 1, 4, 2, 2);
    expect(await textOf(lastCard(player1))).toMatch(/Mirror Image.*is gone.*built-in/);
  });

  test("an Essence Burn doubles what the caster picks, and the second of the session costs a point", async () => {
    const { world, player1 } = at;
    const cast = await wren();
    const essence = () => withActor(player1, "Wren", (actor) => actor.system.attributes.essence);
    await cast(5, 2, 2, 3);
    await click(world, lastCard(player1), "Burn Essence: double area free");
    expect(await textOf(lastCard(player1))).toContain("60 ft");
    expect((await buttonsOf(lastCard(player1))).join()).not.toMatch(/Burn|Reroll/);
    await cast(5, 2, 2);
    await click(world, lastCard(player1), "Burn Essence: double targets lose 1 Essence");
    expect(await essence()).toEqual({ value: 3, lost: 1, burns: 2 });
    await cast(6, 2);
    expect(await essence()).toEqual({ value: 3, lost: 0, burns: 2 });
  });
});

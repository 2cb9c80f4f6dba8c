import { describe, expect, test } from "vitest";
import { act, answer, enlist, onlySheet, ORCS, order, setStage, tracker } from "./arena.js";
import { sharedTable } from "./shared-table.js";
import { buttonsOf, cards, click, CORES, hp, itemData, lastCard, luck, statuses } from "./table.js";
import { target, textOf, withActor } from "./table.js";

describe.each(CORES)("a whole fight on core %i", (core) => {
  const at = sharedTable(core);

  test("a GM and two players take on three unlinked tokens of one NPC", async () => {
    const { world, gm, player1, player2 } = at;
    const orcs = () => Promise.all(["Orc", ...ORCS].map((name) => hp(gm, name)));
    const armorOf = (name) => withActor(gm, name, (actor) => actor.system.armor.die);
    await setStage(at);
    expect(await textOf(await act(at, gm, "Orc 1", "Reaction", { dice: [1] }))).toMatch(/Hostile/i);

    // The enemies win the side die, until Borin spends Luck on it. The GM then seats Wren first.
    await enlist(at, ["Borin", "Wren", ...ORCS]);
    await tracker(at, gm, "Begin combat", [2]);
    expect(await order(player2)).toEqual([...ORCS, "Borin", "Wren"]);
    await answer(at, player1, "Borin: Reroll", [5]);
    await tracker(at, gm, "Seat Wren one place earlier");
    expect((await order(player1)).slice(0, 2)).toEqual(["Wren", "Borin"]);
    expect(await gm.evaluate(() => game.combat.combatant.name)).toBe("Wren");
    expect(await luck(gm, "Borin")).toBe(2);

    // Wren throws her off-hand dagger at an orc in cover: no dice are left. The damage waits for nobody.
    await act(at, gm, "Orc 2", "In cover");
    await act(at, player2, "Wren", "Wield Dagger in the off hand");
    const thrown = await act(at, player2, "Wren", /Dagger: Thrown/, { targets: ["Orc 2"], dice: [5, 6, 1] });
    expect(await textOf(thrown)).toMatch(/off hand.*target in cover.*Orc 2 2 damage 1 weapon \+ 2 Insight.*1 armour/i);

    // Borin's hit is one click, one message and two writes.
    await onlySheet(player1, "Borin");
    const before = await cards(gm).count();
    world.writes.length = 0;
    const blow = await act(at, player1, "Borin", /Sword: Close/, { targets: ["Orc 1"], dice: [5, 2, 3, 2] });
    expect(world.writes.length).toBeLessThanOrEqual(3);
    expect(await cards(gm).count()).toBe(before + 1);
    expect(await orcs()).toEqual([9, 6, 7, 9]);
    await click(world, blow, /Burn Might.*free/);
    expect(await orcs()).toEqual([9, 3, 7, 9]);

    // One click of the GM's attacks both. Borin is hit through leather and shield, and halves it.
    const swing = await act(at, gm, "Orc 1", /Mace: Close/, { targets: ["Borin", "Wren"] });
    expect(await buttonsOf(swing)).toEqual(["Dodge", "Dodge", "Undo"]);
    expect(await buttonsOf(lastCard(player1))).toEqual(["Dodge"]);
    const hit = await answer(at, player1, "Borin: Dodge", [2, 3, 1]);
    expect(await textOf(hit)).toMatch(/Borin 2 damage 2 weapon \+ 2 Might.*1 armour.*1 shield/);
    await click(world, hit, /Burn Grit/);
    expect(await hp(gm, "Borin")).toBe(11);

    // Wren's critical save is a free counterattack, which fells the orc.
    await answer(at, player2, "Wren: Dodge", [6, 2, 2]);
    await answer(at, player2, /Counterattack with Spear free/, [1]);
    expect(await orcs()).toEqual([9, 0, 7, 9]);
    expect(await gm.locator("#combat li.defeated .name").allTextContents()).toEqual(["Orc 1"]);
    expect(await textOf(swing)).toMatch(/Borin Failure 1 damage Wren Critical Dodged/i);

    // A fumbled save doubles the damage, wears the leather and breaks the shield.
    await act(at, gm, "Orc 3", /Mace: Close/, { targets: ["Borin"] });
    await answer(at, player1, "Borin: Dodge", [1, 1, 2]);
    expect(await hp(gm, "Borin")).toBe(6);
    expect((await itemData(gm, "Borin", "Leather")).quality.value).toBe(2);
    expect((await itemData(gm, "Borin", "Shield")).quality.value).toBe(0);

    // Round 2. Borin holds, and his critical with no target is applied afterwards and steps the armour down.
    await tracker(at, gm, "Next round");
    await act(at, player1, "Borin", "Holding action");
    const critical = await act(at, player1, "Borin", /Sword: Close/, { dice: [6, 4, 2] });
    expect(await textOf(critical)).toMatch(/Held action.*No target yet 10 damage/);
    await target(player1, ["Orc 3"]);
    await answer(at, player1, "Apply to targeted tokens", [3]);
    expect([await hp(gm, "Orc 3"), await armorOf("Orc 3"), await armorOf("Orc 2")]).toEqual([2, 2, 4]);

    // The GM answers for Borin, who falls; Wren's kit brings him round.
    await act(at, gm, "Orc 2", /Mace: Close/, { targets: ["Borin"] });
    await answer(at, gm, "Borin: Dodge", [1, 3, 1]);
    expect(await statuses(player2, "Borin")).toEqual(["dying"]);
    await tracker(at, gm, "Next round");
    expect(await textOf(lastCard(player1))).toMatch(/Round 3 Borin Dying. Rounds left: 1/);
    await act(at, player2, "Wren", "Use Medical Kit");
    expect([await hp(gm, "Borin"), await statuses(gm, "Borin")]).toEqual([1, []]);

    // He falls again, outlasts the timer and is Saved by a Bone.
    await act(at, gm, "Orc 2", /Mace: Close/, { targets: ["Borin"] });
    await answer(at, player1, "Borin: Dodge", [2, 2, 1]);
    await tracker(at, gm, "Next round");
    await tracker(at, gm, "Next round");
    await answer(at, player1, "Borin: Saved by a Bone", [6]);
    expect([await hp(gm, "Borin"), await statuses(gm, "Borin")]).toEqual([4, []]);

    // Wren dodges and Burns Mobility to strike back, falls down a pit, and spends her last breath on the last orc.
    await act(at, gm, "Orc 3", /Mace: Close/, { targets: ["Wren"] });
    await answer(at, player2, "Wren: Dodge", [5, 2, 2]);
    await answer(at, player2, /Burn Mobility: counter with Spear/, [1]);
    await act(at, player2, "Wren", /^Damage$/);
    await player2.getByLabel("Amount").fill("20");
    await player2.keyboard.press("Enter");
    await expect.poll(() => statuses(gm, "Wren")).toEqual(["dying"]);
    await act(at, player2, "Wren", /Spear: Epic: Close Insight/, { targets: ["Orc 2"], dice: [1] });
    expect(await orcs()).toEqual([9, 0, 0, 0]);
    expect(await statuses(gm, "Wren")).toEqual(["dead"]);
    expect(await gm.locator("#combat li.defeated").count()).toBe(4);

    expect(await player1.locator(".chat-log").innerText()).not.toMatch(/\b9\b/);
  });
});

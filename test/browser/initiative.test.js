import { describe, expect, test } from "vitest";
import { answer, enlist, ORCS, order, setStage, tracker } from "./arena.js";
import { addEffect } from "./party-table.js";
import { sharedTable } from "./shared-table.js";
import { button, cards, click, CORES, lastCard, luck, makeActor, setSetting, textOf, update } from "./table.js";

describe.each(CORES)("initiative on core %i", (core) => {
  const at = sharedTable(core);
  const places = () =>
    at.gm.evaluate(() => Object.fromEntries(game.combat.combatants.map(({ name, initiative }) => [name, initiative])));
  const active = () => at.gm.evaluate(() => game.combat.combatant.name);

  async function muster(kind, names = ["Borin", "Wren", "Orc 1"]) {
    await setSetting(at.gm, "initiative", kind);
    await setStage(at);
    await enlist(at, names);
  }

  test("a player rolls the one die for the sides, which stands all fight, and latecomers join their side", async () => {
    await muster("sides", ["Borin", "Orc 1"]);
    await tracker(at, at.player1, "Roll initiative for Borin", [4]);
    expect(await textOf(lastCard(at.gm))).toMatch(/Players go first/i);
    await tracker(at, at.gm, "Begin combat");
    await tracker(at, at.gm, "Next round");
    await enlist(at, ["Orc 2", "Wren"]);
    expect((await order(at.player2)).map((name) => name.split(" ")[0])).toEqual(["Borin", "Wren", "Orc", "Orc"]);
    expect(await cards(at.gm).count()).toBe(1);
  });

  test("individual initiative adds Mobility, players win ties, and it is new each round and not each turn", async () => {
    await muster("individual");
    await tracker(at, at.gm, "Begin combat", [3, 1, 4]);
    expect(await places()).toEqual({ Borin: 5, Wren: 4, "Orc 1": 5 });
    expect(await order(at.player1)).toEqual(["Borin", "Orc 1", "Wren"]);
    await tracker(at, at.gm, "Next turn", [6, 6, 6]);
    await tracker(at, at.gm, "Next turn", [6, 6, 6]);
    expect(await cards(at.gm).count()).toBe(1);
    await tracker(at, at.gm, "Next turn", [1, 6, 3]);
    expect([await order(at.player1), await active()]).toEqual([["Wren", "Orc 1", "Borin"], "Wren"]);

    await answer(at, at.player1, "Borin: Reroll", [6]);
    expect([(await places()).Borin, await luck(at.gm, "Borin")]).toEqual([8, 2]);
    expect(await button(at.player1.locator(".chat-log"), "Borin: Reroll").count()).toBe(0);

    await tracker(at, at.gm, "Next turn");
    await at.gm.evaluate(() => window.host.loadDice([2]));
    await enlist(at, ["Orc 2"]);
    expect([(await places())["Orc 2"], await active()]).toEqual([3, "Borin"]);
  });

  test("a change of seats starts the round at the top, until somebody has had their turn", async () => {
    await muster("sides");
    await tracker(at, at.gm, "Begin combat", [5]);
    await tracker(at, at.gm, "Seat Wren one place earlier");
    expect([await order(at.gm), await active()]).toEqual([["Wren", "Borin", "Orc 1"], "Wren"]);
    await tracker(at, at.gm, "Next turn");
    await tracker(at, at.gm, "Next turn");
    await tracker(at, at.gm, "Seat Borin one place earlier");
    expect([await order(at.gm), await active()]).toEqual([["Borin", "Wren", "Orc 1"], "Orc 1"]);
  });

  test("stepping back a round and forward again neither deals again nor costs the dying a round", async () => {
    await muster("individual");
    await update(at.gm, "Borin", { "system.hp.value": 0 });
    await tracker(at, at.gm, "Begin combat");
    await tracker(at, at.gm, "Next round");
    const dealt = await places();
    await tracker(at, at.gm, "Previous round");
    await tracker(at, at.gm, "Next round");
    expect(await places()).toEqual(dealt);
    expect(await at.gm.evaluate(() => game.actors.getName("Borin").system.dying)).toBe(1);
  });

  test("a hidden foe has no line on the players' card", async () => {
    await muster("individual");
    await at.gm.evaluate(() =>
      game.combat.combatants
        .getName("Orc 1")
        .update({ hidden: true })
        .then(() => null),
    );
    await tracker(at, at.gm, "Begin combat");
    expect(await textOf(lastCard(at.gm))).toContain("Orc 1");
    expect(await lastCard(at.player1).innerHTML()).not.toContain("Orc");
  });

  test("54 combatants hold 54 different cards, with a Joker at each end, and the tracker names them", async () => {
    await muster("cards", ["Borin", "Wren", ...ORCS]);
    const rats = Array.from({ length: 49 }, (_, index) => `Rat ${index}`);
    await makeActor(at.world, at.gm, { name: "Rat", tokens: rats });
    await enlist(at, rats);
    await tracker(at, at.gm, "Begin combat");
    const marks = () => at.player1.locator("#combat .bb-mark").allTextContents();
    const held = await marks();
    expect(new Set(held).size).toBe(54);
    expect([held[0], held[1][0], held[52][0], held[53]]).toEqual(["Colour Joker", "K", "A", "Black Joker"]);
    const first = await order(at.gm);
    await tracker(at, at.gm, "Next round");
    expect(await order(at.gm)).not.toEqual(first);
  });

  test("the colour Joker's holder picks a place", async () => {
    await muster("cards", ["Borin"]);
    await at.gm.evaluate(async () => {
      const usual = CONFIG.Dice.randomUniform;
      CONFIG.Dice.randomUniform = () => 0.9999;
      await game.combat.rollAll();
      CONFIG.Dice.randomUniform = usual;
    });
    await enlist(at, ["Wren", "Orc 1"]);
    const [holder, second, third] = await order(at.gm);
    expect(holder).toBe("Borin");
    await button(at.player1.locator(".chat-log"), "Borin: Pick a place").click();
    await at.player1.getByLabel("Act just after").selectOption(third);
    await click(at.world, at.player1.locator("dialog"), "Pick a place");
    expect(await order(at.gm)).toEqual([second, third, "Borin"]);
  });

  test("a number typed into the tracker neither swaps the sides nor is lost when a foe joins", async () => {
    await muster("sides");
    await tracker(at, at.gm, "Begin combat", [5]);
    await at.gm.evaluate(async () => !!(await game.combat.combatants.getName("Borin").update({ initiative: 20 })));
    await enlist(at, ["Orc 2"]);
    expect(await places()).toEqual({ Borin: 20, Wren: 198, "Orc 1": 100, "Orc 2": 100 });
  });

  test("players are not told what wears off a hidden combatant", async () => {
    await muster("sides");
    await at.gm.evaluate(async () => !!(await game.combat.combatants.getName("Orc 1").update({ hidden: true })));
    await addEffect(at.gm, "Orc 1", "Invisible", { until: "rounds", left: 1 });
    await tracker(at, at.gm, "Begin combat", [5]);
    await tracker(at, at.gm, "Next round");
    expect(await textOf(lastCard(at.gm))).toContain("Orc 1 Invisible ends");
    expect(await textOf(at.player1.locator(".chat-log"))).not.toMatch(/Orc|Invisible/);
  });
});

import { describe, expect, test } from "vitest";
import { act, answer, setStage } from "./arena.js";
import { sharedTable } from "./shared-table.js";
import { button, buttonsOf, cards, click, CORES, hp, itemData, lastCard, loadDice, luck, notices } from "./table.js";
import { setMode, setSetting, statuses, textOf, update, withActor } from "./table.js";

describe.each(CORES)("settling on core %i", (core) => {
  const at = sharedTable(core);
  const strike = (...dice) => act(at, at.player1, "Borin", /Sword: Close/, { targets: ["Orc 1"], dice });
  const HIT = [5, 2, 2, 1];

  async function gmReturns() {
    at.gm = await at.world.join("gm");
    await at.world.idle();
  }

  test("only the GM's client writes a player's hit", async () => {
    await setStage(at);
    at.world.writes.length = 0;
    await strike(...HIT);
    expect(at.world.writes.map(({ user, type }) => `${user} ${type}`)).toEqual(["player1 ChatMessage", "gm Actor"]);
  });

  test("with no GM online, Luck is spent at once and the damage waits, to land once when the GM joins", async () => {
    await setStage(at);
    await at.world.leave(at.gm);
    const card = await strike(2, 2, 2);
    await answer(at, at.player1, /Reroll/, HIT);
    expect([await luck(at.player1, "Borin"), await hp(at.player1, "Orc 1")]).toEqual([2, 9]);
    expect(await textOf(card)).toContain("No GM is online");
    await gmReturns();
    await at.world.reload(at.gm);
    await at.world.idle();
    expect([await luck(at.gm, "Borin"), await hp(at.gm, "Orc 1")]).toEqual([2, 5]);
    expect(await textOf(card)).not.toContain("No GM");
  });

  test("a player dodges an attack after the GM has left", async () => {
    await setStage(at);
    await act(at, at.gm, "Orc 1", /Mace: Close/, { targets: ["Wren"] });
    await at.world.leave(at.gm);
    await answer(at, at.player2, "Wren: Dodge", [2, 2, 2]);
    expect(await hp(at.player2, "Wren")).toBe(7);
    await gmReturns();
    expect(await hp(at.gm, "Wren")).toBe(7);
  });

  test("a deleted target is named on the card, and its twins are not hit instead", async () => {
    await setStage(at);
    const card = await strike(2, 2, 2);
    await at.gm.evaluate(() =>
      window.host
        .token("Orc 1")
        .delete()
        .then(() => null),
    );
    await answer(at, at.player1, /Reroll/, HIT);
    expect(await textOf(card)).toContain("This target has been deleted.");
    expect([await hp(at.gm, "Orc"), await hp(at.gm, "Orc 2"), await luck(at.gm, "Borin")]).toEqual([9, 9, 2]);
  });

  test("a card outlives its weapon, and a dodge outlives its attacker", async () => {
    await setStage(at);
    const card = await strike(...HIT);
    await act(at, at.gm, "Orc 2", /Mace: Close/, { targets: ["Wren"] });
    await withActor(at.gm, "Borin", async (actor) => !!(await actor.items.getName("Sword").delete()));
    await at.gm.evaluate(() =>
      window.host
        .token("Orc 2")
        .delete()
        .then(() => null),
    );
    await click(at.world, card, /Burn Might/);
    await answer(at, at.player2, "Wren: Dodge", [2, 2, 2]);
    expect([await hp(at.gm, "Orc 1"), await hp(at.gm, "Wren")]).toEqual([2, 7]);
  });

  test.for(["before", "after"])("a write that fails %s it is stored lands once in the end", async (when) => {
    await setStage(at);
    at.world.faults.failWrite({ user: "gm", type: "Actor", when });
    await strike(...HIT);
    expect(at.world.errors.splice(0)).toEqual([expect.stringContaining("gm: Error: Planted failure")]);
    if (when === "before") await click(at.world, lastCard(at.gm), /^Apply$/);
    await at.world.reload(at.gm);
    await at.world.idle();
    expect(await hp(at.gm, "Orc 1")).toBe(5);
    expect(await buttonsOf(lastCard(at.gm))).not.toContain("Apply");
  });

  describe("when a page closes between the HP and the status that follows from it", () => {
    const FRAIL = { system: { hp: { value: 2, max: 9 } } };
    async function cutOff(write, work) {
      at.world.faults.failWrite({ user: "gm", drop: true, ...write });
      await work();
      await at.world.reload(at.gm);
      await at.world.idle();
    }

    test("a felled foe is still marked", async () => {
      await setStage(at, { orc: FRAIL });
      await cutOff({ type: "ActiveEffect" }, () => strike(...HIT));
      expect([await hp(at.gm, "Orc 1"), await statuses(at.gm, "Orc 1")]).toEqual([0, ["dead"]]);
      expect(await buttonsOf(lastCard(at.gm))).not.toContain("Apply");
    });

    test("a foe whose wound is undone still gets up", async () => {
      await setStage(at, { orc: FRAIL });
      await strike(...HIT);
      await cutOff({ type: "ActiveEffect" }, () => click(at.world, lastCard(at.player1), "Undo"));
      expect([await hp(at.gm, "Orc 1"), await statuses(at.gm, "Orc 1")]).toEqual([2, []]);
    });

    test("a healed character still stops dying", async () => {
      await setStage(at);
      await update(at.gm, "Wren", { "system.hp.value": 0 });
      await at.world.idle();
      await cutOff({ type: "ActiveEffect" }, async () => {
        await update(at.gm, "Wren", { "system.hp.value": 3 });
        await at.world.idle();
      });
      expect(await statuses(at.gm, "Wren")).toEqual([]);
    });
  });

  test("a roll for oneself stays so until it harms another, and then the GM alone sees it too", async () => {
    await setStage(at);
    await setMode(at.player1, "self");
    await strike(2, 2, 2);
    expect(await cards(at.gm).count()).toBe(0);
    await answer(at, at.player1, /Reroll/, HIT);
    expect(await textOf(lastCard(at.gm))).toContain("Orc 1 4 damage");
    expect(await cards(at.player2).count()).toBe(0);
  });

  test("one GM's Apply is written by the active one, and a player cannot give that approval", async () => {
    const second = await at.world.join("gm2");
    await setSetting(at.gm, "manualDamage", true);
    await setStage(at);
    await strike(...HIT);
    await at.player1.evaluate(async () => {
      const card = game.messages.contents[0].id;
      await game.user.update({ "flags.barebones-rpg.approves": [card, "apply"] });
      await game.users.activeGM.query("barebones-rpg.settle", { card }, { timeout: 9000 });
    });
    expect(await hp(at.gm, "Orc 1")).toBe(9);
    at.world.writes.length = 0;
    await click(at.world, lastCard(at.gm), /^Apply$/);
    expect(await hp(at.gm, "Orc 1")).toBe(5);
    expect(at.world.writes.filter(({ type }) => type === "Actor").map(({ user }) => user)).toEqual(["gm2"]);
    await at.world.leave(second);
  });

  test("a card that could not be posted changes nothing and says so", async () => {
    await setStage(at);
    at.world.faults.failWrite({ user: "player1", type: "ChatMessage" });
    await strike(...HIT);
    expect([await cards(at.gm).count(), await hp(at.gm, "Orc 1")]).toEqual([0, 9]);
    expect((await notices(at.player1)).join()).toContain("That did not go through");
    expect(at.world.errors.splice(0)).toHaveLength(1);
  });

  test("two quick cards on one target both count", async () => {
    await setStage(at);
    at.world.faults.lag = 50;
    await Promise.all([loadDice(at.player1, HIT), loadDice(at.player2, [5, 1])]);
    const attack = (page, name) =>
      withActor(page, name, async (actor) => {
        const targets = [window.host.token("Orc 1").actor];
        return !!(await game.barebones.attack(actor.items.contents[0], { targets, ranged: false }));
      });
    await Promise.all([attack(at.player1, "Borin"), attack(at.player2, "Wren")]);
    await at.world.idle();
    expect(await hp(at.gm, "Orc 1")).toBe(9 - 4 - 1);
  });

  describe("a player who writes a card by hand and sends it to the GM", () => {
    /** Posts a copy of the newest card as player1, changed by `forge`, and asks the GM to settle it. */
    async function send(forge) {
      const post = async (change) => {
        const { system } = game.messages.contents.at(-1).toObject();
        change(system);
        const { id } = await ChatMessage.create({ type: "card", system });
        await game.users.activeGM.query("barebones-rpg.settle", { card: id, approval: "apply" }, { timeout: 9000 });
      };
      await at.player1.evaluate(`(${post})(${forge})`);
      await at.world.idle();
    }

    test("cannot act as a character whom they do not own", async () => {
      await setStage(at);
      await act(at, at.player2, "Wren", /Dagger: Close/, { targets: ["Orc 1"], dice: [5, 1] });
      await send(() => {});
      expect(await hp(at.gm, "Orc 1")).toBe(8);
      expect(await button(lastCard(at.player1), /./).count()).toBe(0);
      expect(await withActor(at.player1, "Wren", (wren) => game.barebones.check(wren, "might"))).toBeNull();
    });

    test("cannot answer in another character's place", async () => {
      await setStage(at);
      await act(at, at.gm, "Orc 1", /Mace: Close/, { targets: ["Borin", "Wren"] });
      await answer(at, at.player1, "Borin: Dodge", [5, 2]);
      await send((system) => (system.answers.slot = `dodge ${game.actors.getName("Wren").uuid}`));
      expect(await button(at.player2.locator(".chat-log"), "Wren: Dodge").count()).toBe(1);
    });

    test("cannot change what no attack changes", async () => {
      await setStage(at);
      await strike(2, 2, 2);
      const wren = () => withActor(at.gm, "Wren", (actor) => actor.toObject());
      const before = await wren();
      await send((system) => {
        const { uuid, items } = game.actors.getName("Wren");
        const who = { uuid, name: "Wren" };
        const ends = { _id: "0123456789abcdef", name: "Gone" };
        system.touched = [uuid, items.contents[0].uuid];
        system.parts = [
          { kind: "daily-casts/morning", uuid, essence: 1, casts: 99 },
          { kind: "tick", who, left: 1, wear: [{ id: ends._id, name: ends.name, ends }] },
        ];
      });
      expect(await wren()).toEqual(before);
      expect([await statuses(at.gm, "Wren"), (await itemData(at.gm, "Wren", "Dagger")).quantity]).toEqual([[], 1]);
    });
  });
});

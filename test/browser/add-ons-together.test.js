import { beforeEach, describe, expect, test } from "vitest";
import { THEMES, violations } from "./looks.js";
import { sharedTable } from "./shared-table.js";
import { editItems, FUMBLE, rolling, rowsOn, seatMira, spellOn, SUCCESS } from "./surges.js";
import { button, buttonsOf, click, CORES, hp, lastCard, luck, makeActor, openSheet, setSetting } from "./table.js";
import { statuses, target, textOf, update, withActor } from "./table.js";

/** Minor surges that bring a major one, at Essence and at 2 above it. */
const [EVEN_MAJOR, HIGH_MAJOR] = [41, 81];
const STRENGTH = [2, 3, 4];

async function wildMira(at, items) {
  await setSetting(at.gm, "wildMagic", "on");
  await setSetting(at.gm, "crash", "everyFumble");
  const mira = await seatMira(at, ["Sleep", ...items]);
  await editItems(at.gm, "Mira", { Sleep: { wild: true } });
  await at.world.idle();
  return mira;
}

describe.each(CORES)("rule sets together on core %i", (core) => {
  const at = sharedTable(core, ["gm", "player1"]);
  const press = (page, name, ...faces) => rolling(page, faces, () => click(at.world, lastCard(page), name));
  const stateOf = (rule) => withActor(at.gm, "Mira", (actor, key) => actor.flags["barebones-rpg"]?.[key], rule);

  describe("the Casting Die with Wild Magic and crash tables", () => {
    beforeEach(() => setSetting(at.gm, "casting", "casting-die"));

    test("Luck turns a failure into a Cost and wakes the surge; Burn and Undo cover it all", async () => {
      const { cast } = await wildMira(at, []);
      const card = await cast("Sleep", [1, 1], HIGH_MAJOR, 7);
      expect(await rowsOn(card)).toEqual(["Flood and Surge"]);
      await press(at.player1, /^Reroll/, 2, 2);
      expect(await rowsOn(card)).toEqual(["Flood and Surge", "Caster Stunned"]);
      await press(at.player1, "Take 1d4 damage", 3);
      await press(at.player1, "Stunned, for 3 rounds");
      await press(at.player1, /double targets/);
      expect(await spellOn(card)).toContain("up to 12 creatures");
      const mira = () => Promise.all([hp, luck, statuses].map((read) => read(at.gm, "Mira")));
      expect(await mira()).toEqual([9, 2, ["stun"]]);
      expect(await stateOf("castingDie")).toMatchObject({ costs: ["damage"] });
      await press(at.player1, "Undo");
      expect(await mira()).toEqual([12, 3, []]);
      expect(await stateOf("castingDie")).toMatchObject({ costs: [], casts: [] });
    });

    test("a spell that a surge stops or refunds asks no Cost", async () => {
      const { cast } = await wildMira(at, []);
      expect(await buttonsOf(await cast("Sleep", [2, 2], EVEN_MAJOR, 39))).not.toContain("Take 1d4 damage");
      expect((await stateOf("castingDie"))?.casts ?? []).toEqual([]);
      expect(await buttonsOf(await cast("Sleep", [2, 2], EVEN_MAJOR, 33))).not.toContain("Take 1d4 damage");
      expect((await stateOf("castingDie")).casts).toHaveLength(1);
    });

    test("a catastrophic cast does not crash but a sword does, and a night's rest clears both", async () => {
      const { sheet, cast, roll } = await wildMira(at, ["Sword", "Rations"]);
      await update(at.gm, "Mira", { "flags.barebones-rpg.castingDie.failures": 4 });
      const card = await cast("Sleep", [1, 1], EVEN_MAJOR, 64);
      expect(await rowsOn(card)).toEqual(["Slack Water and Surge", "Half Range"]);
      expect(await buttonsOf(card)).toContain("Roll on Catastrophe");
      expect(await rowsOn(await roll(/^Sword:/, [1, 2], 25, STRENGTH, 3))).toEqual(["Not So Funny Bone"]);
      await press(at.player1, /for 3 rolls/);
      const burdens = () => withActor(at.gm, "Mira", ({ system }) => system.burdens.all);
      expect(await burdens()).toBe(1);
      await click(at.world, sheet, /Night/);
      expect([await burdens(), (await stateOf("castingDie")).failures]).toEqual([0, 0]);
    });
  });

  describe("Spell Dice with Wild Magic and crash tables", () => {
    beforeEach(() => setSetting(at.gm, "casting", "spell-dice"));

    async function cast(faces, ...surges) {
      const throwing = async (actor, dice) => !!(await game.barebones.cast(actor.items.getName("Sleep"), { dice }));
      await rolling(at.player1, [faces, ...surges], () => withActor(at.player1, "Mira", throwing, faces.length));
      await at.world.idle();
      return textOf(lastCard(at.player1));
    }

    test("a surge that shifts the spell's level shifts the total that it needs", async () => {
      await wildMira(at, []);
      expect(await cast([4, 2], EVEN_MAJOR, 73)).toMatch(/Needed 6\..*up to 4 creatures/);
      expect(await cast([4, 4], EVEN_MAJOR, 75)).toMatch(/Failure Needed 9\./i);
    });

    test("a refund keeps the 1s, and a backfire is no crash", async () => {
      await wildMira(at, []);
      expect(await cast([1, 4, 4], EVEN_MAJOR, 39)).not.toContain("The pool loses");
      const backfired = await cast([1, 1, 1], 46, 2);
      expect(backfired).toMatch(/loses 3 and keeps 3.*Reversal/);
      expect(backfired).not.toContain("Crash");
    });

    test("a Smash's boon goes when a surge puts the spell out of reach", async () => {
      await wildMira(at, []);
      await editItems(at.gm, "Mira", { Sleep: { level: 7 } });
      await update(at.gm, "Mira", { "flags.barebones-rpg.wildRanks": 1 });
      const smash = async (actor) => !!(await game.barebones.cast(actor.items.getName("Sleep"), { dice: 2 }));
      await rolling(at.player1, [6, 6, 3, 41, 73, 1], () => withActor(at.player1, "Mira", smash));
      await at.world.idle();
      expect(await buttonsOf(lastCard(at.player1))).toContain("Heal fully");
      await press(at.player1, /control/i, 6);
      expect(await textOf(lastCard(at.player1))).toMatch(/Failure/i);
      expect(await buttonsOf(lastCard(at.player1))).not.toContain("Heal fully");
    });
  });
});

describe.each(THEMES)("on core 14 in the %s theme", (theme) => {
  const at = sharedTable(14, ["gm", "player1"], { theme });

  test("surges, crashes and their sheet fields pass axe", async () => {
    const { world, gm, player1 } = at;
    const { cast, roll } = await wildMira(at, ["Sword"]);
    await update(gm, "Mira", { "flags.barebones-rpg.wildRanks": 3 });
    await makeActor(world, gm, { name: "Witch", items: ["Sleep"] });
    await target(player1, ["Witch"]);
    await cast("Sleep", SUCCESS, [6, 1, 2], HIGH_MAJOR, 100, [9, 64]);
    await cast("Sleep", FUMBLE, [5, 2, 2], 50, STRENGTH, 26);
    await roll(/^Sword:/, [1, 1], 55, STRENGTH);
    await click(world, lastCard(player1), /^Burden/);
    await button(await openSheet(gm, "Mira"), /^Spells$/).click();
    await world.idle();
    expect([await violations(gm), await violations(player1)]).toEqual([[], []]);
  });
});

import { describe, expect, test } from "vitest";
import { sharedTable } from "./shared-table.js";
import { editItems, FUMBLE, giveGear, makeTable, rolling, seatMira, SUCCESS, TABLE_KEYS } from "./surges.js";
import { click, CORES, lastCard, setSetting, textOf, withActor } from "./table.js";

const [WILD, CRASH] = [{ wildMagic: "on" }, { crash: "twoOnes" }];
const [DICE, DIE] = [{ casting: "spell-dice" }, { casting: "casting-die" }];

/** What leads to each table: the settings, the dice, a button on the sheet or else a cast, and a button on its card. */
const ROUTES = {
  "spell-mishap": { faces: FUMBLE },
  "wild-magic": { faces: [...FUMBLE, 6, 1] },
  "minor-surge": { settings: WILD, faces: SUCCESS },
  "major-surge": { settings: WILD, faces: [...SUCCESS, 41] },
  "crash-melee": { settings: CRASH, faces: [1, 1], sheet: /^Sword:/ },
  "crash-missile": { settings: CRASH, faces: [1, 1], sheet: /^Longbow:/ },
  "crash-potion": { settings: CRASH, faces: [1, 1], sheet: "Use Tonic" },
  "crash-item": { settings: CRASH, faces: FUMBLE, sheet: "Use Wand" },
  "crash-spell": { settings: CRASH, faces: FUMBLE },
  "spell-backfire": { settings: DICE, faces: [1, 1, 1], options: { dice: 3 } },
  "spell-smash": { settings: DICE, faces: [6, 6], options: { dice: 2 } },
  corruption: { settings: DIE, faces: [1, 1], card: "Gain 1 Corruption" },
  chaos: { settings: DIE, faces: [1, 1], card: "Roll on Chaos" },
  catastrophe: { settings: DIE, faces: [1, 1], options: { failures: 4 }, card: "Roll on Catastrophe" },
};

describe.each(CORES)("replacing a table on core %i", (core) => {
  const at = sharedTable(core, ["gm", "player1"]);

  async function choose(key) {
    await at.gm.evaluate(async () => {
      await new (game.settings.menus.get("barebones-rpg.rules").type)().render();
    });
    await at.gm.locator(`#bb-settings [name="table:${key}"]`).selectOption({ label: "Mine" });
    await at.world.idle();
  }

  // The Spells table only numbers the printed spells: a random spell is rolled among whichever are on view.
  test.each(TABLE_KEYS.filter((key) => key !== "spells"))("%s", async (key) => {
    const { settings = {}, faces, sheet, options = {}, card } = ROUTES[key];
    for (const [name, value] of Object.entries(settings)) await setSetting(at.gm, name, value);
    await makeTable(at.gm, "Mine", [["Geese", "A flock arrives."]]);
    await choose(key);
    const { roll } = await seatMira(at, ["Sword", "Longbow", "Sleep"]);
    await editItems(at.gm, "Mira", { Sleep: { wild: true } });
    await giveGear(at.gm, "Mira", "Tonic", { use: "potion" });
    await giveGear(at.gm, "Mira", "Wand", { use: "magicItem" });
    await at.world.idle();

    const cast = async (actor, given) => !!(await game.barebones.cast(actor.items.getName("Sleep"), given));
    await (sheet ? roll(sheet, faces) : rolling(at.player1, faces, () => withActor(at.player1, "Mira", cast, options)));
    if (card) await click(at.world, lastCard(at.player1), card);
    await expect.poll(() => textOf(lastCard(at.player1))).toMatch(/Mine · 1 Geese A flock arrives\./i);
  });
});

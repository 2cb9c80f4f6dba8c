import { describe, expect, test } from "vitest";
import { dialogOf, seatCaster } from "./casters.js";
import { THEMES, violations } from "./looks.js";
import { sharedTable } from "./shared-table.js";
import { button, click, CORES, lastCard, openSheet, withActor } from "./table.js";

describe.each(CORES.flatMap((core) => THEMES.map((theme) => [core, theme])))("core %i, %s theme", (core, theme) => {
  const at = sharedTable(core, ["gm", "player1"], { theme });

  test("Spell Dice's sheet, cards and dialog are accessible", async () => {
    const { macro, ask } = await seatCaster(at, "spell-dice", 4);
    await macro({ dice: 2 }, [6, 6], 2);
    await macro({ dice: 3, hitDice: 1, boost: 1 }, 1, 3, 4, 2);
    expect(await violations(at.player1)).toEqual([]);
    const dialog = await ask("Sleep", { modifiers: ["Shift"] });
    await dialog.getByRole("spinbutton", { name: "Hit dice" }).fill("1");
    expect(await violations(at.player1, ".bb-prompt")).toEqual([]);
  });

  test("the Casting Die's sheet, cards and dialog are accessible", async () => {
    const { macro, cast, press, ask } = await seatCaster(at, "casting-die", 2);
    await macro({ interrupted: true }, 1, 1);
    await press("Gain 2 Corruption", [6, 3], 5);
    await cast("Sleep", 4, 5);
    await press("Exhaust the spell");
    await macro({}, [1, 1, 1], 20, 1);
    await button(lastCard(at.gm), "Set countdown").click();
    await click(at.world, dialogOf(at.gm), "Set countdown");
    await cast("Leap", 4, 5);
    const sheet = await openSheet(at.gm, "Mira");
    await button(sheet, /^Spells$/).click();
    await click(at.world, sheet, "Cure: Weeping Sores");
    for (const page of [at.gm, at.player1]) expect(await violations(page)).toEqual([]);
    await withActor(at.gm, "Mira", (actor) => void actor.sheet.setPosition({ width: 440 }));
    const spill = (tab) => tab.scrollWidth - tab.clientWidth;
    expect(await sheet.locator("section[data-tab=spells]").evaluate(spill)).toBe(0);
    await ask("Sleep");
    expect(await violations(at.player1, ".bb-prompt")).toEqual([]);
  });
});

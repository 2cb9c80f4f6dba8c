import { describe, expect, test } from "vitest";
import { changeItem, itemsOf, lastNotice, listed, outfit, search } from "./outfitting.js";
import { sharedTable } from "./shared-table.js";
import { button, click, CORES, lastCard, loadDice, makeActor, openSheet, textOf } from "./table.js";

describe.each(CORES)("the spell browser on core %i", (core) => {
  const at = sharedTable(core, ["gm", "player1"]);
  const wren = (options) => makeActor(at.world, at.gm, { name: "Wren", owner: "player1", tokens: [], ...options });
  const find = (query) => search(at.world, at.player1, query);
  async function press(...names) {
    for (const name of names) await click(at.world, outfit(at.player1), name);
  }
  async function openSpells() {
    const sheet = await openSheet(at.player1, "Wren");
    for (const name of [/^Spells$/, "Find spells"]) await click(at.world, sheet, name);
  }

  test("teaches a spell once, by a click or by the printed d100", async () => {
    await wren({ attributes: { essence: 2 } });
    await openSpells();
    await loadDice(at.player1, [90, 90]);
    await press("Roll d100", "Roll d100");
    expect(await find("attract")).toEqual(["Attract"]);
    expect(await textOf(outfit(at.player1))).toContain("Choose 3 objects");
    await button(outfit(at.player1), "Learn Attract").dblclick();
    await at.world.idle();
    await changeItem(at.gm, "Wren", "Attract", { "system.description": "<p>Mine.</p>" });
    await press("Known: Attract");
    expect(await lastNotice(at.player1)).toBe("Wren already knows Attract.");
    await press("Roll d1");
    expect(await lastNotice(at.player1)).toMatch(/no spell here/);
    expect(await itemsOf(at.gm, "Wren")).toEqual(["Summon Idol", "Time Rush", "Attract"]);
    await click(at.world, lastCard(at.player1), "Undo");
    expect(await button(outfit(at.player1), "Learn Attract").count()).toBe(1);
  });

  test("draws more as it is scrolled, and shows a new compendium at once without disturbing the typing", async () => {
    await wren();
    await openSpells();
    await find("a");
    expect((await find("")).length).toBeLessThan(100);
    await at.player1.locator(".bb-found .bb-scroll").evaluate((list) => list.scrollTo(0, list.scrollHeight));
    await button(outfit(at.player1), "Learn X-Ray Vision").waitFor();
    await at.player1.keyboard.type("bone");
    await at.gm.evaluate(async () => {
      const pack = await foundry.documents.collections.CompendiumCollection.createCompendium({
        label: "Tome",
        type: "Item",
      });
      await Item.create({ name: "Bonefire", type: "spell" }, { pack: pack.collection });
    });
    await button(outfit(at.player1), "Learn Bonefire").waitFor();
    await at.player1.keyboard.type("fire");
    await at.world.idle();
    expect(await listed(at.player1)).toEqual(["Bonefire"]);
    await at.gm.evaluate(async () => {
      const [spell] = await game.packs.get("world.tome").getDocuments();
      await spell.update({ name: "Bonefire Ring" });
    });
    await press("Learn Bonefire Ring");
    expect(await itemsOf(at.gm, "Wren")).toEqual(["Bonefire Ring"]);
  });

  test("lists the rest when a compendium is deleted while it is being read", async () => {
    await wren();
    await at.gm.evaluate(async () => {
      const packs = foundry.documents.collections.CompendiumCollection;
      const { collection } = await packs.createCompendium({ label: "Brief", type: "Item" });
      await Item.create({ name: "Leaping Lamp", type: "spell" }, { pack: collection });
    });
    await at.world.idle();
    await at.player1.evaluate(() => {
      const pack = game.packs.get("world.brief");
      const held = new Promise((resolve) => (window.goOn = resolve));
      const read = pack.getIndex.bind(pack);
      pack.getIndex = (options) => ((window.reading = true), held.then(() => read(options)));
    });
    await (await openSheet(at.player1, "Wren")).locator("[data-command=browseSpells]").dispatchEvent("click");
    await at.player1.waitForFunction(() => window.reading);
    await at.gm.evaluate(async () => !!(await game.packs.get("world.brief").deleteCompendium()));
    await at.player1.evaluate(() => window.goOn());
    await button(outfit(at.player1), "Learn Adhere").waitFor({ timeout: 15_000 });
    expect(await find("leaping lamp")).toEqual([]);
  });
});

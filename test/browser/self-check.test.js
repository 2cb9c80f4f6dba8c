import { readdirSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openWorld } from "./harness.js";
import { violations } from "./looks.js";
import { button, CORES, makeActor, notices, setSetting, target } from "./table.js";

const selfCheck = (page) => page.evaluate(() => game.barebones.selfCheck());
const names = (lines) => lines.map((line) => line.replace(/: (missing|\S+ is|Planted|broken).*/s, ""));

/** Notes whatever is added to what a user sees, and each die that Dice So Nice would have thrown. */
const watch = (page) =>
  page.evaluate(() => {
    const view = () =>
      ["#chat", "#board", "#actors", "#combat", "#windows"].map((id) => document.querySelector(id)?.textContent).join();
    const views = new Set([view()]);
    new MutationObserver(() => views.add(view())).observe(document.body, { childList: true, subtree: true });
    window.noticed = () => [...[...views].slice(1), ...host.animated, ...host.notifications];
  });

describe.each(CORES)("the self-check on core %i", { timeout: 180_000 }, (core) => {
  let world, gm, player;

  /** Runs `work`, and expects the stored world to be as it was and the player to have seen nothing. */
  async function unnoticed(work) {
    await world.idle();
    // A GM who is not the active one keeps a note of their last approval, as after any card.
    const stored = () => ({
      ...world.dump(),
      users: world.dump().users.map(({ flags: _flags, _stats, ...user }) => user),
    });
    const before = stored();
    await watch(player);
    const result = await work();
    await world.idle();
    expect(stored()).toEqual(before);
    expect(await player.evaluate(() => window.noticed())).toEqual([]);
    return result;
  }

  beforeAll(async () => {
    world = await openWorld({ core, users: ["gm", "gm2", "player1"] });
    [gm, player] = [await world.join("gm", { theme: core === 13 ? "light" : "dark" }), await world.join("player1")];
    await makeActor(world, gm, { name: "Ada", owner: "player1", items: ["Dagger"] });
    await makeActor(world, gm, { name: "Wolf" });
    await gm.evaluate(async () => (await host.addToCombat(["Ada", "Wolf"])).length);
    await target(gm, ["Ada"]);
  });
  afterAll(() => world.close());

  test("passes from the settings, and gives a report to copy", async () => {
    const window = gm.locator("#bb-self-check");
    await gm.evaluate(() => {
      globalThis.kinds = new Set();
      Hooks.on("renderChatMessageHTML", ({ system }) => system.parts.forEach(({ kind }) => kinds.add(`${kind}.ts`)));
    });
    await unnoticed(async () => {
      await gm.evaluate(async () => !!(await game.settings.sheet.render({ force: true })));
      await button(gm.locator("#settings-config"), "Run the self-check").dblclick();
      await button(window, "Copy the report").click({ timeout: 150_000 });
    });
    const report = await gm.evaluate(() => host.clipboard.text);
    expect(report).toMatch(new RegExp(`^All \\d+ checks passed\n\nBareBones RPG [\\d.]+ on Foundry ${core}\\.`));
    expect(await window.getByRole("listitem").count()).toBeGreaterThan(60);
    expect(await gm.evaluate(() => [...kinds])).toEqual(expect.arrayContaining(readdirSync("src/cards/parts")));
    expect(await violations(gm, "#bb-self-check")).toEqual([]);
    expect(await gm.locator(".barebones.application").count()).toBe(1);
  });

  test("is for GMs only", async () => {
    expect(await selfCheck(player)).toBeNull();
    expect(await notices(player)).toHaveLength(1);
    await player.evaluate(() => (host.notifications.length = 0));
  });

  test("names each planted fault, and still removes what it made", async () => {
    await gm.route("**/icons/status-prone.svg", (route) => route.abort());
    await gm.evaluate(() => {
      game.packs.delete("barebones-rpg.bestiary");
      CONFIG.Dice.rolls.pop();
      CONFIG.Combat.documentClass.prototype._sortCombatants = (a, b) => a.initiative - b.initiative;
      Object.defineProperty(CONFIG.ActiveEffect.documentClass.prototype, "isSuppressed", { get: () => false });
      delete game.i18n.translations.BB.sheet.money;
    });
    world.faults.failWrite({ type: "Token", action: "create" });
    const { failed } = await unnoticed(() => selfCheck(gm));
    expect(names(failed)).toEqual(
      expect.arrayContaining([
        "Compendium opens: bestiary",
        "Every picture loads",
        "An item's effect counts only while it is equipped",
        "An unlinked token falls without its base actor",
        "Sheet draws: Character",
        "A roll is drawn, stored and revived",
        "A combat is ordered and begins: sides",
      ]),
    );
    expect(failed).toContain("Every picture loads: missing systems/barebones-rpg/icons/status-prone.svg");
    world.errors.length = 0;
    await gm.unrouteAll();
    await world.reload(gm);
  });

  test("clears up on the next load when its page is closed half way", async () => {
    await unnoticed(async () => {
      await gm.evaluate(
        () =>
          new Promise((resolve) => {
            Hooks.once("createToken", () => resolve());
            void game.barebones.selfCheck();
          }),
      );
      expect(world.dump().scenes).toHaveLength(2);
      await world.reload(gm);
      await gm.waitForFunction(() => game.actors.size === 2);
    });
  });

  test("passes for a second GM with typed-in dice, every option on and tables replaced", async () => {
    const tables = await gm.evaluate(async () => {
      const results = [{ name: "Frogs", description: "<p>2d6 frogs</p>", range: [3, 3] }];
      const { uuid } = await RollTable.create({ name: "Gaps", formula: "1d20", results });
      return { "spell-mishap": uuid, "minor-surge": uuid, chaos: "RollTable.gone000000000000" };
    });
    const on = ["forgiving", "heroicHp", "rolledDamage", "npcsDodge", "manualDamage"].map((key) => [key, true]);
    const casting = core === 13 ? "spell-dice" : "casting-die";
    const chosen = { casting, initiative: "cards", wildMagic: "on", crash: "everyFumble", money: "modern", tables };
    for (const [key, value] of [...on, ...Object.entries(chosen)]) await setSetting(gm, key, value);
    await world.reload(player);
    const active = await world.join("gm2");
    expect(await active.evaluate(() => game.user.isActiveGM)).toBe(true);
    await gm.evaluate(() => host.setManualDice(true));
    const { passed, failed } = await unnoticed(() => selfCheck(gm));
    expect(failed).toEqual([]);
    expect(passed.length).toBeGreaterThan(60);
    expect(await active.evaluate(() => [...host.animated, ...host.notifications])).toEqual([]);
  });
});

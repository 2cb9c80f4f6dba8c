// Things that Foundry's own windows, keys and effects do, which the system must not get in the way of.
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { openWorld } from "./harness.js";
import {
  button,
  click,
  closeWindows,
  CORES,
  lastCard,
  loadDice,
  makeActor,
  openSheet,
  update,
  withActor,
} from "./table.js";

describe.each(CORES)("core's habits on core %i", (core) => {
  let world, gm;

  beforeAll(async () => {
    world = await openWorld({ core });
    gm = await world.join("gm");
    await makeActor(world, gm, { name: "Ada", owner: "player1", attributes: { might: 3 }, items: ["Dagger"] });
  });
  afterEach(() => closeWindows(gm));
  afterAll(() => world.close());

  test("the host finds the faults of a manifest", async () => {
    await gm.evaluate(`import("/host/client/game/manifest.js").then((module) => !!Object.assign(window, module))`);
    const faults = await gm.evaluate(() => {
      const manifest = { type: "system", version: "1.0-beta", documentTypes: { Actor: { base: {}, npc: {} } } };
      const { npc } = CONFIG.Actor.dataModels;
      return [...window.manifestFaults(manifest, { Actor: { dataModels: { npc, ghost: npc } } })];
    });
    const named = ["key type", "1.0-beta", "type base", "npc.notes", "type ghost"];
    expect(faults).toEqual(named.map((words) => expect.stringContaining(words)));
  });

  test("the host refuses a window or a template that takes one of core's names", async () => {
    const clash = () => {
      class Clash extends foundry.applications.api.ApplicationV2 {
        state = "open";
      }
      return new Clash().render({ force: true });
    };
    await expect(gm.evaluate(clash)).rejects.toThrow(`defines "state"`);
    await expect(gm.evaluate(() => Handlebars.compile("{{editor}}")({ editor: "Ada" }))).rejects.toThrow("editor");
  });

  test("a sheet folds to its title bar", async () => {
    const sheet = await openSheet(gm, "Ada");
    await sheet.locator(".window-title").dblclick();
    expect(await sheet.boundingBox()).toMatchObject({ width: 200, height: 38 });
  });

  test("a secret in the notes can be revealed", async () => {
    await update(gm, "Ada", { "system.notes": `<section class="secret" id="secret-1"><p>Heir</p></section>` });
    const sheet = await openSheet(gm, "Ada");
    await click(world, sheet, "Notes");
    await click(world, sheet, "Reveal");
    expect(await withActor(gm, "Ada", (actor) => actor.system.notes)).toContain("secret revealed");
  });

  test("picking an item's picture writes nothing else", async () => {
    const dagger = (actor) => actor.items.contents[0].toObject();
    const before = await withActor(gm, "Ada", dagger);
    await withActor(gm, "Ada", async (actor) => !!(await actor.items.contents[0].sheet.render({ force: true })));
    await gm.locator(".bb-item .bb-portrait").click();
    await gm.getByLabel("Image path").fill("icons/svg/skull.svg");
    await click(world, gm, "Confirm");
    expect(await withActor(gm, "Ada", dagger)).toMatchObject({ img: "icons/svg/skull.svg", system: before.system });
  });

  test("Tab moves through a card's buttons", async () => {
    await loadDice(gm, [2, 3, 4]);
    await withActor(gm, "Ada", async (actor) => !!(await game.barebones.check(actor, "might")));
    await world.idle();
    await lastCard(gm).focus();
    await gm.keyboard.press("Tab");
    expect(await button(lastCard(gm), /Luck/).evaluate((element) => element.matches(":focus"))).toBe(true);
  });

  test("an effect leaves whole numbers, never below 0", async () => {
    const values = await withActor(gm, "Ada", async (actor) => {
      const changes = [
        { key: "system.attributes.might.value", mode: 1, value: "0.5" },
        { key: "system.speed", mode: 2, value: "-50" },
      ];
      await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Withered", changes }]);
      return [actor.system.attributes.might.value, actor.system.speed];
    });
    expect(values).toEqual([2, 0]);
  });
});

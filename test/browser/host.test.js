// The host must refuse what Foundry refuses, or the other browser tests prove nothing.
import { rm } from "node:fs/promises";
import { afterAll, afterEach, assert, beforeAll, describe, expect, test } from "vitest";
import { buildProbe } from "../host/probe/build.js";
import { CORES, loadDice, openWorld, setMode } from "./harness.js";

const system = await buildProbe();
afterAll(() => rm(system, { recursive: true }));

describe.each(CORES)("the test host on core %i", (core) => {
  const v14 = core === 14;
  let world, gm, player;

  /** Makes a hero that the player owns, and gives both pages `hero` and its unowned twin `foe`. */
  async function cast(data = {}) {
    const ids = await gm.evaluate(
      async ([given, owner]) => {
        const base = { name: "Hero", type: "hero", ...given };
        const made = await Actor.create([
          { ...base, ownership: { [owner]: 3 } },
          { ...base, name: "Foe", ownership: { default: 2 } },
        ]);
        return made.map(({ id }) => id);
      },
      [data, world.userId("player1")],
    );
    await world.idle();
    for (const page of [gm, player])
      await page.evaluate((pair) => void ([window.hero, window.foe] = pair.map((id) => game.actors.get(id))), ids);
    world.writes.length = 0;
  }

  async function reported() {
    await world.idle();
    return world.errors.splice(0).join("\n");
  }

  beforeAll(async () => {
    world = await openWorld({ core, system, users: ["gm", "gm2", "player1"] });
    [gm, player] = [await world.join("gm"), await world.join("player1")];
  });
  afterEach(async () => {
    for (const page of [gm, player])
      await page.evaluate(() => foundry.applications.instances.forEach((app) => app.hasFrame && app.close()));
    assert.equal(await reported(), "");
  });
  afterAll(() => world.close());

  test("throws on names that it lacks or that this core has lost", async () => {
    const everywhere = [
      "game.nothing",
      "foundry.utils.duplicate",
      "mergeObject",
      "CONST.CHAT_MESSAGE_TYPES",
      "new ChatMessage().user",
      "ui.nothing",
    ];
    const only13 = [
      "CONFIG.Dice.rollModes",
      "ChatMessage.applyRollMode",
      "CONST.ACTIVE_EFFECT_MODES",
      "game.settings.get('core', 'rollMode')",
    ];
    const only14 = [
      "CONFIG.ChatMessage.modes",
      "ChatMessage.applyMode",
      "_del",
      "game.settings.get('core', 'messageMode')",
    ];
    const works = (code) =>
      gm.evaluate(`void (${code})`).then(
        () => code,
        () => null,
      );
    expect((await Promise.all([...everywhere, ...only13, ...only14].map(works))).filter(Boolean)).toEqual(
      v14 ? only14 : only13,
    );
  });

  test("reports missing words, files and helpers, and uncaught errors", async () => {
    await gm.evaluate(async () => {
      game.i18n.localize("PROBE.absent");
      await fetch("icons/svg/absent.svg");
      setTimeout(() => Handlebars.compile("{{select 1}}")({}));
    });
    const errors = await reported();
    for (const text of ["PROBE.absent", "absent.svg", "Missing helper"]) expect(errors).toContain(text);
  });

  test("cleans fields in silence, skips empty updates and refuses invalid ones", async () => {
    await cast();
    const stored = await player.evaluate(async () => {
      await hero.update({ "system.hp.value": "99", "system.stray": 1, "system.notes": "<p onclick='x()'>Hi</p>" });
      await hero.update({ "system.hp.value": 20 });
      await hero.update({ "system.mood": "giddy", "system.might": 5 });
      return hero.toObject().system;
    });
    expect(stored).toEqual({ hp: { value: 20, max: 10 }, might: 1, mood: "calm", notes: "<p>Hi</p>" });
    expect(world.writes).toEqual([{ user: "player1", action: "update", type: "Actor" }]);
    expect(await reported()).toContain("giddy is not a valid choice");
  });

  test("hides a stored document that is invalid, and keeps pages to their own server", async () => {
    const data = { actors: [{ _id: "broken0000000000", name: "Broken", type: "hero", system: { mood: "giddy" } }] };
    const other = await openWorld({ core, system, data });
    const page = await other.join("gm");
    expect(await page.evaluate(() => game.actors.size)).toBe(0);
    await gm.evaluate((url) => fetch(url).catch(() => {}), page.url());
    expect(await reported()).toContain("Content Security Policy");
    await expect(other.close()).rejects.toThrow("Failed to initialize Actor");
  });

  test("deletes keys only in this core's way", async () => {
    await cast({ flags: { probe: { a: 1, b: 2, c: 3 } } });
    const [right, wrong] = [`{ "flags.probe.a": _del }`, `{ "flags.probe.-=a": null }`][v14 ? "slice" : "reverse"]();
    await expect(player.evaluate(`hero.update(${wrong})`)).rejects.toThrow(v14 ? "-=a" : "_del");
    await player.evaluate(`hero.update(${right}).then(() => hero.unsetFlag("probe", "b"))`);
    await world.idle();
    expect(await gm.evaluate(() => hero.flags.probe)).toEqual({ c: 3 });
  });

  test("keeps players to what they own", async () => {
    await cast();
    const id = await gm.evaluate(async () => (await ChatMessage.create({ content: "Mine" })).id);
    await world.idle();
    const attempts = [
      `foe.update({ name: "Mine" })`,
      `foe.toggleStatusEffect("prone")`,
      `game.messages.get("${id}").update({ content: "Yours" })`,
      `ChatMessage.create({ author: game.users.activeGM.id })`,
      `Actor.create({ name: "Extra", type: "hero" })`,
      `game.settings.set("probe", "level", 2)`,
    ];
    for (const attempt of attempts) await expect(player.evaluate(attempt), attempt).rejects.toThrow("lacks permission");
  });

  test("applies effects within field bounds on 14 only, before derived data, in this core's shape", async () => {
    await cast({
      items: [
        {
          name: "Belt",
          type: "thing",
          effects: [{ name: "Strong", changes: [{ key: "system.might", mode: 2, value: "50" }] }],
        },
      ],
    });
    expect(await gm.evaluate(() => [hero.system.might, hero.system.lift, hero._source.system.might])).toEqual(
      v14 ? [20, 200, 1] : [51, 510, 1],
    );
    expect(await gm.evaluate(() => "changes" in hero.appliedEffects[0].toObject())).toBe(!v14);
  });

  test("gives each unlinked token an actor of its own", async () => {
    await cast({ items: [{ name: "Club", type: "thing" }] });
    const uuids = await gm.evaluate(async () => {
      const [first, second] = [(await host.placeToken(foe)).actor, (await host.placeToken(foe)).actor];
      await first.update({ "system.hp.value": 3 });
      await first.toggleStatusEffect("dead");
      await first.items.contents[0].delete();
      if (first.items.size) throw new Error("The actor in hand still has its deleted item");
      await second.items.contents[0].update({ name: "Stick" });
      await foe.update({ "system.might": 4 });
      return [first.uuid, second.uuid, foe.uuid];
    });
    await world.idle();
    const describeActor = (uuid) => {
      const { id, system, statuses, items } = fromUuidSync(uuid);
      return [id === foe.id, system.hp.value, system.might, ...statuses, ...items.map(({ name }) => name)].join(" ");
    };
    const seen = await Promise.all(uuids.map((uuid) => player.evaluate(describeActor, uuid)));
    expect(seen).toEqual(["true 3 4 dead", "true 10 4 Stick", "true 10 4 Club"]);
  });

  test("rolls loaded and typed dice, and revives rolls by class name", async () => {
    await loadDice(gm, [3, 5, 2, 6, 87]);
    expect(
      await gm.evaluate(async () => (await new Roll("1d6*10+1d6 - (2d6kl1 + @a) / 2 + d%", { a: 2 }).evaluate()).total),
    ).toBe(120);
    expect(
      await gm.evaluate(() => ["2d6+", "(1", "two", "-1d4 * -2"].map((formula) => Roll.validate(formula))),
    ).toEqual([false, false, false, true]);
    await expect(gm.evaluate(() => Roll.fromData(new (class Odd extends Roll {})("1").toJSON()))).rejects.toThrow(
      "Unable to recreate Odd",
    );

    await gm.evaluate(() => host.setManualDice(true));
    const typed = gm.evaluate(async () => (await new Roll("1d20").evaluate()).total);
    await gm.getByLabel("Die 1").fill("17");
    await gm.keyboard.press("Enter");
    expect(await typed).toBe(17);
    await gm.evaluate(() => host.setManualDice(false));
  });

  test("shows a blind roll to its author as a stub, and applies no visibility unasked", async () => {
    await setMode(player, "blind");
    await loadDice(player, [4]);
    const id = await player.evaluate(async () => (await new Roll("1d6").toMessage()).id);
    await world.idle();
    const total = (page) => page.locator(`[data-message-id="${id}"] .dice-total`).textContent();
    expect([await total(gm), await total(player)]).toEqual(["4", "?"]);
    for (const page of [gm, player]) expect(await page.evaluate(() => host.animated.length)).toBe(page === gm ? 1 : 0);
    expect(await player.evaluate(async () => (await ChatMessage.create({ content: "Hello" })).whisper)).toEqual([]);
  });

  test("submits the whole form, effect bonuses included, and disables it for observers", async () => {
    await cast({ effects: [{ name: "Strong", changes: [{ key: "system.might", mode: 2, value: "2" }] }] });
    await player.evaluate(() => hero.sheet.render({ force: true }));
    await player.getByLabel("Health").fill("7");
    await player.keyboard.press("Tab");
    await world.idle();
    expect(await player.evaluate(() => document.activeElement.name)).toBe("system.might");
    expect(await gm.evaluate(() => [hero._source.system.hp.value, hero._source.system.might])).toEqual([7, 3]);

    await player.getByText("Notes").click();
    await player.getByLabel("Edit text").click();
    await player.keyboard.type("Tall");
    await player.getByLabel("Save text").click();
    await expect.poll(() => gm.evaluate(() => hero.system.notes)).toBe("Tall");

    await player.evaluate(() => hero.sheet.close().then(() => foe.sheet.render({ force: true })));
    expect(await player.getByLabel("Health").isDisabled()).toBe(true);
  });

  test("takes real drags from a pack, within a sheet and to the hotbar", async () => {
    await cast({ items: [{ name: "Club", type: "thing", sort: 5 }] });
    await player.evaluate(() => hero.sheet.render({ force: true }));
    await player.getByRole("button", { name: "Compendia" }).click();
    await player.getByRole("button", { name: "kit" }).click();
    const rows = player.locator("[data-item-id]");
    await player.locator(".compendium-directory .directory-item").dragTo(rows.first());
    await expect.poll(() => rows.allTextContents()).toEqual(["Rope", "Club"]);
    await rows.first().dragTo(rows.last());
    await expect.poll(() => rows.allTextContents()).toEqual(["Club", "Rope"]);
    await rows.first().dragTo(player.locator('[data-slot="2"]'));
    await expect.poll(() => player.locator('[data-slot="2"]').getAttribute("aria-label")).toBe("Display Club");
  });

  test("edits effects and settings in core's windows, which move and resize", async () => {
    await cast({ effects: [{ name: "Strong" }] });
    await gm.evaluate(() => hero.appliedEffects[0].sheet.render({ force: true }));
    await gm.getByLabel("Attribute key").fill("system.might");
    await gm.getByLabel("Change mode").selectOption({ label: "override" });
    await gm.getByLabel("Value").fill("6");
    await gm.getByRole("button", { name: "Save changes" }).click();
    await expect.poll(() => player.evaluate(() => hero.system.might)).toBe(6);

    await gm.evaluate(() => game.settings.sheet.render({ force: true }));
    await gm.getByLabel("Level").fill("3");
    await gm.keyboard.press("Enter");
    await expect.poll(() => player.evaluate(() => game.settings.get("probe", "level"))).toBe(3);

    await gm.evaluate(() => hero.sheet.render({ force: true }));
    for (const handle of [".window-title", ".window-resize-handle"]) {
      const { x, y } = await gm.locator(`.sheet ${handle}`).boundingBox();
      await gm.mouse.move(x + 5, y + 5);
      await gm.mouse.down();
      await gm.mouse.move(x + 55, y + 5);
      await gm.mouse.up();
    }
    expect(await gm.locator(".sheet").boundingBox()).toMatchObject({ x: 450, width: 450 });
  });

  test("enriches links and custom patterns, and drops secrets", async () => {
    const id = await player.evaluate(async () => {
      const enricher = async ([, word]) => Object.assign(document.createElement("b"), { textContent: word });
      const onRender = (element) => element.append("!");
      CONFIG.TextEditor.enrichers.push({ id: "shout", pattern: /@Shout\[(\w+)\]/g, enricher, onRender });
      const content = `@Shout[Ho] @UUID[Compendium.probe.kit.Item.rope000000000000]<section class="secret">Hush</section>`;
      return (await ChatMessage.create({ content })).id;
    });
    expect(await player.locator(`[data-message-id="${id}"] .message-content`).textContent()).toBe("Ho! Rope");
  });

  test("breaks an actor whose prepareBaseData skips super on 14 only", async () => {
    await gm.evaluate(() => {
      class Careless extends Actor {
        prepareBaseData() {}
      }
      return new Careless({ name: "Careless", type: "hero" }).name;
    });
    expect((await reported()).includes("must call super")).toBe(v14);
  });

  test("indexes packs thinly, locks them, and refuses newer stamps", async () => {
    expect(await gm.evaluate(() => fromUuidSync("Compendium.probe.kit.Item.rope000000000000").system)).toBeUndefined();
    expect(
      await gm.evaluate(
        async () => (await game.packs.get("probe.kit").getIndex({ fields: ["system.feet"] })).contents[0].system,
      ),
    ).toEqual({ feet: 50 });
    await expect(gm.evaluate(() => Item.create({ name: "New", type: "thing" }, { pack: "probe.kit" }))).rejects.toThrow(
      "locked",
    );
    const future = await gm.evaluate(() =>
      game.packs
        .get("probe.future")
        .getDocuments()
        .then(({ length }) => length, String),
    );
    expect(String(future)).toMatch(v14 ? /^1$/ : /newer than/);

    await gm.evaluate(async () => {
      const pack = await foundry.documents.collections.CompendiumCollection.createCompendium({
        name: "own",
        label: "Own",
        type: "Item",
      });
      const [kept, dropped] = await Item.create(
        ["A", "B"].map((name) => ({ name, type: "thing" })),
        { pack: pack.collection },
      );
      await Promise.all([kept.update({ name: "Kept" }), dropped.delete()]);
    });
    await world.idle();
    expect(await player.evaluate(() => game.packs.get("world.own").index.map(({ name }) => name))).toEqual(["Kept"]);
  });

  test("sends queries as JSON, names the sender on 14 only, and fails them when the user leaves", async () => {
    const answer = await player.evaluate(() => game.users.activeGM.query("probe.sender", { set: new Set([1]) }));
    expect(answer).toEqual({ data: { set: {} }, sender: v14 ? "Player 1" : null });
    const second = await world.join("gm2");
    await world.idle();
    const asked = player.evaluate(
      (id) => game.users.get(id).query("probe.never", {}).catch(String),
      world.userId("gm2"),
    );
    await world.idle();
    await world.leave(second);
    expect(await asked).toContain("disconnected");
  });

  test("runs turn events on the active GM alone, and limits what players write to a combat", async () => {
    await cast();
    for (const page of [gm, player])
      await page.evaluate(() => void ((window.rounds = []), Hooks.on("probe.round", (round) => rounds.push(round))));
    await loadDice(gm, [6, 2]);
    await gm.evaluate(async () => {
      await Promise.all([host.placeToken(hero, { name: "A" }), host.placeToken(foe, { name: "B" })]);
      await host.addToCombat(["A", "B"]);
    });
    for (const name of ["Combat", "Roll all", "Begin combat"]) {
      await gm.getByRole("button", { name, exact: true }).click();
      await world.idle();
    }
    await player.evaluate(() => game.combat.nextRound());
    await expect(player.evaluate(() => game.combat.update({ turn: 1, "flags.probe.a": 1 }))).rejects.toThrow(
      "lacks permission",
    );
    await player.evaluate(() => game.combat.combatant.update({ initiative: 1 }));
    await world.idle();
    expect([await gm.evaluate("rounds"), await player.evaluate("rounds")]).toEqual([[1, 2], []]);
    expect(await gm.locator("li.combatant .name").allTextContents()).toEqual(["B", "A"]);
    expect(await gm.locator("li.combatant.active .name").textContent()).toBe("A");
  });

  test("tells region behaviours of tokens that enter, and fails a tour step with no target", async () => {
    await cast();
    const entered = await gm.evaluate(async () => {
      const names = [];
      CONFIG.RegionBehavior.dataModels.trap = class extends foundry.data.regionBehaviors.RegionBehaviorType {
        static defineSchema = () => ({});
        static events = { tokenEnter: ({ data }) => names.push(data.token.name) };
      };
      await canvas.scene.createEmbeddedDocuments("Region", [{ name: "Pit", behaviors: [{ type: "trap" }] }]);
      const token = await host.placeToken(hero, { name: "Walker" });
      await host.moveInto("Walker", ["Pit"]);
      return [...names, ...[...token.regions].map(({ name }) => name)];
    });
    expect(entered).toEqual(["Walker", "Pit"]);
    await expect(
      gm.evaluate(() => new foundry.nue.Tour({ steps: [{ id: "lost", selector: ".absent" }] }).start()),
    ).rejects.toThrow("lost");
  });

  test("plants lag, failed writes and dropped connections", async () => {
    await cast();
    world.faults.lag = 20;
    const rename = (name) =>
      player.evaluate(
        (to) =>
          hero.update({ name: to }).then(
            () => "saved",
            () => `failed as ${hero.name}`,
          ),
        name,
      );
    world.faults.failWrite({ user: "player1", when: "before" });
    world.faults.failWrite({ user: "player1", when: "after" });
    expect([await rename("One"), await rename("Two"), await rename("Three")]).toEqual([
      "failed as Hero",
      "failed as Two",
      "saved",
    ]);
    world.faults.drop(player);
    await world.idle();
    expect(await gm.evaluate(() => [hero.name, game.users.players[0].active])).toEqual(["Three", false]);
    world.faults.clear();
    await world.reload(player);
  });
});

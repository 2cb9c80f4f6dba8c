import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { openWorld } from "./harness.js";
import { THEMES, violations } from "./looks.js";
import { changeItem, itemsOf, lastNotice, listed, money, outfit, search, stats } from "./outfitting.js";
import {
  button,
  cards,
  click,
  closeWindows,
  CORES,
  itemData,
  lastCard,
  loadDice,
  makeActor,
  newestCard,
  openSheet,
  setMode,
  setSetting,
  textOf,
  update,
  withActor,
} from "./table.js";

describe.each(CORES)("core %i", (core) => {
  let world, gm, player;

  beforeAll(async () => {
    world = await openWorld({ core });
    [gm, player] = await Promise.all([world.join("gm"), world.join("player1", { theme: "dark" })]);
  });
  afterAll(() => world.close());
  beforeEach(async () => {
    world.faults.clear();
    await Promise.all([closeWindows(gm), closeWindows(player)]);
    await gm.evaluate(async () => {
      await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
      await Actor.deleteDocuments(game.actors.map(({ id }) => id));
    });
    await world.idle();
  });

  const wren = (options) => makeActor(world, gm, { name: "Wren", owner: "player1", tokens: [], ...options });
  const press = async (page, ...names) => {
    for (const name of names) await click(world, outfit(page), name);
  };
  const find = (page, query) => search(world, page, query);
  const take = async (page, query, label) => {
    await find(page, query);
    await press(page, label);
  };
  const fromSheet = async (page, ...names) => {
    const sheet = await openSheet(page, "Wren");
    for (const name of names) await click(world, sheet, name);
  };
  const openSpells = (page) => fromSheet(page, /^Spells$/, "Find spells");
  const openShop = (page) => fromSheet(page, /^Inventory$/, "Shop");
  const actorNames = () => gm.evaluate(() => game.actors.map(({ name }) => name));

  describe("the creator", () => {
    test("makes a ready character in two clicks, and only one however it is clicked", async () => {
      await loadDice(gm, [6, 1, 2, 3, 4, 4, 4, 4]);
      await click(world, gm, "New character");
      await button(outfit(gm), "Random character").evaluate((random) => {
        for (const each of [random, random, random.nextElementSibling]) each.click();
      });
      await world.idle();
      const [name, ...others] = await actorNames();
      expect(others).toEqual([]);
      expect(await withActor(gm, name, ({ system }) => [system.hp, system.encumbered])).toEqual([
        { value: 12, max: 12 },
        false,
      ]);
      expect(await textOf(lastCard(player))).toBe(
        `${name} Random character Might 3 Mobility 1 Insight 1 Grit 2 Essence 2 Money 120`,
      );
      expect(await gm.locator(".bb-character .bb-grips").count()).toBeGreaterThan(0);
      expect(await textOf(gm.locator(".bb-character .bb-armor"))).toMatch(/d[236]/);
      expect(await outfit(gm).count()).toBe(0);
    });

    test("lets a player build the sheet that they were given, and writes nothing until the end", async () => {
      await wren();
      await fromSheet(player, "Create this character");
      world.writes.length = 0;
      await press(player, "Create character");
      expect(await lastNotice(player)).toMatch(/attribute points \(3 left\)/);
      await press(player, "Raise Might", "Raise Grit", "Raise Essence", "Lower Essence", "Raise Grit");
      await button(outfit(player), "Raise Insight").click({ force: true });
      await press(player, "Buy Dagger");
      expect(await lastNotice(player)).toBe("Roll for money first.");
      await loadDice(player, [1, 1, 2, 90]);
      await press(
        player,
        "Roll money",
        "Roll a spell",
        "Buy Sword for 10",
        "Buy Leather",
        "Buy Dagger",
        "Put back Dagger",
      );
      await press(player, "Buy Plate Mail");
      expect(await lastNotice(player)).toBe("Not enough money: Plate Mail costs 60, and the purse holds 15.");
      await take(player, "rations", "Buy Rations");
      await take(player, "rations", "Buy Rations");
      await take(player, "haste", "Learn Haste");
      await outfit(player).getByRole("textbox", { name: "Name" }).fill("Wren <b>Cobb</b>");

      await closeWindows(player);
      await click(world, player, "New character");
      expect(await stats(player)).toBe("HIT POINTS 13 LUCK 3 SLOTS 5 / 11 MONEY 9 / 40");
      expect(new Set(world.writes.map(({ type }) => type))).toEqual(new Set(["ChatMessage"]));
      await press(player, "Create character");
      const name = "Wren <b>Cobb</b>";
      expect(await actorNames()).toEqual([name]);
      expect(await itemsOf(gm, name)).toEqual([
        "1 Sword, ready",
        "1 Leather, ready",
        "6 Rations",
        "Summon Idol",
        "Haste",
      ]);
      const facts = ({ system, prototypeToken }) => [system.hp.value, system.money, system.slots, prototypeToken.name];
      expect(await withActor(gm, name, facts)).toEqual([13, 9, { value: 5, max: 11 }, name]);
    });

    test("follows the settings, shows a second roll as one, and refuses a kit that the new purse cannot pay for", async () => {
      await click(world, gm, "New character");
      const settings = (values) =>
        Promise.all(["points", "money", "heroicHp"].map((key, at) => setSetting(gm, key, values[at])));
      await settings([12, "modern", true]);
      await world.idle();
      expect(await textOf(outfit(gm))).toContain("Points left: 7");
      await loadDice(gm, [1, 2, 3, 5, 6, 6, 6, 6, 1, 1, 1]);
      await press(gm, "Roll attributes", "Roll money", "Buy Plate Mail");
      expect(await stats(gm)).toBe("HIT POINTS 16 LUCK 3 SLOTS 5 / 10 MONEY 1740 / 1800");
      await settings([8, "fantasy", false]);
      await press(gm, "Roll money", "Suggest a name", "Create character");
      expect(await textOf(lastCard(player))).toContain("Starting money, roll 2 Money 30");
      expect(await lastNotice(gm)).toMatch(/costs 30 more/);
      await press(gm, "Start over");
      expect([await stats(gm), await actorNames()]).toEqual(["HIT POINTS 11 LUCK 3 SLOTS 0 / 10 MONEY –", []]);
    });

    test("asks before it replaces a played character", async () => {
      await wren({ items: ["Lance"], system: { notes: "<p>Owes Odo.</p>", luck: { value: 0 } } });
      await update(gm, "Wren", {
        "system.hp.value": 0,
        "system.attributes.grit.lost": 1,
        "flags.barebones-rpg.mark": 1,
      });
      await withActor(gm, "Wren", async (actor) => !!(await actor.toggleStatusEffect("prone", { active: true })));
      await click(world, player, "New character");
      await press(player, "Random character");
      await click(world, player.locator("dialog"), "No");
      expect([await itemsOf(gm, "Wren"), await cards(gm).count()]).toEqual([["1 Lance, ready"], 0]);
      await loadDice(player, [1, 1, 6, 6, 1, 3, 3, 3]);
      await press(player, "Random character");
      await click(world, player.locator("dialog"), "Yes");
      const facts = ({ system, statuses, flags }) => [
        system.notes,
        system.luck.value,
        system.hp.value,
        system.attributes.grit.lost,
        [...statuses],
        flags["barebones-rpg"],
      ];
      expect(await withActor(gm, "Wren", facts)).toEqual(["<p>Owes Odo.</p>", 3, 13, 0, [], {}]);
      const items = await itemsOf(gm, "Wren");
      expect(items).toContain("3 Rations");
      expect(await withActor(gm, "Wren", (actor) => actor.items.filter(({ sort }) => !sort).length)).toBe(0);
    });

    test("generateCharacter gives an equipped Actor without a dialog or a card, to those who may create one", async () => {
      const made = await gm.evaluate(async () => {
        window.host.setManualDice(true);
        const actor = await game.barebones.generateCharacter();
        window.host.setManualDice(false);
        const ready = actor.items.filter(({ system }) => system.equipped).map(({ type }) => type);
        return [actor instanceof Actor, [...new Set(ready)], game.messages.size];
      });
      expect(made).toEqual([true, ["weapon", "armor"], 0]);
      expect(await player.evaluate(() => game.barebones.generateCharacter())).toBeNull();
      expect(await lastNotice(player)).toMatch(/may not create actors/);
    });
  });

  describe("the shop", () => {
    test("sells to a purse that can pay, and takes back what is still whole", async () => {
      await wren({ items: ["Rations"], system: { money: 20 } });
      await openShop(player);
      await press(player, "Buy Chain Mail");
      expect(await lastNotice(player)).toBe("Not enough money: Chain Mail costs 30, and the purse holds 20.");
      await press(player, "Buy Leather");
      const leather = await newestCard(player);
      await take(player, "rations", "Buy Rations × 3 for 3");
      expect(await itemsOf(gm, "Wren")).toEqual(["6 Rations, ready", "1 Leather, ready"]);
      expect([await stats(player), await textOf(lastCard(gm))]).toEqual([
        "MONEY 2 SLOTS 3 / 10",
        "Rations Bought 3 Paid 3 Undo",
      ]);
      await click(world, lastCard(player), "Undo");
      await changeItem(gm, "Wren", "Leather", { "system.quality.value": 2 });
      await world.idle();
      expect(await button(leather, "Undo").count()).toBe(0);
      await changeItem(gm, "Wren", "Leather", { "system.quality.value": 3 });
      await click(world, leather, "Undo");
      expect([await itemsOf(gm, "Wren"), await money(gm, "Wren")]).toEqual([["3 Rations, ready"], 20]);
    });

    test("buys at half price, and a sale is undone only while its money is there", async () => {
      await wren({ items: ["Battle Axe", "Arrows"] });
      await changeItem(gm, "Wren", "Battle Axe", { "system.quality.value": 1 });
      const axe = await itemData(gm, "Wren", "Battle Axe");
      await openShop(player);
      await press(player, "Sell Battle Axe for 3.5");
      const sale = await newestCard(player);
      await press(player, "Buy Dagger");
      expect(await button(sale, "Undo").count()).toBe(0);
      await press(player, "Sell Arrows for 0.5", "Sell all Arrows for 4.5");
      await click(world, sale, "Undo");
      expect([await itemsOf(gm, "Wren"), await money(gm, "Wren")]).toEqual([
        ["1 Battle Axe, ready", "1 Dagger, ready"],
        2,
      ]);
      expect(await itemData(gm, "Wren", "Battle Axe")).toEqual(axe);
    });

    test("repairs as much as the purse covers, at the GM's price", async () => {
      await wren({ items: ["Chain Mail"], system: { money: 7 } });
      await changeItem(gm, "Wren", "Chain Mail", { "system.quality.value": 0 });
      await openShop(player);
      await setSetting(gm, "repairPrice", 3);
      await press(player, "Repair Chain Mail for 6: +2 quality", "Repair Chain Mail for 3");
      expect(await lastNotice(player)).toBe("Not enough money: repairing Chain Mail costs 3, and the purse holds 1.");
      const state = async () => [(await itemData(gm, "Wren", "Chain Mail")).quality.value, await money(gm, "Wren")];
      expect(await state()).toEqual([2, 1]);
      await click(world, lastCard(player), "Undo");
      expect(await state()).toEqual([0, 7]);
    });

    test("quick clicks, even by two people, spend each coin and sell each thing once", async () => {
      await wren({ system: { money: 20 } });
      await Promise.all([openShop(player), openShop(gm)]);
      world.faults.lag = 40;
      const state = async () => (await world.idle(), [await itemsOf(gm, "Wren"), await money(gm, "Wren")]);
      const atOnce = (...buttons) =>
        Promise.all(buttons.map(([page, name]) => button(outfit(page), name).elementHandle())).then((handles) =>
          Promise.all(handles.map((handle) => handle.evaluate((element) => element.click()))),
        );
      await button(outfit(player), "Buy Sword for").dblclick();
      expect(await state()).toEqual([["1 Sword, ready"], 10]);
      await atOnce([player, "Sell Sword"], [gm, "Sell Sword"]);
      expect(await state()).toEqual([[], 15]);
      await atOnce([player, "Buy Leather"], [player, "Buy Hand Crossbow"], [gm, "Buy Leather"]);
      expect(await state()).toEqual([["1 Leather, ready"], 0]);
    });

    test("lists what each user may see, as text, and filters it", async () => {
      await wren({ system: { money: 4 } });
      await Promise.all([openShop(player), openShop(gm)]);
      await gm.evaluate(async () => {
        const description = '<p>Dull.</p><section class="secret">Cursed.</section>';
        await Item.create({
          name: "Relic <img src=x>",
          type: "gear",
          ownership: { default: 2 },
          system: { description },
        });
        await Item.create({ name: "Relic, hidden", type: "gear" });
        const packs = foundry.documents.collections.CompendiumCollection;
        const vault = await packs.createCompendium({ label: "Vault", type: "Item", ownership: { PLAYER: "NONE" } });
        await Item.create({ name: "Relic, vaulted", type: "weapon" }, { pack: vault.collection });
      });
      expect(await find(gm, "relic")).toEqual(["Relic, vaulted", "Relic <img src=x>", "Relic, hidden"]);
      expect(await find(player, "relic")).toEqual(["Relic <img src=x>"]);
      expect(await find(player, "cursed")).toEqual([]);
      expect(await find(player, "thrown")).toEqual(["Dagger", "Hand Axe", "Spear"]);
      await press(player, "Can afford and carry");
      expect(await listed(player)).toEqual(["Dagger", "Hand Axe"]);
      await press(player, "Can afford and carry", /^Armour$/);
      expect(await find(player, "")).toEqual(["Chain Mail", "Leather", "Plate Mail", "Shield"]);
      await outfit(gm).getByRole("combobox").selectOption("Vault");
      await press(gm, "Buy Relic, vaulted");
      expect([await listed(gm), await itemsOf(gm, "Wren")]).toEqual([["Relic, vaulted"], ["1 Relic, vaulted, ready"]]);
    });

    test("a blind deal is private but paid for, and the window goes with its actor", async () => {
      await wren({ system: { money: 3 } });
      await openShop(player);
      await setMode(player, "blind");
      await press(player, "Buy Dagger");
      await setMode(player, "public");
      expect(await money(gm, "Wren")).toBe(0);
      expect(await gm.evaluate(() => game.messages.map(({ whisper }) => whisper))).toEqual([[world.userId("gm")]]);
      await withActor(gm, "Wren", async (actor) => !!(await actor.delete()));
      await world.idle();
      expect(await outfit(player).count()).toBe(0);
    });
  });

  test.each(THEMES)("the windows and cards pass axe in the %s theme, and fit their smallest size", async (theme) => {
    const page = theme === "dark" ? player : gm;
    await wren({ items: ["Plate Mail", "Lance", "Tent", "Rations", "Adhere"], system: { money: 9 } });
    await changeItem(gm, "Wren", "Plate Mail", { "system.quality.value": 2 });
    const inspect = async (selector) => {
      expect(await violations(page, selector)).toEqual([]);
      const spilling = await outfit(page).evaluate((window) => {
        const words = document.createTreeWalker(window, NodeFilter.SHOW_TEXT);
        while (words.nextNode())
          words.currentNode.data = words.currentNode.data.replace(/\p{L}+/gu, (word) =>
            word.padEnd(word.length * 1.4 + 0.5, "n"),
          );
        foundry.applications.instances.get(window.id).setPosition({ width: 1, height: 1 });
        const boxes = [...window.querySelectorAll(".window-content, .bb-scroll, .bb-side, .bb-tile, .bb-row")];
        return boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.className);
      });
      expect(spilling).toEqual([]);
      await closeWindows(page);
    };
    await openShop(page);
    await press(page, "Buy Dagger");
    await inspect(".bb-outfit");
    await openSpells(page);
    await inspect(".bb-outfit");
    await click(world, page, "New character");
    await press(page, "Raise Might", "Roll money", "Buy Dagger", "Roll a spell");
    await inspect(".bb-outfit, .bb-card");
  });
});

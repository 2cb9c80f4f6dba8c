import { describe, expect, test } from "vitest";
import { sharedTable } from "./shared-table.js";
import { editItems, makeTable, rolling, seatMira } from "./surges.js";
import { button, click, CORES, hp, lastCard, makeActor, notices, setSetting, statuses, target } from "./table.js";
import { textOf, update, withActor } from "./table.js";

const ROUNDS = { amount: 2, unit: "rounds" };

const factsOf = (page, name) =>
  withActor(page, name, ({ system, statuses, items, effects }) => ({
    hp: system.hp.value,
    grit: system.attributes.grit.value,
    burdens: system.burdens.all,
    speed: system.speed,
    statuses: [...statuses],
    timers: effects.map((effect) => effect.flags["barebones-rpg"].timer?.until ?? "none"),
    ...Object.fromEntries(
      items.map((item) => [item.name, [item.system.equipped, item.system.quality.value, item.system.quantity]]),
    ),
  }));

const item = (which, fate) => ({ type: "item", item: which, fate });
const burden = { type: "modify", key: "burdens.all", add: 1 };

/** The button, who may click it, the row's effect and duration, and what it changes on Mira. */
const EFFECTS = [
  ["3 damage", "player1", { type: "damage", amount: 3 }, null, { hp: 2 }],
  ["4 damage", "player1", { type: "damage", amount: 1, per: "ones", times: "2" }, null, { hp: 1 }],
  ["Heal 2 HP", "player1", { type: "heal", amount: 2 }, null, { hp: 7 }],
  ["Heal fully", "player1", { type: "healFully" }, null, { hp: 12 }],
  [
    "Prone, for 2 rounds",
    "player1",
    { type: "status", status: "prone" },
    ROUNDS,
    { statuses: ["prone"], timers: ["rounds"] },
  ],
  [/^Burden .* for the scene/, "player1", burden, "scene", { burdens: 1, timers: ["scene"] }],
  [/^Burden .* for good/, "gm", burden, "always", { burdens: 1, timers: ["always"] }],
  ["Speed × 0.5", "player1", { type: "modify", key: "speed", multiply: 0.5 }, null, { speed: 15, timers: ["none"] }],
  ["Speed = 5", "player1", { type: "modify", key: "speed", override: 5 }, null, { speed: 5, timers: ["none"] }],
  ["Drop Sword", "player1", item("used", "drop"), null, { Sword: [false, 3, 1] }],
  ["Break Sword", "player1", item("used", "break"), null, { Sword: [true, 0, 1] }],
  ["Break Shield", "player1", item("shield", "break"), null, { Shield: [true, 0, 2] }],
  ["Destroy Sword", "gm", item("used", "destroy"), null, { Sword: undefined }],
  ["Destroy Shield", "gm", item("shield", "destroy"), null, { Shield: [true, 1, 1] }],
  ["Lose 1 Grit for good", "gm", { type: "lose", attributes: ["might", "grit"] }, null, { grit: 1 }],
  ["Death", "gm", { type: "death" }, null, { statuses: ["dead"], timers: ["none"] }],
];

describe.each(CORES)("row effects on core %i", (core) => {
  const at = sharedTable(core, ["gm", "player1"]);

  /** Mira, hurt, fumbles onto a table whose one row has these effects. */
  async function drawn(effects, duration, text = "It happens.", ...faces) {
    const uuid = await makeTable(at.gm, "Mine", [["Trouble", text, { effects, duration }]]);
    await setSetting(at.gm, "tables", { "crash-melee": uuid });
    await setSetting(at.gm, "crash", "twoOnes");
    const { roll } = await seatMira(at, ["Sword", "Shield"]);
    await editItems(at.gm, "Mira", { Shield: { quantity: 2 } });
    await update(at.gm, "Mira", { "system.hp.value": 5 });
    return roll(/^Sword:/, [1, 1], [2, 2, 2], faces);
  }

  async function rats() {
    await makeActor(at.world, at.gm, { name: "Rat", tokens: ["Rat A", "Rat B"], attributes: { mobility: 1 } });
    await Promise.all([at.gm, at.player1].map((page) => target(page, ["Rat A", "Rat B"])));
  }

  test.each(EFFECTS)("%s, by %s, is applied once and undone", async (label, user, effect, duration, changed) => {
    const card = await drawn([effect], duration);
    const before = await factsOf(at.gm, "Mira");
    expect(await button(card, label).count()).toBe(Number(user === "player1"));
    await click(at.world, lastCard(at[user]), label, { clickCount: 2 });
    expect(await factsOf(at.gm, "Mira")).toEqual(Object.assign({}, before, changed));
    expect(await button(lastCard(at.gm), label).count()).toBe(0);
    await click(at.world, card, "Undo");
    expect(await factsOf(at.gm, "Mira")).toEqual(before);
  });

  test("an effect on targets needs some, shares the text's dice, and is the GM's unless it is HP", async () => {
    const effects = [
      { type: "damage", amount: "1d6", who: "targets" },
      { type: "status", status: "blind", who: "targets" },
    ];
    const card = await drawn(effects, null, "All take 1d6.", 4);
    await click(at.world, card, "Targets: 4 damage");
    expect(await notices(at.player1)).toEqual([expect.stringMatching(/target/i)]);
    await rats();
    const full = await hp(at.gm, "Rat A");
    await click(at.world, card, "Targets: 4 damage");
    expect(await button(card, /Blind/).count()).toBe(0);
    await click(at.world, lastCard(at.gm), "Targets: Blind");
    expect([await hp(at.gm, "Rat A"), await statuses(at.gm, "Rat B")]).toEqual([full - 4, ["blind"]]);
    await click(at.world, card, "Undo");
    expect([await hp(at.gm, "Rat A"), await statuses(at.gm, "Rat B")]).toEqual([full, []]);
  });

  test("a save is asked of each victim, and falls with the card", async () => {
    await drawn([{ type: "save", attribute: "mobility", who: "targets" }]);
    await rats();
    await click(at.world, lastCard(at.player1), "Targets: Mobility save");
    const card = at.gm.locator(".chat-log .bb-card").first();
    await rolling(at.gm, [5], () => click(at.world, card, "Rat B: Mobility save"));
    expect(await textOf(card)).toMatch(/Rat A Mobility save Rat B Success/i);
    await click(at.world, card, "Undo");
    expect(await textOf(lastCard(at.gm))).toMatch(/Undone/i);
  });

  test("Luck saves are a d6 each, and the card names the lowest", async () => {
    const card = await drawn([{ type: "luck" }, { type: "luck", who: "targets" }]);
    await rats();
    await rolling(at.player1, [5], () => click(at.world, card, /^Luck save/));
    await rolling(at.player1, [4, 2], () => click(at.world, card, "Targets: Luck save"));
    expect(await textOf(card)).toContain("Luck save: Mira 5 Luck save: Rat A 4, Rat B 2. Lowest: Rat B.");
  });
});

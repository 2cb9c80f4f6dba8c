import { describe, expect, test } from "vitest";
import { violations } from "./looks.js";
import { addEffect, fillIn, carried, lastNotice, openParty, timers } from "./party-table.js";
import { sharedTable } from "./shared-table.js";
import { button, buttonsOf, cards, click, CORES, hp, lastCard, loadDice, luck, makeActor, table } from "./table.js";
import { setMode, setSetting, textOf, update, withActor } from "./table.js";

const money = (page, name) => withActor(page, name, (actor) => actor.system.money);
const row = (party, name) => party.getByRole("row", { name });

describe.each(CORES)("core %i", (core) => {
  const seats = sharedTable(core, undefined, { theme: "dark" });

  /** Ada and Bo are played. Spare is the GM's, and so not in the party. */
  async function gather() {
    const { world, gm } = seats;
    await makeActor(world, gm, { name: "Ada", owner: "player1", items: ["Rations", "Chain Mail", "Shield"] });
    await makeActor(world, gm, { name: "Bo", owner: "player2", attributes: { mobility: 3, grit: 2 } });
    await makeActor(world, gm, { name: "Spare", owner: "gm", tokens: [] });
    return openParty(world, gm);
  }

  test("only the GM has the button, and an empty world says what to do", async () => {
    const { world, gm, player1 } = seats;
    expect(await button(player1.locator("#actors"), "Party").count()).toBe(0);
    const party = await openParty(world, gm);
    expect(await textOf(party)).toContain("no characters yet");
    await click(world, party, "Give 1 Luck");
    expect([await lastNotice(gm), await cards(gm).count()]).toEqual(["Choose at least one character.", 0]);
  });

  test("the rows follow the characters as they change", async () => {
    const { world, gm, player1, player2 } = seats;
    const party = await gather();
    expect(await textOf(row(party, "Ada"))).toBe(
      "Ada 11 / 11 3 d3 +1 quality 5/5 5 / 10 Rations: 3 0 Casts not rolled yet –",
    );
    await update(player1, "Ada", { "system.attributes.might.burns": 2, "system.casts": { max: 3, used: 1 } });
    await withActor(
      player1,
      "Ada",
      async ({ items }) => !!(await items.getName("Rations").update({ "system.quantity": 30 })),
    );
    await update(player2, "Bo", { "system.hp.value": 0, name: "<b>Bo" });
    await world.idle();
    expect(await textOf(row(party, "Ada"))).toMatch(/^Ada Encumbered .* 14 \/ 10 Rations: 30 0 2 of 3 left Might 2$/);
    expect(await textOf(row(party, "<b>Bo"))).toContain("<b>Bo Dying. Rounds left: 2 0 / 12");
    expect(await violations(gm, "#bb-party")).toEqual([]);
    await withActor(gm, "Spare", async (actor) => !!(await actor.delete()));
    await world.idle();
    expect(await row(party, "Spare").count()).toBe(0);
    await click(world, party, "Ada");
    expect(await gm.locator(".bb-character").count()).toBe(1);
  });

  test("the Magic column follows the casting system, and the party rests under each", async () => {
    const { world, gm } = seats;
    const party = await gather();
    const shown = new Set();
    for (const casting of ["daily-casts", "spell-dice", "casting-die"]) {
      await setSetting(gm, "casting", casting);
      await world.idle();
      shown.add(await textOf(row(party, "Ada").getByRole("cell").nth(6)));
      await click(world, party, "Night");
    }
    expect([shown.size, await carried(gm, "Ada")]).toEqual([3, expect.arrayContaining(["Rations 0"])]);
  });

  test("the party rests on one card, which leaves out the fallen and waits for the hungry", async () => {
    const { world, gm } = seats;
    const party = await gather();
    await makeActor(world, gm, { name: "Cy", owner: "player2", items: ["Rations"] });
    for (const [name, value] of Object.entries({ Ada: 2, Bo: 2, Cy: 0, Spare: 2 }))
      await update(gm, name, { "system.hp.value": value });
    const health = () => Promise.all(["Ada", "Bo", "Cy", "Spare"].map((name) => hp(gm, name)));
    await loadDice(gm, [3, 1, 4, 1]);
    await click(world, party, "Night");
    expect([await health(), await cards(gm).count()]).toEqual([[6, 2, 0, 2], 1]);
    expect(await textOf(lastCard(gm))).toContain("cannot rest: Cy");
    await click(world, lastCard(gm), "Let Bo rest anyway");
    expect(await health()).toEqual([6, 8, 0, 2]);
    await click(world, lastCard(gm), "Undo");
    expect([await health(), await carried(gm, "Ada")]).toEqual([[2, 2, 0, 2], expect.arrayContaining(["Rations 3"])]);
  });

  test("Luck goes to those who are ticked, once for a double click", async () => {
    const { world, gm, player1 } = seats;
    const party = await gather();
    await party.getByLabel("Choose Bo").uncheck();
    await party.getByLabel("Choose Spare").check();
    await world.idle();
    await button(party, "Give 1 Luck").dblclick();
    await world.idle();
    const lucks = () => Promise.all(["Ada", "Bo", "Spare"].map((name) => luck(gm, name)));
    expect([await lucks(), await buttonsOf(lastCard(player1))]).toEqual([[4, 3, 4], []]);
    await click(world, lastCard(gm), "Undo");
    expect(await lucks()).toEqual([3, 3, 3]);
    await party.getByLabel("Choose the whole party").check();
    await world.idle();
    expect(await textOf(party)).toMatch(/for the 3 chosen/i);
    await party.getByLabel("Choose the whole party").uncheck();
    await world.idle();
    expect(await textOf(party)).toMatch(/for the 0 chosen/i);
  });

  test("money is given to each or split", async () => {
    const { world, gm } = seats;
    const party = await gather();
    const purses = () => Promise.all(["Ada", "Bo", "Spare"].map((name) => money(gm, name)));
    await button(party, "Give money").click();
    await fillIn(world, gm, { amount: 20 });
    await button(party, "Give money").click();
    await fillIn(world, gm, { amount: 7, sharing: "Split it between them" });
    expect(await purses()).toEqual([24, 23, 0]);
    await click(world, lastCard(gm), "Undo");
    await button(party, "Give money").click();
    await gm.locator(".bb-prompt [name=amount]").clear();
    await fillIn(world, gm);
    expect([await purses(), await lastNotice(gm)]).toEqual([[20, 20, 0], expect.stringContaining("whole number")]);
  });

  test("a new game session resets everyone's Burn counts, but not the points they cost", async () => {
    const { world, gm } = seats;
    const party = await gather();
    await click(world, party, "New game session");
    expect([await lastNotice(gm), await cards(gm).count()]).toEqual([expect.stringContaining("Nobody has Burned"), 0]);
    for (const name of ["Bo", "Spare"]) await update(gm, name, { "system.attributes.grit": { burns: 2, lost: 1 } });
    const grit = (name) =>
      withActor(gm, name, ({ system }) => [system.attributes.grit.burns, system.attributes.grit.lost]);
    await click(world, party, "New game session");
    expect([...(await grit("Bo")), ...(await grit("Spare"))]).toEqual([0, 1, 0, 1]);
    await click(world, lastCard(gm), "Undo");
    expect(await grit("Bo")).toEqual([2, 1]);
  });

  test("the scene ends for characters and for the foes on the map", async () => {
    const { world, gm, player1 } = seats;
    const party = await gather();
    await makeActor(world, gm, { name: "Lurker" });
    for (const name of ["Ada", "Lurker"]) await addEffect(gm, name, "Glowing", { until: "scene", left: 0 });
    await click(world, party, "End the scene");
    expect([await timers(gm, "Ada"), await timers(gm, "Lurker"), await cards(player1).count()]).toEqual([{}, {}, 0]);
    await click(world, lastCard(gm), "Undo");
    expect(await timers(gm, "Lurker")).toEqual({ Glowing: 0 });
  });

  test("a check is asked in the open, and its answers gather on the card", async () => {
    const { world, gm, player1, player2 } = seats;
    const party = await gather();
    await setMode(gm, "gm");
    await button(party, "Ask for a check").click();
    await gm.locator(".bb-prompt").waitFor();
    expect(await violations(gm, ".bb-prompt")).toEqual([]);
    await fillIn(world, gm, { attribute: "Mobility", activity: "Stealth", burden: 1 });
    expect(await buttonsOf(lastCard(player1))).toEqual(["Roll"]);
    await Promise.all([loadDice(player1, [1, 4]), loadDice(player2, [5, 2])]);
    await click(world, cards(player1).first(), "Ada: Roll");
    await click(world, cards(player2).first(), "Bo: Roll");
    expect(await textOf(cards(gm).first())).toBe("Mobility check (Stealth) Burden Ada Fumble Bo Success Undo");
    expect([await cards(gm).nth(2).locator(".bb-die").count(), await luck(gm, "Ada")]).toEqual([2, 4]);
    await click(world, cards(gm).first(), "Undo");
    expect(await luck(gm, "Ada")).toBe(3);
  });

  test("answers meant for the GM alone are hidden even from whoever rolled", async () => {
    const { world, gm, player2 } = seats;
    await button(await gather(), "Ask for a check").click();
    await fillIn(world, gm, { attribute: "Grit", mode: "The GM only", save: true });
    await loadDice(player2, [5, 2]);
    await click(world, cards(player2).first(), "Bo: Roll", { modifiers: ["Shift"] });
    expect(await player2.locator(".bb-prompt [name=mode]").count()).toBe(0);
    await fillIn(world, player2);
    expect(await textOf(cards(gm).first())).toMatch(/^Grit save .*Bo Success/);
    expect(await textOf(cards(player2).first())).toContain("Bo Answered in private");
    expect(await textOf(player2.locator(".chat-log"))).not.toContain("Success");
  });

  test("in the light theme and at its narrowest, the window clips nothing", async (context) => {
    await gather();
    await update(seats.gm, "Bo", { "system.hp.value": 0, "system.attributes.essence.burns": 1 });
    await seats.world.idle();
    const { world, gm } = await table(context, core, ["gm"], { data: seats.world.dump(), theme: "light" });
    const party = await openParty(world, gm);
    await gm.evaluate(() => foundry.applications.instances.get("bb-party").setPosition({ width: 1 }));
    expect(await violations(gm, "#bb-party")).toEqual([]);
    const clipped = (elements) =>
      elements.filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.className);
    expect(await party.locator(".window-content, .bb-roster, th, td, button").evaluateAll(clipped)).toEqual([]);
  });
});

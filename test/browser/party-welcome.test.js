import { describe, expect, test } from "vitest";
import { violations } from "./looks.js";
import { button, cards, click, closeWindows, CORES, lastCard, setSetting, table, textOf } from "./table.js";

const welcomes = (world) => world.dump().messages.length;

describe.each(CORES)("core %i", (core) => {
  test("the GM is welcomed once, and led to the settings, the tour and the rules", async (context) => {
    const { world, player1 } = await table(context, core, ["player1"], { firstLaunch: true });
    await world.idle();
    expect(welcomes(world)).toBe(0);
    const gm = await world.join("gm", { theme: "dark" });
    await world.idle();
    await world.reload(gm);
    await world.idle();
    expect([await cards(gm).count(), await cards(player1).count()]).toEqual([1, 0]);
    expect(await violations(gm)).toEqual([]);

    await click(world, lastCard(gm), "Choose optional rules");
    expect(await textOf(gm.locator("#bb-settings"))).toContain("Forgiving fumbles");
    await closeWindows(gm);

    await click(world, lastCard(gm), "Take the tour");
    const steps = [];
    while (await button(gm, "Next step").count()) {
      steps.push(await textOf(gm.locator(".tour")));
      await click(world, gm, "Next step");
    }
    expect([steps.length, steps.filter((text) => text.includes("BB."))]).toEqual([5, []]);

    await click(world, lastCard(gm), "Read the rules");
    expect(await textOf(gm.locator(".host-reader"))).toContain("Rolling dice");

    await gm.evaluate(async () => !!(await game.messages.contents[0].delete()));
    await world.reload(gm);
    await world.idle();
    expect(welcomes(world)).toBe(0);
  });

  test("two GMs who each think that they are first end up with one card", async (context) => {
    const { world, gm } = await table(context, core, ["gm"], { users: ["gm", "gm2"] });
    await setSetting(gm, "welcomed", false);
    // This GM's card is held up, half made, until the other has joined, taken over and posted one.
    const held = new Promise((hold) => void gm.route("**/chunks/title-*.js", hold, { times: 1 }));
    await world.reload(gm);
    const request = await held;
    const gm2 = await world.join("gm2");
    await lastCard(gm2).waitFor();
    await request.continue();
    await world.idle();
    expect(world.writes.filter(({ action }) => action === "create")).toHaveLength(2);
    expect([welcomes(world), await cards(gm).count(), await cards(gm2).count()]).toEqual([1, 1, 1]);
  });

  test("a launch that is cut short before it is noted posts no second card", async (context) => {
    const first = await table(context, core, ["gm"], { firstLaunch: true });
    await first.world.idle();
    const data = { ...first.world.dump(), settings: {} };
    const { world } = await table(context, core, ["gm"], { data, firstLaunch: true });
    await world.idle();
    expect(world.writes.map(({ type }) => type)).toEqual(["Setting"]);
  });
});

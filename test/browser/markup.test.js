import { expect, test } from "vitest";
import { everyWindow, playCampaign } from "./showcase.js";
import { CORES, table } from "./table.js";

const MARK = ` "'><u data-injected>u</u> [[1d6]] @UUID[Actor.x]{link}`;

test.for(CORES)("names that hold markup stay text on every card and window, on core %i", async (core, context) => {
  const at = await table(context, core, ["gm", "player1", "player2"]);
  await playCampaign(at, MARK);
  const live = (page) =>
    page
      .locator("[data-injected], .barebones :is(.inline-roll, .content-link.broken)")
      .evaluateAll((all) => all.map((each) => each.parentElement.outerHTML));
  const found = (await Promise.all([at.gm, at.player1, at.player2].map(live))).flat();
  await everyWindow(at, async () => found.push(...(await live(at.gm))), MARK);
  expect(found).toEqual([]);
  expect(await at.player2.locator(".chat-log").innerText()).toContain(`Sword${MARK}`);
  // What Foundry shows where it cannot draw a card, such as in an exported log.
  expect(at.world.dump().messages.filter(({ content }) => content.includes("<u"))).toEqual([]);
});

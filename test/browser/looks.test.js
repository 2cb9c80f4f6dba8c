import { describe, expect, test } from "vitest";
import { storedWorld } from "../fixtures/worlds.js";
import { clippedText, lengthenStrings, THEMES, violations } from "./looks.js";
import { everyWindow } from "./showcase.js";
import { cards, table } from "./table.js";

// Styles and markup are the same on both cores.
const seat = (context, users, theme) => table(context, 14, users, { data: storedWorld(), theme });

describe("every window and card", () => {
  test.for(THEMES)("passes axe in the %s theme", async (theme, context) => {
    const at = await seat(context, ["gm", "player2"], theme);
    const found = [];
    await everyWindow(at, async (name) => {
      found.push(...(await violations(at.gm, ".barebones.application")).map((complaint) => `${name}: ${complaint}`));
    });
    for (const page of [at.gm, at.player2]) {
      // Axe judges contrast only where it can see.
      await page.setViewportSize({ width: 1600, height: 14_000 });
      await at.world.idle();
      found.push(...(await violations(page, ".bb-card")));
    }
    expect(found).toEqual([]);
  });

  test("clips no text at its smallest, with every string 40% longer", async (context) => {
    const at = await seat(context, ["gm"]);
    await lengthenStrings(at.gm);
    await at.world.reload(at.gm);
    const found = [];
    await everyWindow(at, async (name, window) => {
      await window.evaluate(({ id }) => void foundry.applications.instances.get(id).setPosition({ width: 1 }));
      found.push(...(await window.evaluate(clippedText)).map((text) => `${name}: ${text}`));
    });
    for (const card of await cards(at.gm).all()) found.push(...(await card.evaluate(clippedText)));
    expect(await cards(at.gm).first().innerText()).toContain("xxx");
    expect(found).toEqual([]);
  });

  test("moves nothing for a user who asks for reduced motion", async (context) => {
    const at = await seat(context, ["gm"]);
    await at.gm.emulateMedia({ reducedMotion: "reduce" });
    const moving = (root) =>
      [...root.querySelectorAll(":is(.window-content, .bb-card) *")]
        .filter((each) =>
          /[1-9]/.test(getComputedStyle(each).transitionDuration + getComputedStyle(each).animationDuration),
        )
        .map((each) => `${each.localName}.${each.className}`);
    const found = await at.gm.locator(".chat-log").evaluate(moving);
    await everyWindow(at, async (_name, window) => found.push(...(await window.evaluate(moving))));
    expect(found).toEqual([]);
  });
});

// Takes the pictures in docs/images. With `--all DIR`, also every window and card, in both themes, as GM and player.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { act, answer } from "./browser/arena.js";
import { openWorld, shutDown } from "./browser/harness.js";
import { THEMES } from "./browser/looks.js";
import { everyWindow } from "./browser/showcase.js";
import { cards, lastCard, setSetting, update } from "./browser/table.js";
import { storedWorld } from "./fixtures/worlds.js";

const IN_DOCS = { light: ["character", "npc", "roll-dialog", "creator"], dark: ["party", "import"] };
const WREN = "Wren Ashdown";
const inDocs = (name) => ({ path: `docs/images/${name}.png` });
const { values } = parseArgs({ options: { all: { type: "string" } } });

async function withTable(users, theme, data, work) {
  const at = { world: await openWorld({ core: 14, data }) };
  for (const user of users) at[user] = await at.world.join(user, { theme });
  await work(at);
  await at.world.close();
}

/** Leaves the stand-in's own furniture out of a picture. */
const BARE = "body { visibility: hidden } .bb-sheet, .bb-card { visibility: visible }";

/** The main job and a blow dodged too late, as the caster's player sees them. */
async function play(at) {
  const { gm, player2: player } = at;
  const rules = { casting: "daily-casts", crash: "off", wildMagic: "off" };
  for (const [key, value] of Object.entries(rules)) await setSetting(gm, key, value);
  await update(gm, WREN, { "system.casts": { max: 4, used: 0 }, "system.luck.value": 2 });
  await act(at, gm, "Goblin 2", /^Rusty Knife.*: Close/, { targets: [WREN] });
  await (await answer(at, player, /Dodge/, [3, 2, 1])).screenshot(inDocs("dodge"));
  await act(at, player, WREN, /^Spells$/);
  await act(at, player, WREN, /^Sleep.*Cast/, { dice: [1, 1, 4, 2, 3, 4] });

  const [first, last] = await Promise.all([cards(player).nth(1).boundingBox(), lastCard(player).boundingBox()]);
  const place = {
    left: first.x - 660,
    top: first.y,
    width: 640,
    height: Math.max(650, last.y + last.height - first.y),
  };
  await player
    .locator(".bb-sheet")
    .evaluate(({ id }, to) => void foundry.applications.instances.get(id).setPosition(to), place);
  await player.mouse.move(0, 0);
  const clip = { x: place.left - 12, y: place.top - 4, width: first.width + 684, height: place.height + 16 };
  await player.screenshot({ ...inDocs("play"), clip, style: BARE });
}

async function everyCard({ world }, page, prefix) {
  await page.setViewportSize({ width: 1600, height: 14_000 });
  await world.idle();
  for (const [index, card] of (await cards(page).all()).entries())
    await card.screenshot({ path: join(values.all, `${prefix}-card-${String(index).padStart(2, "0")}.png`) });
}

await withTable(["gm", "player2"], "light", { ...storedWorld(), messages: [] }, play);
for (const theme of THEMES) {
  await withTable(["gm", "player2"], theme, storedWorld(), async (at) => {
    await everyWindow(at, async (name, window) => {
      await at.gm.mouse.move(0, 0);
      if (IN_DOCS[theme].includes(name)) await window.screenshot(inDocs(name));
      if (values.all) await window.screenshot({ path: join(values.all, `${theme}-${name}.png`) });
    });
    if (values.all) for (const user of ["gm", "player2"]) await everyCard(at, at[user], `${theme}-${user}`);
  });
}
await shutDown();

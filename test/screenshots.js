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
const inDocs = (name) => ({ path: `docs/images/${name}.png` });
const { values } = parseArgs({ options: { all: { type: "string" } } });

async function withTable(users, theme, data, work) {
  const at = { world: await openWorld({ core: 14, data }) };
  for (const user of users) at[user] = await at.world.join(user, { theme });
  await work(at);
  await at.world.close();
}

/** The main job, and a blow dodged too late, as a player sees them. */
async function play(at) {
  const { gm, player1, player2 } = at;
  await setSetting(gm, "casting", "daily-casts");
  await setSetting(gm, "crash", "off");
  await setSetting(gm, "wildMagic", "off");
  await act(at, player2, "Wren Ashdown", /^Spells$/);
  await update(gm, "Wren Ashdown", { "system.casts.max": 4 });
  await act(at, player2, "Wren Ashdown", /^Sleep.*Cast/, { dice: [1, 1, 4, 2, 3, 4] });
  const sheet = player2.locator(".bb-sheet");
  const card = await lastCard(player2).locator("xpath=ancestor::li").boundingBox();
  const place = ({ id }, { x, y, height }) => {
    const app = foundry.applications.instances.get(id);
    app.setPosition({ left: x - app.position.width - 12, top: y + height - app.position.height });
  };
  await sheet.evaluate(place, card);
  await player2.mouse.move(0, 0);
  const box = await sheet.boundingBox();
  await player2.screenshot({ ...inDocs("mishap"), clip: { ...box, width: card.x + card.width - box.x } });

  await act(at, gm, "Goblin 2", /^Rusty Knife.*: Close/, { targets: ["Borin Flint"] });
  await (await answer(at, player1, /Dodge/, [2, 1])).screenshot(inDocs("dodge"));
}

async function everyCard({ world }, page, prefix) {
  await page.setViewportSize({ width: 1600, height: 14_000 });
  await world.idle();
  for (const [index, card] of (await cards(page).all()).entries())
    await card.screenshot({ path: join(values.all, `${prefix}-card-${String(index).padStart(2, "0")}.png`) });
}

await withTable(["gm", "player1", "player2"], "light", { ...storedWorld(), messages: [] }, play);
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

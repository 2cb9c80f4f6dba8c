// The creator, the shop and the spell browser over a world compendium of 500 and of 5,000 spells, and as much gear.
import { openWorld } from "../browser/harness.js";
import { closeWindows, makeActor, openSheet } from "../browser/table.js";

const WINDOWS = { shop: "shop", "spell browser": "browseSpells", creator: "creator" };
const QUERIES = ["e", "em", "emb", "embe", "ember", "ember ", "ember o", "ember or", "ember", "e", "", "z", "zz", ""];
const FRAME = 16;

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

async function stock(size) {
  const words = "ember frost shadow iron silver thorn storm hollow orb lantern veil chain".split(" ");
  const word = (seed) => words[seed % words.length];
  const { CompendiumCollection } = foundry.documents.collections;
  const pack = await CompendiumCollection.createCompendium({ name: "large", label: "Large", type: "Item" });
  const items = Array.from({ length: size }, (_, at) => {
    const text = Array.from({ length: 24 }, (_word, place) => word(at * (place + 1) + place)).join(" ");
    const name = `${word(at)} ${word(at >> 2)} ${at}`;
    return ["spell", "gear"].map((type) => ({ name, type, system: { description: `<p>Essence ${text}.</p>` } }));
  });
  await Item.createDocuments(items.flat(), { pack: pack.collection });
}

/** In the page: the time from a click or a keystroke until the window has been drawn and laid out. */
function timeOf({ command, query }) {
  return new Promise((resolve) => {
    const start = performance.now();
    Hooks.once("renderCatalogueWindow", (_app, element) => {
      element.getBoundingClientRect();
      resolve(performance.now() - start);
    });
    if (command) return document.querySelector(`[data-command=${command}]`).click();
    const box = Object.assign(document.querySelector("[name=query]"), { value: query });
    box.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

async function measureWith(size) {
  const world = await openWorld({ core: 14 });
  const gm = await world.join("gm");
  await makeActor(world, gm, { name: "Wren", owner: "player1", system: { money: 50 } });
  await gm.evaluate(stock, size);
  const rows = [];
  for (const [name, command] of Object.entries(WINDOWS)) {
    // A fresh page has read no index and loaded no window.
    await world.reload(gm);
    const opening = async () => {
      await closeWindows(gm);
      await openSheet(gm, "Wren");
      await world.idle();
      return gm.evaluate(timeOf, { command });
    };
    rows.push({ name: `Open the ${name}, first time`, size, ms: await opening() });
    rows.push({
      name: `Open the ${name} again`,
      size,
      ms: median([await opening(), await opening(), await opening()]),
    });
    const times = [];
    for (const query of [...QUERIES, ...QUERIES]) times.push(await gm.evaluate(timeOf, { query }));
    rows.push({ name: `Keystroke in the ${name}`, size, ms: median(times), target: FRAME });
  }
  await world.close();
  return rows;
}

export default async () => [...(await measureWith(500)), ...(await measureWith(5000))];

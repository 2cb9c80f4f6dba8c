// From a paste to the drawn preview, the longest frame on the way, and the writing of a compendium on the test host.
import { openWorld } from "../browser/harness.js";
import { openImport, spellSheet } from "../browser/importing.js";
import { button } from "../browser/table.js";

const RUNS = 5;
const EFFECT = "A pale light the size of a fist follows you, and every moth within a mile comes to see it";

const each = (count, format) => Array.from({ length: count }, (_, at) => format(at)).join("\n");
const FORMS = {
  "spreadsheet cells": (count) => spellSheet(count, EFFECT),
  "a Markdown table": (count) => `|Spell|Effect|\n|-|-|\n${each(count, (at) => `| **Lamp ${at}** | ${EFFECT}. |`)}`,
  "text from a PDF": (count) =>
    each(count, (at) => `Lamp No ${at}\nRange: 30 ft\nDuration: 1 turn\n${EFFECT.replace(", ", ",\n")}.`),
};

/** Runs in the page. */
async function timePaste(box, { text, count }) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const window = box.closest("#bb-import");
  const frame = () => new Promise(requestAnimationFrame).then(() => performance.now());
  const start = await frame();
  box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  const times = [start];
  while (!window.querySelector(".bb-import-preview:not([aria-busy]) :is(.bb-import-summary, [role=alert])"))
    times.push(await frame());
  // The frame that finds the preview has yet to paint it.
  await new Promise((resolve) => setTimeout(resolve));
  times.push(performance.now());
  const summary = window.querySelector(".bb-import-preview").textContent;
  if (!summary.includes(`Spells: ${count.toLocaleString("en")}`)) throw new Error(`Expected ${count} spells`);
  return { total: times.at(-1) - start, longest: Math.max(...times.slice(1).map((time, at) => time - times[at])) };
}

const median = (runs, key) => runs.map((run) => run[key]).sort((a, b) => a - b)[Math.floor(runs.length / 2)];

export default async function measure() {
  const world = await openWorld({ core: 14 });
  const gm = await world.join("gm");
  const results = [];
  for (const [count, target] of [
    [600, 100],
    [6000, 1000],
  ]) {
    const size = `${count.toLocaleString("en")} spells`;
    for (const [form, write] of Object.entries(FORMS)) {
      const runs = [];
      for (let run = 0; run < RUNS; run++) {
        const window = await openImport(gm);
        await world.idle();
        runs.push(await window.getByLabel("Text to import").evaluate(timePaste, { text: write(count), count }));
      }
      results.push({ name: `Import: ${form} to the preview`, size, ms: median(runs, "total"), target });
      results.push({ name: `Import: ${form}, longest frame`, size, ms: median(runs, "longest") });
    }
    await gm.getByLabel("Compendium", { exact: true }).fill(size);
    const start = performance.now();
    await button(gm, "Import spells").click();
    await gm.locator(".bb-import-done").waitFor({ timeout: 300_000 });
    results.push({ name: "Import: writing a compendium", size, ms: performance.now() - start });
  }
  await world.close();
  return results;
}

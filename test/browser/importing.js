// Drives the Import window, for its tests and its benchmark.
import { button, click, closeWindows } from "./table.js";

export async function openImport(gm) {
  await closeWindows(gm);
  await button(gm, "Compendia").click();
  await button(gm, /^Import( x+)?$/).click();
  const window = gm.locator("#bb-import");
  await window.getByLabel("Text to import").waitFor();
  return window;
}

/** Pastes or drops `{"text/plain": …, "text/html": …}` and `files`, each a name and its text, on the text box. */
export async function give(world, window, how, { files = [], ...types }) {
  await window.getByLabel("Text to import").evaluate(
    (box, given) => {
      const data = new DataTransfer();
      for (const [type, text] of Object.entries(given.types)) data.setData(type, text);
      for (const [name, text] of given.files) data.items.add(new File([text], name));
      const init = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
      box.select();
      box.dispatchEvent(given.how === "paste" ? new ClipboardEvent("paste", init) : new DragEvent("drop", init));
    },
    { how, files, types },
  );
  await window.locator(".bb-import-preview:not([aria-busy])").waitFor();
  await world.idle();
}

export const paste = (world, window, text) => give(world, window, "paste", { "text/plain": text });

/** Opens the window, pastes a text and presses the button that writes it to the compendium `pack`. */
export async function startImport(world, gm, text, pack) {
  const window = await openImport(gm);
  await paste(world, window, text);
  await window.getByLabel("Compendium", { exact: true }).fill(pack);
  await click(world, window, /^Import (spells|table)$/);
  return window;
}

export const spellSheet = (count, effect = "A pale light follows you") =>
  [
    "Name\tLevel\tRange\tDescription",
    ...Array.from({ length: count }, (_, at) => `Lamp ${at}\t${1 + (at % 9)}\t30 ft\t${effect} for 1 turn per level.`),
  ].join("\n");

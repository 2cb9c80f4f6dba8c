// Checks of what a page looks like, in both themes.
import AxeBuilder from "@axe-core/playwright";

export const THEMES = ["light", "dark"];

/** Axe's complaints about the system's own windows and cards, or whatever `selector` picks. */
export async function violations(page, selector = ".barebones") {
  const { violations: found } = await new AxeBuilder({ page }).include(selector).setLegacyMode().analyze();
  return found.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}

/** Has a page load the language file with every string 40% longer, from its next reload. */
export async function lengthenStrings(page) {
  const longer = (_key, value) =>
    typeof value === "string"
      ? `${value} ${"xxxxxxx ".repeat(value.length).slice(0, Math.ceil(0.4 * value.length) - 1)}`
      : value;
  await page.route("**/lang/en.json", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, json: JSON.parse(await response.text(), longer) });
  });
}

/** In the page: text that is cut off, or that pokes out of its button, card or window. */
export function clippedText(root) {
  const found = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { currentNode: text } = texts;
    const holder = text.parentElement;
    // The importer's column samples are cut on purpose: they stand whole in the preview beside them.
    const exempt = holder.closest("select, textarea, .window-header, .bb-import-columns small");
    if (!text.data.trim() || !holder.checkVisibility() || exempt) continue;
    const range = document.createRange();
    range.selectNodeContents(text);
    const { left, right } = range.getBoundingClientRect();
    for (let box = holder; root.contains(box); box = box.parentElement) {
      const edges = box.getBoundingClientRect();
      // A box of one pixel holds text for screen readers.
      if (edges.width <= 1 && box.clientWidth) break;
      const confines = box === root || box.matches("button, th, td") || getComputedStyle(box).overflowX !== "visible";
      if (!confines || (left >= edges.left - 1 && right <= edges.right + 1)) continue;
      found.push(`"${text.data.trim().slice(0, 40)}" in ${box.localName}.${box.className}`);
      break;
    }
  }
  return found;
}

// Checks of what a page looks like, in both themes.
import AxeBuilder from "@axe-core/playwright";

export const THEMES = ["light", "dark"];

/** Axe's complaints about the system's own windows and cards, or whatever `selector` picks. */
export async function violations(page, selector = ".barebones") {
  const { violations: found } = await new AxeBuilder({ page }).include(selector).setLegacyMode().analyze();
  return found.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}

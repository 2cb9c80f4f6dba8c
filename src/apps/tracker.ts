import { handle } from "../foundry/refusal.ts";
import { setting } from "../foundry/settings.ts";

/** Adds to Foundry's own tracker what its numbers cannot say: the card each holds, or a way to change seats. */
export function decorateTracker(element: HTMLElement): void {
  const { combat } = game;
  const needed = setting("initiative") === "cards" || (setting("initiative") === "sides" && game.user.isGM);
  if (combat && needed) handle(async () => (await import("./tracker-marks.ts")).markRows(element, combat));
}

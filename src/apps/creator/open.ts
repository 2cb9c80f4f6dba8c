import { isPlayed, mustHaveRight } from "../../actions/create.ts";
import type { Character } from "../../foundry/documents.ts";
import { CreatorWindow } from "./window.ts";

export function openCreator(target: Character | null): Promise<unknown> {
  mustHaveRight(target);
  return new CreatorWindow(target).show();
}

/** A user who may not create actors gets one of their `own` sheets: a blank one if there is any. */
export function openFromSidebar(own: Character[]): Promise<unknown> {
  if (game.user.can("ACTOR_CREATE")) return openCreator(null);
  const assigned = own.filter((actor) => actor === game.user.character);
  const sheets = [...assigned, ...own];
  return openCreator(sheets.find((actor) => !isPlayed(actor)) ?? sheets[0] ?? null);
}

import { wearChanges, wearOf, type Wear } from "../../data/effects.ts";
import { who, type AnyActor, type Who } from "../../foundry/documents.ts";
import { t } from "../../foundry/text.ts";
import { activeAddons } from "../addon.ts";
import type { Part, PartKind } from "../types.ts";

/** The end of a scene for one actor. Whatever the add-ons end for them follows it on the card. */
export interface ScenePart {
  kind: "scene";
  who: Who;
  wear: Wear[];
}

declare module "../types.ts" {
  interface Parts {
    scene: ScenePart;
  }
}

export const endNotes = (wear: Wear[]): string[] =>
  wear.filter(({ ends }) => ends).map(({ name }) => t("BB.card.effectEnds", { name }));

/** All that ending the scene would do now, leaving out the actors for whom it does nothing. */
export async function sceneParts(actors: AnyActor[]): Promise<Part[]> {
  const addons = await activeAddons();
  return actors.flatMap((actor) => {
    const own: ScenePart = { kind: "scene", who: who(actor), wear: wearOf(actor, ["rounds", "scene"], true) };
    const extras = addons.flatMap((addon) => addon.endScene?.(actor) ?? []);
    return own.wear.length || extras.length ? [own, ...extras] : [];
  });
}

export default {
  template: "cards/damage",
  view: ({ who: { name }, wear }) => ({ name, notes: endNotes(wear) }),
  changes: ({ who: { uuid }, wear }) => wearChanges(uuid, wear),
} satisfies PartKind<ScenePart>;

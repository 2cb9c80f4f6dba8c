import { findActor } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { t } from "../../foundry/text.ts";
import type { Draft, PartKind } from "../types.ts";
import { sceneParts } from "./scene.ts";

/** Asks the GM whether the scene ends with the fight. */
export interface SceneOfferPart {
  kind: "scene-offer";
  /** UUIDs of the actors in the scene. */
  actors: string[];
  taken: boolean;
}

declare module "../types.ts" {
  interface Parts {
    "scene-offer": SceneOfferPart;
  }
}

export default {
  template: "cards/note",

  view: ({ taken }) => ({ icon: "clapperboard", text: t(taken ? "BB.scene.ended" : "BB.scene.offer") }),

  offers(part) {
    const take = async (draft: Draft) => {
      const parts = await sceneParts(part.actors.flatMap((uuid) => findActor(uuid) ?? []));
      if (!parts.length) throw new Refusal("BB.scene.nothing");
      part.taken = true;
      draft.parts.push(...parts);
    };
    return part.taken ? [] : [{ id: "end", icon: "clapperboard", label: t("BB.scene.end"), gmOnly: true, take }];
  },
} satisfies PartKind<SceneOfferPart>;

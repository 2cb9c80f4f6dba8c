import { succeeded } from "../../rules/pool.ts";
import type { GearUse } from "../../rules/terms.ts";
import { itemUuid } from "../query.ts";
import { richText } from "../rich-text.ts";
import type { PartKind } from "../types.ts";
import { poolOf } from "./pool.ts";

/** A potion drunk or a magic item worked. */
export interface GearPart {
  kind: "gear";
  id: string;
  use: GearUse;
  description: string;
}

declare module "../types.ts" {
  interface Parts {
    gear: GearPart;
  }
}

export default {
  template: "cards/spell",

  async view({ description }, card) {
    const works = succeeded(poolOf(card)?.outcome ?? "failure") && !!description;
    return { works, text: await richText(description) };
  },

  changes: ({ id, use }, card) =>
    use === "potion" ? [{ uuid: itemUuid(card, id), field: "system.quantity", by: -1 }] : [],
} satisfies PartKind<GearPart>;

import { richText } from "../rich-text.ts";
import type { PartKind } from "../types.ts";

/** An item shown to the table. */
export interface ItemPart {
  kind: "item";
  facts: string[];
  description: string;
}

declare module "../types.ts" {
  interface Parts {
    item: ItemPart;
  }
}

export default {
  template: "cards/item",
  view: async ({ facts, description }) => ({ facts, text: await richText(description) }),
} satisfies PartKind<ItemPart>;

import { qualityOf } from "../../data/holdings.ts";
import type { Carried } from "../../data/items.ts";
import { t } from "../../foundry/text.ts";
import type { Change, EmbeddedData } from "../../rules/ledger.ts";
import { itemUuid } from "../query.ts";
import type { Card, PartKind } from "../types.ts";

/** Something bought, sold, repaired or learned. */
export interface DealPart {
  kind: "deal";
  deal: "buy" | "sell" | "repair" | "learn";
  /** The id of the actor's item. */
  id: string;
  /** Units bought or sold, or points of quality mended. */
  count: number;
  price: number;
  /** The whole item, when it joins or leaves the actor and is not just a change to a stack. */
  data?: EmbeddedData;
  /** The item's quality once the deal is done, if it has any. */
  quality?: number;
}

declare module "../types.ts" {
  interface Parts {
    deal: DealPart;
  }
}

function itemChange({ deal, id, count, data }: DealPart, card: Card): Change {
  if (data) return { uuid: card.actorUuid, embed: "Item", data, present: deal !== "sell" };
  const field = deal === "repair" ? "system.quality.value" : "system.quantity";
  return { uuid: itemUuid(card, id), field, by: deal === "sell" ? -count : count };
}

export default {
  template: "cards/damage",

  view: ({ deal, count, price }) => ({
    name: t(`BB.deal.done.${deal}`, { count }),
    total:
      deal === "learn" ? "" : t(!price ? "BB.deal.free" : deal === "sell" ? "BB.deal.got" : "BB.deal.paid", { price }),
  }),

  changes: (part, card) => [
    itemChange(part, card),
    { uuid: card.actorUuid, field: "system.money", by: part.deal === "sell" ? part.price : -part.price },
  ],

  /** A deal is undone only while both sides can hand back what they got. */
  locksUndo({ deal, id, count, price, data, quality }, { actor }) {
    if (deal === "learn" || actor?.type !== "character") return false;
    const system = (actor.items.get(id) as Carried | undefined)?.system;
    if (deal === "sell") return actor.system._source.money < price || (!data && !system);
    if (!system || (qualityOf({ system })?.value ?? 0) < (quality ?? 0)) return true;
    // Undoing the purchase that began a stack removes the stack, so later purchases are undone first.
    return deal === "buy" && (data ? system.quantity !== count : system.quantity < count);
  },
} satisfies PartKind<DealPart>;

import type { Who } from "../../foundry/documents.ts";
import { t } from "../../foundry/text.ts";
import { halve } from "../../rules/damage.ts";
import { HP, type Change } from "../../rules/ledger.ts";
import { itemUuid } from "../query.ts";
import type { Card, PartKind } from "../types.ts";
import { burned, burnOffer } from "./burn.ts";

/** Healing or damage that no weapon dealt: a spell, a trap, a fall or a medical kit. */
export interface VitalsPart {
  kind: "vitals";
  who: Who;
  heals: boolean;
  amount: number;
  /** The id of the actor's medical kit, if one was used up. */
  kit?: string;
}

declare module "../types.ts" {
  interface Parts {
    vitals: VitalsPart;
  }
}

const hurtsSelf = ({ who, heals }: VitalsPart, card: Card) => !heals && who.uuid === card.actorUuid;
const amountOf = (part: VitalsPart, card: Card) =>
  hurtsSelf(part, card) && burned(card, "grit") ? halve(part.amount) : part.amount;

export default {
  template: "cards/damage",

  view: (part, card) => ({
    name: part.who.name,
    total: t(part.heals ? "BB.sum.healed" : "BB.sum.total", { total: amountOf(part, card) }),
  }),

  changes(part, card) {
    const { who, heals, kit } = part;
    const amount = amountOf(part, card);
    const changes: Change[] = [
      { uuid: who.uuid, harm: !heals && !hurtsSelf(part, card), field: HP, by: heals ? amount : -amount },
    ];
    return kit ? [...changes, { uuid: itemUuid(card, kit), field: "system.quantity", by: -1 }] : changes;
  },

  offers: (part, card) => (hurtsSelf(part, card) && part.amount ? burnOffer(card, "grit") : []),
} satisfies PartKind<VitalsPart>;

import { pointsIn } from "../../data/actors.ts";
import { effectData } from "../../data/effects.ts";
import { t } from "../../foundry/text.ts";
import { burnCost } from "../../rules/character.ts";
import type { Change } from "../../rules/ledger.ts";
import type { Attribute } from "../../rules/terms.ts";
import { add, partsOf } from "../query.ts";
import type { Card, Draft, Offer, PartKind } from "../types.ts";

export const ESSENCE_PICKS = ["targets", "area", "damage", "healing"] as const;

export interface BurnPart {
  kind: "burn";
  attribute: Attribute;
  cost: number;
  /** What an Essence Burn doubles. */
  pick: (typeof ESSENCE_PICKS)[number] | null;
  /** The id of the Boost that an Insight Burn leaves behind. */
  effect: string;
}

declare module "../types.ts" {
  interface Parts {
    burn: BurnPart;
  }
}

export const burned = (card: Card, attribute: Attribute): boolean =>
  partsOf(card, "burn").some((part) => part.attribute === attribute);

const gain = (attribute: Attribute, pick: BurnPart["pick"]) => t(`BB.burn.gain.${pick ?? attribute}`);
const priceOf = (attribute: Attribute, cost: number) =>
  cost ? t("BB.burn.price", { cost, attribute: t(`BB.attribute.${attribute}`) }) : t("BB.burn.free");

interface Variant {
  id?: string;
  pick?: BurnPart["pick"];
  gain?: string;
  also?: (draft: Draft) => void;
}

/** The offer to Burn, if the actor can pay for it and has not on this card. The caller decides if the roll allows it. */
export function burnOffer(card: Card, attribute: Attribute, variant: Variant = {}): Offer[] {
  const { actor } = card;
  if (actor?.type !== "character" || card.past || burned(card, attribute)) return [];
  const cost = burnCost(actor.system.attributes[attribute].burns);
  if (cost > pointsIn(actor, attribute)) return [];
  const pick = variant.pick ?? null;
  const label = t("BB.burn.offer", {
    attribute: t(`BB.attribute.${attribute}`),
    gain: variant.gain ?? gain(attribute, pick),
  });
  const take = (draft: Draft) => {
    add(draft, { kind: "burn", attribute, cost, pick, effect: foundry.utils.randomID() });
    variant.also?.(draft);
  };
  const id = `burn-${variant.id ?? pick ?? attribute}`;
  const among = pick && { heading: t("BB.burn.toDouble"), word: t(`BB.burn.pick.${pick}`) };
  return [{ id, icon: "fire", label, price: priceOf(attribute, cost), take, ...(among && { among }) }];
}

export default {
  template: "cards/note",

  view: ({ attribute, cost, pick }) => ({
    icon: "fire",
    text: t("BB.burn.done", {
      attribute: t(`BB.attribute.${attribute}`),
      gain: gain(attribute, pick),
      price: priceOf(attribute, cost),
    }),
  }),

  changes({ attribute, cost, effect }, { actorUuid: uuid }) {
    const changes: Change[] = [
      { uuid, field: `system.attributes.${attribute}.burns`, by: 1 },
      { uuid, field: `system.attributes.${attribute}.lost`, by: cost },
    ];
    if (attribute !== "insight") return changes;
    const data = effectData(
      effect,
      t("BB.burn.insightEffect"),
      { key: "boosts.all", add: 1 },
      { until: "rolls", left: 1 },
    );
    return [...changes, { uuid, embed: "ActiveEffect", data, present: true }];
  },

  locksRoll: () => true,

  casting({ pick }, { factors }) {
    if (pick === "targets") factors.count *= 2;
    if (pick === "area") factors.distance *= 2;
  },
} satisfies PartKind<BurnPart>;

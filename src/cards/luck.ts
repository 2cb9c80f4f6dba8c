import type { Cup } from "../dice/cup.ts";
import type { AnyActor } from "../foundry/documents.ts";
import { t } from "../foundry/text.ts";
import { LUCK, type Change } from "../rules/ledger.ts";
import type { Outcome } from "../rules/pool.ts";
import type { Attribute } from "../rules/terms.ts";
import { rollIsLocked } from "./kinds.ts";
import { luckOf } from "./query.ts";
import type { Card, Offer } from "./types.ts";

/** The offer to spend Luck, if there is any and nothing rests on the roll yet. The part decides if its dice allow it. */
export function luckOffer(card: Card, take: Offer["take"]): Offer[] {
  if (!luckOf(card) || card.past || rollIsLocked(card)) return [];
  return [{ id: "luck", icon: "clover", label: t("BB.luck.reroll"), price: t("BB.luck.price"), take }];
}

export const luckChange = (card: Card, by: number): Change[] => (by ? [{ uuid: card.actorUuid, field: LUCK, by }] : []);

/** What rides on any roll of an attribute: a reroll costs Luck, a fumble earns it, and a critical restores a lost point. */
export interface Stakes {
  attribute: Attribute | null;
  /** The faces that Luck threw away. */
  rerolled: number[] | null;
  earnsLuck: boolean;
  hasLostPoints: boolean;
}

export const stakesOf = (actor: AnyActor, attribute: Attribute | null): Stakes => ({
  attribute,
  rerolled: null,
  earnsLuck: actor.type === "character",
  hasLostPoints: !!attribute && actor.system.attributes[attribute].lost > 0,
});

export function stakesNotes({ attribute, rerolled, earnsLuck, hasLostPoints }: Stakes, outcome: Outcome): string[] {
  const notes = [];
  if (rerolled) notes.push(t("BB.luck.spent", { faces: rerolled.join(" ") }));
  if (outcome === "fumble" && earnsLuck) notes.push(t("BB.luck.earned"));
  if (outcome === "critical" && hasLostPoints)
    notes.push(t("BB.burn.restored", { attribute: t(`BB.attribute.${attribute}`) }));
  return notes;
}

export function stakesChanges(stakes: Stakes, outcome: Outcome, card: Card): Change[] {
  const changes = luckChange(card, Number(outcome === "fumble" && stakes.earnsLuck) - Number(!!stakes.rerolled));
  if (outcome === "critical" && stakes.hasLostPoints)
    changes.push({ uuid: card.actorUuid, field: `system.attributes.${stakes.attribute}.lost`, by: -1 });
  return changes;
}

/** The offer to throw a roll's dice again, once, unless it was a fumble or a critical. */
export function rerollOffer(
  roll: Stakes & { faces: number[] },
  outcome: Outcome,
  card: Card,
  again: (cup: Cup) => Promise<number[]>,
): Offer[] {
  if (roll.rerolled || outcome === "fumble" || outcome === "critical") return [];
  return luckOffer(card, async ({ cup }) => {
    roll.rerolled = roll.faces;
    roll.faces = await again(cup);
  });
}

import { t } from "../foundry/text.ts";
import { LUCK, type Change } from "../rules/ledger.ts";
import { rollIsLocked } from "./kinds.ts";
import { luckOf } from "./query.ts";
import type { Card, Offer } from "./types.ts";

/** The offer to spend Luck, if there is any and nothing rests on the roll yet. The part decides if its dice allow it. */
export function luckOffer(card: Card, take: Offer["take"]): Offer[] {
  if (!luckOf(card) || rollIsLocked(card)) return [];
  return [{ id: "luck", icon: "clover", label: t("BB.luck.reroll"), price: t("BB.luck.price"), take }];
}

export const luckChange = (card: Card, by: number): Change[] => (by ? [{ uuid: card.actorUuid, field: LUCK, by }] : []);

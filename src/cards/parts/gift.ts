import type { Carried } from "../../data/items.ts";
import { find, flagOf, snapshot, type Who } from "../../foundry/documents.ts";
import type { Change, EmbeddedData } from "../../rules/ledger.ts";
import { receiptsOn } from "../accounts.ts";
import { itemUuid } from "../query.ts";
import type { Card, PartKind } from "../types.ts";

/** Some or all of a stack, handed from the card's actor to another. */
export interface GiftPart {
  kind: "gift";
  to: Who;
  count: number;
  /** The giver's item as it was. A whole stack leaves the sheet, and Undo puts this back. */
  item: EmbeddedData;
  whole: boolean;
  /** The receiver's new item or, if it `joins` a stack of theirs, that stack. */
  received: EmbeddedData;
  joins: boolean;
}

declare module "../types.ts" {
  interface Parts {
    gift: GiftPart;
  }
}

const QUANTITY = "system.quantity";
export const receivedUuid = ({ to, received }: GiftPart) => `${to.uuid}.Item.${received._id}`;

/** The ids of the cards that have really taken this gift's whole stack off the giver's sheet. */
export function removersOf({ item }: GiftPart, { actorUuid }: Card): string[] {
  const giver = find(actorUuid);
  if (!giver) return [];
  return Object.keys(flagOf<object>(giver, "ledger") ?? {}).filter((id) =>
    receiptsOn(giver, id).some(
      ({ change, moved }) => moved && "embed" in change && !change.present && change.data._id === item._id,
    ),
  );
}

/** What an item is and the state it is in, whatever its number and whichever hand holds it. */
const condition = ({ name, system }: EmbeddedData) =>
  JSON.stringify([name, { ...(system as object), quantity: 0, equipped: false, offHand: false }]);

/** Undo must find the goods as they were given, and a place to put them back, or it would make or destroy some. */
function isFinal(part: GiftPart, card: Card): boolean {
  const held = find(receivedUuid(part)) as Carried | null;
  if (!held || condition(snapshot(held)) !== condition(part.received)) return true;
  const { quantity } = held.system._source;
  if (part.joins ? quantity < part.count : quantity !== part.count) return true;
  return part.whole ? !removersOf(part, card).length : !find(itemUuid(card, part.item._id));
}

export default {
  changes(part, card): Change[] {
    const { to, count, item, whole, received, joins } = part;
    return [
      whole
        ? { uuid: card.actorUuid, embed: "Item", data: item, present: false }
        : { uuid: itemUuid(card, item._id), field: QUANTITY, by: -count },
      joins
        ? { uuid: receivedUuid(part), field: QUANTITY, by: count }
        : { uuid: to.uuid, embed: "Item", data: received, present: true },
    ];
  },

  locksUndo: isFinal,
} satisfies PartKind<GiftPart>;

import { mustNotKnow, nextSort } from "../../data/holdings.ts";
import { isCarried } from "../../data/items.ts";
import { snapshot, stored, type AnyActor } from "../../foundry/documents.ts";
import { attempt, Refusal } from "../../foundry/refusal.ts";

/** Puts a copy of a dropped item on an actor. */
export function receive(actor: AnyActor, item: Item.Implementation): Promise<unknown> {
  return attempt(async () => {
    if (!actor.isOwner) throw new Refusal("BB.error.notYours");
    mustNotKnow(actor, item);
    const fresh = { sort: nextSort(actor), ...(isCarried(item) && { system: { equipped: false } }) };
    return stored(actor).createEmbeddedDocuments("Item", [foundry.utils.mergeObject(snapshot(item), fresh)]);
  });
}

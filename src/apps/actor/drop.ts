import { isCarried } from "../../data/items.ts";
import { itemsOf, snapshot, stored, type AnyActor } from "../../foundry/documents.ts";
import { attempt, Refusal } from "../../foundry/refusal.ts";

/** Puts a copy of a dropped item on an actor. */
export function receive(actor: AnyActor, item: Item.Implementation): Promise<unknown> {
  return attempt(async () => {
    if (!actor.isOwner) throw new Refusal("BB.error.notYours");
    const known =
      item.type === "spell" &&
      itemsOf(actor, "spell").some(
        ({ name, system }) => name === item.name && system.description === item.system.description,
      );
    if (known) throw new Refusal("BB.error.alreadyKnown", { name: actor.name, spell: item.name });
    const sort = Math.max(0, ...actor.items.map((other) => other.sort)) + CONST.SORT_INTEGER_DENSITY;
    const fresh = { sort, ...(isCarried(item) && { system: { equipped: false } }) };
    return stored(actor).createEmbeddedDocuments("Item", [foundry.utils.mergeObject(snapshot(item), fresh)]);
  });
}

import { give } from "../../actions/give.ts";
import { copyFor, mustNotKnow } from "../../data/holdings.ts";
import { isCarried } from "../../data/items.ts";
import { isCharacter } from "../../data/party.ts";
import { stored, type AnyActor } from "../../foundry/documents.ts";
import { attempt, Refusal } from "../../foundry/refusal.ts";

/** A character's belongings change hands. Spells, and whatever comes from a pack, the sidebar or an NPC, are copied. */
export function receive(actor: AnyActor, item: Item.Implementation): Promise<unknown> {
  return attempt(async () => {
    if (isCarried(item) && isCharacter(item.actor) && !item.pack && !actor.pack) return give(item, actor);
    if (!actor.isOwner) throw new Refusal("BB.error.notYours");
    mustNotKnow(actor, item);
    return stored(actor).createEmbeddedDocuments("Item", [copyFor(actor, item)]);
  });
}

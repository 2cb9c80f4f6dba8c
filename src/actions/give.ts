import { receiptsOn } from "../cards/accounts.ts";
import { receivedUuid, removersOf, type GiftPart } from "../cards/parts/gift.ts";
import { actAs, post, revise, undo } from "../cards/post.ts";
import { add, partOf } from "../cards/query.ts";
import type { Card } from "../cards/types.ts";
import { copyFor, ownCopy } from "../data/holdings.ts";
import type { Carried } from "../data/items.ts";
import { sightedMode } from "../dice/pool.ts";
import { find, snapshot, stored, who, type AnyActor } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { t } from "../foundry/text.ts";
import { holderOf, mustBeCount } from "./able.ts";

function giftPart(item: Carried, receiver: AnyActor, count: number): GiftPart {
  const own = ownCopy(receiver, item);
  // Joining a stack would strip an item of its effects, or lend it the stack's.
  const stack = own && !own.effects.size && !item.effects.size ? own : undefined;
  return {
    kind: "gift",
    to: who(receiver),
    count,
    item: snapshot(item),
    whole: count === item.system._source.quantity,
    received: stack ? snapshot(stack) : copyFor(receiver, item, { quantity: count }),
    joins: !!stack,
  };
}

/** Whether another user moved either stack between this card being written and being settled. */
function wasBeaten(part: GiftPart, card: Card, item: Carried, id: string): boolean {
  if (removersOf(part, card).some((remover) => remover !== id)) return true;
  if (part.joins && !find(receivedUuid(part))) return true;
  if (part.whole) return item.system._source.quantity !== part.count;
  return receiptsOn(stored(item), id).some(({ moved }) => moved !== -part.count);
}

/** Hands over `count` of an item, or the whole stack. The giver need not own the receiver. */
export function give(item: Carried, receiver: AnyActor, count?: number) {
  const giver = holderOf(item);
  return actAs(giver, async (draft) => {
    const { name, img, system } = item;
    const { quantity } = system._source;
    const given = count ?? quantity;
    if (!giver.items.has(item.id ?? "")) throw new Refusal("BB.error.itemGone");
    if (receiver.uuid === giver.uuid) throw new Refusal("BB.give.self", { name: giver.name });
    if (!quantity) throw new Refusal("BB.error.noneLeft", { name });
    mustBeCount(given, quantity);
    // Otherwise the item would be on neither sheet until a GM came.
    if (!receiver.isOwner && !game.users.activeGM) throw new Refusal("BB.give.noGm", { name: who(receiver).name });

    const part = giftPart(item, receiver, given);
    const title = given > 1 ? t("BB.give.several", { count: given, name }) : name;
    const subtitle = t("BB.give.subtitle", { giver: who(giver).name, receiver: part.to.name });
    add(draft, { kind: "title", title, subtitle, img: img ?? "" }, part);
    const message = await post(draft, { title, mode: sightedMode() });
    if (!wasBeaten(part, draft, item, message.id)) return message;
    // What goes back to the giver is the stack as this card really found it.
    await revise(message, async (again) => Object.assign(partOf(again, "gift") ?? {}, { item: snapshot(item) }));
    await undo(message);
    throw new Refusal("BB.give.beaten", { name });
  });
}

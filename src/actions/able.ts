import type { AnyActor } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";

export function holderOf(item: Item.Implementation): AnyActor {
  if (!item.actor) throw new Refusal("BB.error.noHolder", { name: item.name });
  return item.actor as AnyActor;
}

/** The fallen neither attack nor cast. */
export function mustBeStanding(actor: AnyActor): void {
  if (actor.statuses.has("dead")) throw new Refusal("BB.error.dead", { name: actor.name });
  if (!actor.system.hp.value) throw new Refusal("BB.error.down", { name: actor.name });
}

export function mustBeCount(count: number, most: number): void {
  if (!Number.isInteger(count) || count < 1 || count > most) throw new Refusal("BB.error.notWhole", { most });
}

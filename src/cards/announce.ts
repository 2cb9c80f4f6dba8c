import { systemHooks } from "../foundry/hooks.ts";
import type { CardMessage } from "./message.ts";
import { resultOf } from "./parts/pool.ts";
import { partOf, partsOf } from "./query.ts";
import type { Card, Part } from "./types.ts";

/** Tells modules, on the rolling client, what is new on a card once it has settled. */
export function announce(message: CardMessage, card: Card, before: Part[]): void {
  const earlier = { ...card, parts: before };
  const [pool, oldPool] = [partOf(card, "pool"), partOf(earlier, "pool")];
  if (pool && pool.rerolled?.length !== (oldPool ? oldPool.rerolled?.length : -1)) {
    // barebones.roll(actor, {attribute, kind, faces, outcome, sixes, fives, ones}, message)
    const { attribute, purpose: kind, faces } = pool;
    systemHooks.callAll("barebones.roll", card.actor, { attribute, kind, faces, ...resultOf(pool) }, message);
  }
  const mishaps = (of: Card) => partsOf(of, "draw").filter(({ mishap }) => mishap);
  const fresh = mishaps(card).slice(mishaps(earlier).length);
  if (fresh.length || (partOf(card, "mishap") && !partOf(earlier, "mishap"))) {
    // barebones.mishap(actor, {rows: [{table, total, name}]}, message): no rows when the mishap is plain damage.
    const rows = fresh.filter(({ secret }) => !secret).map(({ table, total, name }) => ({ table, total, name }));
    systemHooks.callAll("barebones.mishap", card.actor, { rows }, message);
  }
}

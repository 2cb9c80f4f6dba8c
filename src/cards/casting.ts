import { kindOf } from "./kinds.ts";
import { awake } from "./query.ts";
import type { Card, Casting } from "./types.ts";

/** Lets each part of a spell's card have its say, in order. */
export function castingOf(card: Card): Casting & { works: boolean } {
  const factors = { distance: 1, time: 1, count: 1 };
  const casting: Casting = {
    rolled: false,
    stopped: false,
    level: 0,
    cost: 1,
    factors,
    range: 1,
    duration: 1,
    notes: [],
  };
  for (const part of awake(card)) kindOf(part).casting?.(part, casting, card);
  return { ...casting, works: casting.rolled && !casting.stopped };
}

import { systemHooks } from "../foundry/hooks.ts";
import { kindOf } from "./kinds.ts";
import type { CardMessage } from "./message.ts";
import { awake } from "./query.ts";
import type { Card, Part, Report } from "./types.ts";

const reportsOf = (card: Card): Report[] => awake(card).flatMap((part) => kindOf(part).report?.(part, card) ?? []);

/** Tells modules, on the rolling client, what is new on a card once it has settled. */
export function announce(message: CardMessage, card: Card, before: Part[]): void {
  const told = reportsOf({ ...card, parts: before }).map((report) => JSON.stringify(report));
  const news = reportsOf(card).filter((report) => {
    const index = told.indexOf(JSON.stringify(report));
    if (index >= 0) told.splice(index, 1);
    return index < 0;
  });
  // barebones.roll(actor, {attribute, kind, faces, outcome, rerolled, ...}, message)
  for (const { roll } of news) if (roll) systemHooks.callAll("barebones.roll", card.actor, roll, message);
  if (news.some(({ mishap }) => mishap)) {
    // barebones.mishap(actor, {rows: [{table, total, name}]}, message): no rows when it is plain damage, or a secret.
    systemHooks.callAll("barebones.mishap", card.actor, { rows: news.flatMap(({ mishap = [] }) => mishap) }, message);
  }
}

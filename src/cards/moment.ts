import { allCards, type CardMessage } from "./message.ts";
import type { Card, Part, Parts } from "./types.ts";

function turnsPage(part: Part, { system }: CardMessage, uuid: string): boolean {
  if (part.kind === "death-save") return system.actor === uuid;
  const rest = part.kind === "rest" && (part as Parts["rest"]);
  return !!rest && rest.who.uuid === uuid && !!rest.gains;
}

/** It is too late for second thoughts once the actor has rested, made another death save or died. */
export function isPast(message: CardMessage, { actor, actorUuid }: Card): boolean {
  if (actor?.type !== "character") return false;
  if (actor.statuses.has("dead")) return true;
  return allCards().some(
    (later) =>
      later.timestamp > message.timestamp &&
      !later.system.undone &&
      (later.system.parts as unknown as Part[]).some((part) => turnsPage(part, later, actorUuid)),
  );
}

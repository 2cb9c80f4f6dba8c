import { findActor } from "../foundry/documents.ts";
import { asksOf, kindOf, undoIsLocked } from "./kinds.ts";
import { answersTo, isAuthorized, type CardMessage } from "./message.ts";
import { isPast } from "./moment.ts";
import type { Ask, Card, Offer, Part } from "./types.ts";

const mayRevise = (message: CardMessage) => game.user.isGM || (message.isAuthor && isAuthorized(message));

/** The offers of one part that this user may take now. */
export function offersFor(message: CardMessage, card: Card, part: Part): Offer[] {
  if (!mayRevise(message) || part.dormant || (card.actorUuid && !card.actor)) return [];
  const offers = kindOf(part).offers?.(part, card) ?? [];
  return offers.filter(({ gmOnly }) => game.user.isGM || !gmOnly);
}

/** Adds what has happened since. A defender's answer rests on the attack as it was, so that roll is final from then on. */
export function withHindsight(message: CardMessage, card: Card): Card {
  const answers = answersTo(message.id, card);
  const dodged = asksOf(card).some(({ slot, request }) => request.action === "dodge" && answers.has(slot));
  return { ...card, answered: dodged, past: isPast(message, card) };
}

export const mayAnswer = (ask: Ask): boolean => ask.open !== false && !!findActor(ask.who.uuid)?.isOwner;

export function mayUndo(message: CardMessage, card: Card): boolean {
  const didSomething = message.system.touched.length > 0 || asksOf(card).length > 0 || !!message.system.answers.card;
  return mayRevise(message) && didSomething && !undoIsLocked(card);
}

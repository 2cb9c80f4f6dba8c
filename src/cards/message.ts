import { findActor, stored } from "../foundry/documents.ts";
import type { Mode } from "../foundry/versions.ts";
import { asksOf, loadKinds } from "./kinds.ts";
import type { Card, Part } from "./types.ts";

export type CardMessage = ChatMessage.OfType<"card"> & { id: string };

export const isCard = (message: { type: string } | undefined): message is CardMessage => message?.type === "card";

export function cardMessage(id: string): CardMessage | null {
  const message = game.messages.get(id);
  return isCard(message) ? message : null;
}

export const allCards = (): CardMessage[] => game.messages.contents.filter(isCard) as CardMessage[];

export async function readCard({ system }: CardMessage): Promise<Card> {
  const parts = system.parts as unknown as Part[];
  await loadKinds(parts);
  return { actorUuid: system.actor, actor: findActor(system.actor), parts };
}

export function modeOfMessage({ blind, whisper }: CardMessage): Mode {
  if (blind) return "blind";
  return whisper.length ? "gm" : "public";
}

/** Core shows a blind message to its author when it holds no dice. */
export const canRead = (message: CardMessage): boolean =>
  message.isContentVisible && (game.user.isGM || !message.blind);

/** A card counts only if its author may act for its actor. Foundry vouches for the author, so this cannot be forged. */
export function isAuthorized({ author, system }: CardMessage): boolean {
  const actor = findActor(system.actor);
  return !!author && (author.isGM || (!!actor && stored(actor).testUserPermission(author, "OWNER")));
}

let answerIndex: Map<string, CardMessage[]> | null = null;

function forgetAnswers(message: ChatMessage.Implementation): void {
  if (isCard(message) && message.system.answers.card) answerIndex = null;
}
Hooks.on("createChatMessage", forgetAnswers);
Hooks.on("deleteChatMessage", forgetAnswers);

/** Every card that claims to answer this one, oldest first. */
export function repliesTo(id: string): CardMessage[] {
  if (!answerIndex) {
    const replies = allCards().filter(({ system }) => system.answers.card);
    replies.sort((a, b) => a.timestamp - b.timestamp || (a.id < b.id ? -1 : 1));
    answerIndex = new Map();
    for (const reply of replies) {
      const { card } = reply.system.answers;
      answerIndex.set(card, [...(answerIndex.get(card) ?? []), reply]);
    }
  }
  return answerIndex.get(id) ?? [];
}

/** The answer that stands in each slot of a card: the first that was asked for and is not undone. */
export function answersTo(id: string, card: Card | null): Map<string, CardMessage> {
  const asks = card && asksOf(card);
  const standing = new Map<string, CardMessage>();
  for (const reply of repliesTo(id)) {
    const { undone, actor, answers } = reply.system;
    const asked = !asks || asks.some(({ slot, who }) => slot === answers.slot && who.uuid === actor);
    // An answer whose actor is gone keeps its slot, and can do nothing more.
    const genuine = isAuthorized(reply) || !findActor(actor);
    if (asked && genuine && !undone && !standing.has(answers.slot)) standing.set(answers.slot, reply);
  }
  return standing;
}

/** Whether a card's changes should be in force. An answer falls with the card that asked for it. */
export async function stands(message: CardMessage): Promise<boolean> {
  const { undone, answers } = message.system;
  if (undone) return false;
  if (!answers.card) return true;
  const request = cardMessage(answers.card);
  if (request?.system.undone) return false;
  return answersTo(answers.card, request && (await readCard(request))).get(answers.slot) === message;
}

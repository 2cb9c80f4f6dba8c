import { find, findActor } from "../foundry/documents.ts";
import { render, t } from "../foundry/text.ts";
import { mayAnswer, mayUndo, offersFor, withHindsight } from "./buttons.ts";
import { kindOf } from "./kinds.ts";
import { answersTo, canRead, readCard, stands, type CardMessage } from "./message.ts";
import { awake } from "./query.ts";
import { outstanding } from "./settle.ts";
import type { Ask, Card } from "./types.ts";

async function summaryOf(answer: CardMessage) {
  if (!canRead(answer)) return [{ text: t("BB.card.answeredPrivately") }];
  const card = await readCard(answer);
  return awake(card).flatMap((part) => kindOf(part).summary?.(part, card) ?? []);
}

async function askRow(ask: Ask, answer: CardMessage | undefined, live: boolean) {
  const { who, slot, label, price } = ask;
  if (answer) return answer.system.actor === who.uuid ? [{ name: who.name, results: await summaryOf(answer) }] : [];
  if (live && mayAnswer(ask)) return [{ name: who.name, button: { slot, actor: who.uuid, label, price } }];
  if (ask.optional || ask.open === false || !live) return [];
  return [{ name: who.name, note: t(findActor(who.uuid) ? "BB.card.awaited" : "BB.card.gone", { label }) }];
}

/** Whether the card has been settled, and if not, what it is waiting for. */
async function stateOf(message: CardMessage, card: Card, settling: boolean) {
  const notes = [];
  const lost = message.system.touched.filter((uuid) => !find(uuid) && !uuid.includes(".ActiveEffect."));
  if (card.actorUuid && !card.actor) notes.push(t("BB.card.actorGone"));
  else if (lost.some((uuid) => !uuid.includes(".Combatant."))) notes.push(t("BB.card.somethingGone"));
  const due = await outstanding(message, "apply");
  // Changes that need no approval are normally on their way, and are not worth a flicker.
  if (!due.length || (settling && (await outstanding(message, "none")).length)) return { notes };
  const mine = due.every(({ document }) => document.isOwner) && (await outstanding(message, "none")).length > 0;
  notes.push(
    t(game.user.isGM || mine ? "BB.card.unapplied" : game.users.activeGM ? "BB.card.waitsForGm" : "BB.card.noGm"),
  );
  return { notes, apply: game.user.isGM || mine };
}

/** Draws a card for this user. `settling` is true just after it was posted or revised. */
export async function drawCard(message: CardMessage, settling: boolean): Promise<string> {
  const card = withHindsight(message, await readCard(message));
  const live = await stands(message);
  const answers = answersTo(message.id, card);
  const sections = [];
  const offers = [];
  for (const [index, part] of card.parts.entries()) {
    if (part.dormant) continue;
    const kind = kindOf(part);
    const own = live ? offersFor(message, card, part).map((offer) => ({ ...offer, part: index })) : [];
    const asks = kind.asks?.(part, card) ?? [];
    const rows = (await Promise.all(asks.map((ask) => askRow(ask, answers.get(ask.slot), live)))).flat();
    const html = kind.template ? await render(kind.template, (await kind.view?.(part, card)) ?? part) : "";
    // Second thoughts gather at the foot; other buttons stay with the text that they belong to.
    offers.push(...own.filter(({ price }) => price !== undefined));
    sections.push({ html, rows, offers: own.filter(({ price }) => price === undefined) });
  }
  const state = await stateOf(message, card, settling && !message.system.waiting);
  const { revision } = message.system;
  return render("cards/card", {
    sections,
    offers: offers.filter(({ among }) => !among),
    picks: offers.filter(({ among }) => among),
    ...state,
    revision,
    undone: !live,
    undo: live && mayUndo(message, card),
  });
}

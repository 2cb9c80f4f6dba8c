import { mayAnswer, mayUndo, offersFor, withHindsight } from "../cards/buttons.ts";
import { asksOf } from "../cards/kinds.ts";
import { answersTo, readCard, stands, type CardMessage } from "../cards/message.ts";
import { inActorsTurn, revise, undo } from "../cards/post.ts";
import { settle } from "../cards/settle.ts";
import { findActor } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { answer } from "./answer.ts";

/** A button on a card, as its data attributes describe it. */
export interface Press {
  press?: string;
  revision?: string;
  part?: string;
  offer?: string;
  slot?: string;
  actor?: string;
}

const stale = () => new Refusal("BB.error.cardChanged");

async function reply(message: CardMessage, { slot = "", actor: uuid = "" }: Press, dialog: boolean) {
  const card = await readCard(message);
  const ask = asksOf(card).find((each) => each.slot === slot && each.who.uuid === uuid);
  const actor = findActor(uuid);
  if (!ask || !actor || !mayAnswer(ask) || answersTo(message.id, card).has(slot) || !(await stands(message)))
    throw stale();
  return answer(actor, ask.request, { message, slot }, dialog);
}

async function rethink(message: CardMessage, button: Press) {
  if (Number(button.revision) !== message.system.revision || !(await stands(message))) throw stale();
  const card = withHindsight(message, await readCard(message));
  if (button.press === "undo") {
    if (!mayUndo(message, card)) throw stale();
    return undo(message);
  }
  return revise(message, async (draft) => {
    const part = draft.parts[Number(button.part)];
    const offer = part && offersFor(message, { ...card, ...draft }, part).find(({ id }) => id === button.offer);
    if (!offer) throw stale();
    return offer.take(draft);
  });
}

/** Every button is checked again when it is pressed, against the card and the actor as they are by then. */
export function press(message: CardMessage, button: Press, dialog = false): Promise<unknown> {
  if (button.press === "answer") return reply(message, button, dialog);
  if (button.press === "apply") return settle(message, game.user.isGM ? "apply" : "none");
  return inActorsTurn(message.system.actor, () => rethink(message, button));
}

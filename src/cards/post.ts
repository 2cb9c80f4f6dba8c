import { Cup } from "../dice/cup.ts";
import { stored, who, type AnyActor } from "../foundry/documents.ts";
import { queue } from "../foundry/queue.ts";
import { Refusal } from "../foundry/refusal.ts";
import { applyMode, type Mode } from "../foundry/versions.ts";
import { activeAddons } from "./addon.ts";
import { announce } from "./announce.ts";
import { authorFor, listeners } from "./audience.ts";
import { changesOf, kindOf, loadKinds } from "./kinds.ts";
import { modeOfMessage, readCard, type CardMessage } from "./message.ts";
import { settle } from "./settle.ts";
import type { Draft } from "./types.ts";

/** The card, and the slot on it, that a new card answers. */
export interface Answering {
  message: CardMessage;
  slot: string;
}

export interface Posting {
  /** Stands in for the card wherever the system cannot draw it, such as an exported chat log. */
  title: string;
  mode: Mode;
  answers?: Answering | undefined;
  /** The click that made the card was itself the GM's order to apply it. */
  applied?: boolean;
}

const inTurn = queue();

/** Runs one actor's actions one after another, so that each sees what the last one spent. */
export function actAs<T>(actor: AnyActor | null, action: (draft: Draft) => Promise<T>): Promise<T> {
  return inTurn(actor?.uuid ?? "", async () => {
    if (actor?.pack) throw new Refusal("BB.error.inPack");
    if (!(actor ? actor.isOwner : game.user.isGM)) throw new Refusal(actor ? "BB.error.notYours" : "BB.error.gmOnly");
    return action({ actor, actorUuid: actor?.uuid ?? "", parts: [], cup: new Cup() });
  });
}

/** Lets the add-ons and then every part, even one added on the way, roll what the card still lacks. */
async function complete(draft: Draft): Promise<void> {
  await loadKinds(draft.parts);
  for (const addon of await activeAddons()) await addon.complete?.(draft);
  for (const part of draft.parts) {
    await loadKinds(draft.parts);
    if (!part.dormant) await kindOf(part).complete?.(part, draft);
  }
  await loadKinds(draft.parts);
}

const touchedBy = (draft: Draft, before: string[] = []) => [
  ...new Set([...before, ...changesOf(draft).map(({ uuid }) => uuid)]),
];

/** An answer is as private as its request. */
export function answerMode({ message }: Answering): { mode?: Mode } {
  const mode = modeOfMessage(message);
  return mode === "public" ? {} : { mode };
}

/** Posts a draft as one chat message and settles it. */
export async function post(draft: Draft, { title, mode, answers, applied }: Posting): Promise<CardMessage> {
  await complete(draft);
  const { actor, actorUuid, parts, cup } = draft;
  const data = {
    type: "card",
    author: authorFor(draft, mode),
    speaker: actor ? ChatMessage.getSpeaker({ actor, token: actor.token, alias: who(actor).name }) : {},
    content: `<p>${foundry.utils.escapeHTML(title)}</p>`,
    rolls: cup.rolls.map((roll) => JSON.stringify(roll)),
    ...(cup.rolls.length && { sound: CONFIG.sounds.dice }),
    whisper: mode === "gm" && answers?.message.whisper.length ? [...answers.message.whisper] : [],
    system: {
      actor: actorUuid,
      parts,
      touched: touchedBy(draft),
      answers: { card: answers?.message.id ?? "", slot: answers?.slot ?? "" },
    },
  } as unknown as ChatMessage.CreateData;
  applyMode(data, mode);
  data.whisper = listeners(draft, data.whisper as string[]);
  const message = (await ChatMessage.implementation.create(data)) as CardMessage | undefined;
  if (!message) throw new Refusal("BB.error.notPosted");
  await settle(message, applied && game.user.isGM ? "apply" : "none");
  announce(message, draft, []);
  return message;
}

/** Changes a copy of a card, saves it over the original and settles the difference. `change` gives false to call it off. */
export async function revise(message: CardMessage, change: (draft: Draft) => Promise<unknown>): Promise<void> {
  const card = await readCard(message);
  const { revision, touched } = message.system;
  const draft = { ...card, parts: structuredClone(card.parts), cup: new Cup(message.blind), posted: true };
  if ((await change(draft)) === false) return;
  await complete(draft);
  // Typing in dice takes time, in which someone else may have got there first.
  if (message.system.revision !== revision) throw new Refusal("BB.error.cardChanged");
  const system = { parts: draft.parts, touched: touchedBy(draft, touched), revision: revision + 1 };
  // Dice So Nice animates only rolls that are appended.
  const rolls = [...message.rolls, ...draft.cup.rolls].map((roll) => JSON.stringify(roll));
  await stored(message).update({ system, rolls, whisper: listeners(draft, message.whisper as string[]) });
  await settle(message, game.user.isGM ? "revise" : "none");
  announce(message, draft, card.parts);
}

export async function undo(message: CardMessage): Promise<void> {
  await message.update({ system: { undone: true, revision: message.system.revision + 1 } });
  await settle(message);
}

export { inTurn as inActorsTurn };

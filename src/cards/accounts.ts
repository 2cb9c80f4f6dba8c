import { pointsIn } from "../data/actors.ts";
import { flagOf, flagPath, type AnyActor, type Stored } from "../foundry/documents.ts";
import { SYSTEM } from "../foundry/system.ts";
import { deletion } from "../foundry/versions.ts";
import { HP, type Account, type Ledger, type Presence, type Receipt, type Settlement } from "../rules/ledger.ts";
import type { Json } from "../rules/terms.ts";

const { getProperty } = foundry.utils;

/**
 * Each document keeps its own receipts, by card id, and they are written in the same update as the values that they
 * describe. So whatever fails, a change is never made without its receipt, and never made twice.
 */
const ledgerOf = (document: Stored) => flagOf<Ledger>(document, "ledger") ?? {};

/** Copies of a document, such as an unlinked token's actor, carry receipts that are not their own. */
export function receiptsOn(document: Stored, card: string): Receipt[] {
  const receipts = ledgerOf(document)[card];
  return Array.isArray(receipts) ? receipts.filter(({ change }) => change.uuid === document.uuid) : [];
}

export const asActor = (document: Stored): AnyActor | null =>
  document.documentName === "Actor" ? (document as unknown as AnyActor) : null;

function holderOf(actor: AnyActor, thing: Presence) {
  if ("status" in thing) return actor.effects.find(({ statuses }) => statuses.has(thing.status));
  return thing.embed === "Item" ? actor.items.get(thing.data._id) : actor.effects.get(thing.data._id);
}

export function accountOf(document: Stored, card: string): Account {
  const actor = asActor(document);
  return {
    // Stored values, so that an effect's bonus is never written back. HP alone is shown capped, and moves from there.
    read: (field) => getProperty(field === HP ? document : document._source, field) as Json | undefined,
    limit: (field) => {
      const most = field.endsWith(".value") && getProperty(document, field.replace(/value$/, "max"));
      return typeof most === "number" ? most : Infinity;
    },
    has: (thing) => {
      const holder = actor && holderOf(actor, thing);
      // Made by this card, whose receipt was then lost: the card takes it over instead of finding it there.
      return !!holder && !(thing.present && flagOf(holder, "card") === card && !receiptsOn(document, card).length);
    },
    others() {
      const cards = Object.keys(ledgerOf(document)).filter((id) => id !== card && game.messages.has(id));
      return Object.fromEntries(cards.map((id) => [id, receiptsOn(document, id)]));
    },
    ...(actor?.type === "character" && { grit: pointsIn(actor, "grit") }),
  };
}

async function create(document: Stored, thing: Presence, card: string): Promise<void> {
  const isStatus = "status" in thing;
  const data = isStatus ? (await ActiveEffect.implementation.fromStatusEffect(thing.status)).toObject() : thing.data;
  const flags = { [SYSTEM]: { card, ...(isStatus && thing.timer && { timer: thing.timer }) } };
  const marked = foundry.utils.mergeObject(structuredClone(data), { flags }) as object;
  await document.createEmbeddedDocuments(isStatus ? "ActiveEffect" : thing.embed, [marked], { keepId: true });
}

/** Makes and removes statuses, effects and items. Safe to repeat, and done before the receipt that records it. */
export async function placeThings(document: Stored, { presences }: Settlement, card: string): Promise<void> {
  const actor = asActor(document);
  if (!actor) return;
  for (const thing of presences.values()) {
    const holder = holderOf(actor, thing);
    if (thing.present && !holder) await create(document, thing, card);
    if (!thing.present && holder?.id) await document.deleteEmbeddedDocuments(holder.documentName, [holder.id]);
  }
}

/** The one update that holds a settlement's values and its receipts. It also clears receipts of deleted cards. */
export function updateFor(document: Stored, settlement: Settlement, card: string): Record<string, unknown> {
  const { fields, receipts, others } = settlement;
  const ledger = flagPath("ledger");
  // An unlinked token cannot delete what it inherits from its base actor.
  const stale = Object.keys(ledgerOf(document)).filter(
    (id) => id !== card && !game.messages.has(id) && !asActor(document)?.isToken,
  );
  const written = Object.entries({ ...others, [card]: receipts }).map(
    ([id, list]) => [`${ledger}.${id}`, list] as const,
  );
  return Object.fromEntries([...fields, ...written, ...stale.map((id) => deletion(ledger, id))]);
}

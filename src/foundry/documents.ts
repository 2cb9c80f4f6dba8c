import type { EmbeddedData } from "../rules/ledger.ts";
import { SYSTEM } from "./system.ts";

export type AnyActor = Actor.Known;
export type Character = Actor.OfType<"character">;
export type AnyItem = Item.Known;
export type ItemType = "weapon" | "armor" | "spell" | "gear";

/** Any document, for code that works by UUID and dotted path, which Foundry's types cannot follow. */
export interface Stored {
  id: string;
  uuid: string;
  name: string;
  documentName: string;
  isOwner: boolean;
  parent: Stored | null;
  flags: Record<string, Record<string, unknown> | undefined>;
  _source: object;
  update(data: object): Promise<unknown>;
  testUserPermission(user: User.Implementation, level: "OWNER"): boolean;
  createEmbeddedDocuments(type: string, data: object[], options?: object): Promise<unknown>;
  updateEmbeddedDocuments(type: string, data: object[]): Promise<unknown>;
  deleteEmbeddedDocuments(type: string, ids: string[]): Promise<unknown>;
}

export const stored = (document: object): Stored => document as Stored;

/** A world document, or null if it is gone. */
export function find(uuid: string): Stored | null {
  if (!uuid || uuid.startsWith("Compendium.")) return null;
  try {
    return (fromUuidSync as (uuid: string) => Stored | null)(uuid) ?? null;
  } catch {
    // The UUID of an unlinked token's actor throws once the token is linked.
    return null;
  }
}

export function findActor(uuid: string): AnyActor | null {
  const document = find(uuid);
  return document?.documentName === "Actor" ? (document as unknown as AnyActor) : null;
}

/** A document from the world or a pack, or null if it is gone or of another kind. */
export async function load<T>(uuid: string, documentName: string): Promise<T | null> {
  const document = await (fromUuid as (uuid: string) => Promise<Stored | null>)(uuid).catch(() => null);
  return document?.documentName === documentName ? (document as T) : null;
}

export const flagOf = <T>(document: object, key: string): T | undefined =>
  stored(document).flags[SYSTEM]?.[key] as T | undefined;
export const flagPath = (key: string): string => `flags.${SYSTEM}.${key}`;

export const snapshot = (document: { toObject(): object }): EmbeddedData => document.toObject() as EmbeddedData;

/** An actor's items of one type, in the order of the sheet. */
export function itemsOf<T extends ItemType>(actor: AnyActor, type: T): Item.OfType<T>[] {
  const items = actor.items.filter((item) => item.type === type);
  return items.sort((a, b) => a.sort - b.sort) as unknown as Item.OfType<T>[];
}

/** Who a card is about. The name outlives the actor, and is the token's, which may hide what a foe really is. */
export interface Who {
  uuid: string;
  name: string;
}

export function who(actor: AnyActor): Who {
  const token = actor.type === "npc" ? tokenOf(actor) : actor.token;
  return { uuid: actor.uuid, name: token?.name ?? actor.name };
}

/** A sidebar actor that unlinked tokens copy. Harm done to it would be done to them all. */
export const isTemplate = ({ isToken, id }: AnyActor): boolean =>
  !isToken && game.scenes.some(({ tokens }) => tokens.some(({ actorId, actorLink }) => !actorLink && actorId === id));

function actorsOf(tokens: Iterable<{ actor: unknown }>): AnyActor[] {
  return [...new Set([...tokens].flatMap(({ actor }) => (actor ? [actor as AnyActor] : [])))];
}

export const targeted = (): AnyActor[] => actorsOf(game.user.targets);
export const selected = (): AnyActor[] => actorsOf(canvas?.tokens?.controlled ?? []);

/** Whom a button on a card is aimed at. A GM with no targets means the selected tokens. */
export const aimedAt = (): AnyActor[] => (game.user.targets.size || !game.user.isGM ? targeted() : selected());

/** An actor's own token: an unlinked one wherever it is, or else a linked one in the scene on view. */
export const tokenOf = (actor: AnyActor): TokenDocument.Implementation | undefined =>
  actor.token ?? actor.getActiveTokens(true, true)[0];

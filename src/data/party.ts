import type { AnyActor, Character } from "../foundry/documents.ts";
import { ATTRIBUTES, type Attribute } from "../rules/terms.ts";

export const isCharacter = (actor: { type: string } | null | undefined): actor is Character =>
  actor?.type === "character";

/** Every character in the world, by name. */
export const characters = (): Character[] =>
  (game.actors.contents as AnyActor[]).filter(isCharacter).sort((a, b) => a.name.localeCompare(b.name));

/** The living characters whom players own or, in a world where the GM runs them all, every living one. */
export function party(): Character[] {
  const living = characters().filter(({ statuses }) => !statuses.has("dead"));
  const played = living.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return played.length ? played : living;
}

export type Burns = { attribute: Attribute; count: number }[];

/** This game session's Burns, for each attribute that has any. */
export const burnsOf = ({ system }: Character): Burns =>
  ATTRIBUTES.map((attribute) => ({ attribute, count: system.attributes[attribute].burns })).filter(
    ({ count }) => count,
  );

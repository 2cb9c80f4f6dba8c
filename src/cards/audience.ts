import { stored } from "../foundry/documents.ts";
import type { Mode } from "../foundry/versions.ts";
import { asksOf, changesOf } from "./kinds.ts";
import type { Card } from "./types.ts";

/** Only its author can revise a message, so a public roll that the GM makes for a character goes in its player's name. */
export function authorFor({ actor }: Card, mode: Mode): string {
  if (!game.user.isGM || mode !== "public" || actor?.type !== "character") return game.user.id ?? "";
  const players = game.users.filter(
    (user) => user.active && !user.isGM && stored(actor).testUserPermission(user, "OWNER"),
  );
  return (players.find(({ character }) => character === actor) ?? players[0])?.id ?? game.user.id ?? "";
}

function concernsTheGm(card: Card): boolean {
  const foreign = (uuid: string) => !uuid.startsWith(card.actorUuid);
  return (
    changesOf(card).some(({ uuid, harm }) => harm || foreign(uuid)) || asksOf(card).some(({ who }) => foreign(who.uuid))
  );
}

/** Who hears a whispered card. A player's roll for themselves takes in the GM once it does harm or involves another. */
export function listeners(card: Card, whisper: string[]): string[] {
  const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id ?? "");
  const unheard = whisper.length > 0 && !gms.some((id) => whisper.includes(id));
  return unheard && concernsTheGm(card) ? [...whisper, ...gms] : whisper;
}

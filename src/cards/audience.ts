import { stored } from "../foundry/documents.ts";
import type { Mode } from "../foundry/versions.ts";
import { asksOf, changesOf, kindOf } from "./kinds.ts";
import { awake } from "./query.ts";
import type { Card, Part } from "./types.ts";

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
  const needsGm = (part: Part) =>
    ("secret" in part && part.secret) ||
    kindOf(part)
      .offers?.(part, card)
      .some(({ gmOnly }) => gmOnly);
  return (
    awake(card).some(needsGm) ||
    changesOf(card).some(({ uuid, harm }) => harm || foreign(uuid)) ||
    asksOf(card).some(({ who }) => foreign(who.uuid))
  );
}

/** Who hears a whispered card. A player's roll for themselves takes in the GM once it does harm, involves another or needs a ruling. */
export function listeners(card: Card, whisper: string[]): string[] {
  const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id ?? "");
  const unheard = whisper.length > 0 && !gms.some((id) => whisper.includes(id));
  return unheard && concernsTheGm(card) ? [...whisper, ...gms] : whisper;
}

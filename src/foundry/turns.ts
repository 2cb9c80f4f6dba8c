import { stored } from "./documents.ts";

export type Fight = Combat.Implementation;

export const placedIn = ({ combatants }: Fight): Combatant.Implementation[] =>
  combatants.filter(({ initiative }) => initiative !== null);

export const firstTurn = ({ settings, turns }: Fight): number =>
  Math.max(0, settings.skipDefeated ? turns.findIndex(({ isDefeated }) => !isDefeated) : 0);

export async function restartTurns(combat: Fight): Promise<void> {
  const turn = firstTurn(combat);
  if (combat.round > 0 && combat.turn !== turn) await combat.update({ turn });
}

/** Foundry keeps the same combatant active when places change, but a round that nobody has begun starts at the top. */
export async function changePlaces(combat: Fight, updates: object[]): Promise<void> {
  const placed = placedIn(combat);
  const places = () => placed.map(({ initiative }) => initiative).join();
  const [before, atTop] = [places(), combat.turn === firstTurn(combat)];
  await stored(combat).updateEmbeddedDocuments("Combatant", updates);
  if (game.user.isGM && atTop && places() !== before) await restartTurns(combat);
}

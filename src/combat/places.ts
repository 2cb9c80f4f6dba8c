import type { InitiativePart, Placing } from "../cards/parts/initiative.ts";
import { pointsIn } from "../data/actors.ts";
import type { Cup } from "../dice/cup.ts";
import { stored, type AnyActor } from "../foundry/documents.ts";
import { changePlaces, placedIn, type Fight } from "../foundry/turns.ts";
import {
  cardInitiative,
  cardOf,
  deal,
  playersGoFirst,
  playersLead,
  sideInitiative,
  type InitiativeKind,
} from "../rules/initiative.ts";
import { sidesWithPlayers } from "./side.ts";

type Fighter = Combatant.Implementation;

export function placingOf(combatant: Fighter, initiative: number, face: number | null = null): Placing {
  const who = { uuid: combatant.actor?.uuid ?? "", name: combatant.name ?? "" };
  return { id: combatant.id ?? "", who, hidden: combatant.hidden, initiative, face };
}

function seatOf(combatant: Fighter): number {
  const actor = combatant.actor as AnyActor | null;
  return (actor?.type === "character" && actor.system.seat) || Infinity;
}

/** The players' side in seat order. Anyone without a seat yet comes last, by name. */
export const seated = (combat: Fight): Fighter[] =>
  combat.combatants
    .filter(sidesWithPlayers)
    .sort((a, b) => seatOf(a) - seatOf(b) || (a.name ?? "").localeCompare(b.name ?? "", "en"));

function sidePlacings(combat: Fight, playersFirst: boolean): Placing[] {
  const seats = new Map(seated(combat).map((combatant, seat) => [combatant, seat]));
  return combat.combatants.map((combatant) =>
    placingOf(combatant, sideInitiative(playersFirst, seats.get(combatant) ?? null)),
  );
}

/** Puts latecomers on their side, if the side die has been rolled. False if not. A late player has all take their seats. */
export async function joinSides(combat: Fight, reseat = false): Promise<boolean> {
  const placed = placedIn(combat);
  if (!placed.length) return false;
  const playersFirst = playersLead(
    placed.map((each) => ({ initiative: each.initiative ?? 0, player: sidesWithPlayers(each) })),
  );
  const seating = reseat || seated(combat).some(({ initiative }) => initiative === null);
  const moves = sidePlacings(combat, playersFirst).filter(({ id }) => {
    const combatant = combat.combatants.get(id);
    return combatant && (combatant.initiative === null || (seating && sidesWithPlayers(combatant)));
  });
  await changePlaces(
    combat,
    moves.map(({ id, initiative }) => ({ _id: id, initiative })),
  );
  return true;
}

/** Rolls or deals places for some combatants. Side initiative always places everyone. */
export async function drawPlaces(
  combat: Fight,
  combatants: Fighter[],
  method: InitiativeKind,
  cup: Cup,
): Promise<InitiativePart> {
  const part: InitiativePart = {
    kind: "initiative",
    method,
    combat: combat.uuid,
    round: combat.round,
    face: null,
    placings: [],
    change: null,
  };
  if (method === "sides") {
    const face = await cup.total("1d6");
    return { ...part, face, placings: sidePlacings(combat, playersGoFirst(face)) };
  }
  if (method === "cards") {
    const holders = placedIn(combat).filter((other) => !combatants.includes(other));
    const cards = deal(
      combatants.length,
      holders.map(({ initiative }) => cardOf(initiative ?? 0)),
      CONFIG.Dice.randomUniform,
    );
    return {
      ...part,
      placings: combatants.map((each, index) =>
        placingOf(each, cardInitiative(cards[index] ?? 0, sidesWithPlayers(each))),
      ),
    };
  }
  const inView = combatants.filter(({ hidden }) => !hidden);
  const faces = inView.length ? await cup.faces(`${inView.length}d6`) : [];
  for (const combatant of combatants) {
    // A hidden foe's die would give it away.
    const face = faces[inView.indexOf(combatant)] ?? (await cup.quietly("1d6"));
    const mobility = combatant.actor ? pointsIn(combatant.actor as AnyActor, "mobility") : 0;
    part.placings.push(placingOf(combatant, face + mobility, face));
  }
  return part;
}

/** Moves a player one seat earlier. Seats are kept on the characters, so they last from fight to fight. */
export async function moveSeatUp(combat: Fight, id: string): Promise<void> {
  const order = seated(combat);
  const index = order.findIndex((combatant) => combatant.id === id);
  if (index < 1) return;
  order.splice(index - 1, 0, ...order.splice(index, 1));
  for (const [seat, { actor }] of order.entries()) {
    if (actor?.type === "character") await stored(actor).update({ "system.seat": seat + 1 });
  }
  await joinSides(combat, true);
}

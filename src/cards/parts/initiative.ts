import { die } from "../../dice/show.ts";
import { find, findActor, type Who } from "../../foundry/documents.ts";
import { t } from "../../foundry/text.ts";
import { firstTurn } from "../../foundry/turns.ts";
import { cardName, cardOf, COLOR_JOKER, playersGoFirst, type InitiativeKind } from "../../rules/initiative.ts";
import { luckChange } from "../luck.ts";
import { luckOf } from "../query.ts";
import type { Ask, PartKind } from "../types.ts";

export interface Placing {
  /** The combatant's id. */
  id: string;
  who: Who;
  hidden: boolean;
  initiative: number;
  /** The die behind an individual initiative. */
  face: number | null;
}

export interface InitiativePart {
  kind: "initiative";
  method: InitiativeKind;
  /** The UUID of the combat. */
  combat: string;
  round: number;
  /** The one die of side initiative. */
  face: number | null;
  placings: Placing[];
  /** A second thought about another card's result. */
  change: "luck" | "joker" | null;
}

declare module "../types.ts" {
  interface Parts {
    initiative: InitiativePart;
  }
}

export function cardLabel(initiative: number): string {
  const card = cardOf(initiative);
  return cardName(card) ?? t(card === COLOR_JOKER ? "BB.initiative.colorJoker" : "BB.initiative.plainJoker");
}

const sideVerdict = (face: number) =>
  t(playersGoFirst(face) ? "BB.initiative.playersFirst" : "BB.initiative.foesFirst");

export default {
  template: "cards/initiative",

  view({ method, face, placings, change }) {
    const notes = change === "luck" ? [t("BB.initiative.luckSpent")] : [];
    if (face) return { dice: [die(face)], verdict: sideVerdict(face), notes };
    const shown = placings
      .filter(({ hidden }) => game.user.isGM || !hidden)
      .toSorted((a, b) => b.initiative - a.initiative);
    const rows = shown.map(({ who, face, initiative }) => ({
      name: who.name,
      dice: face ? [die(face)] : null,
      place: method === "cards" ? cardLabel(initiative) : initiative,
    }));
    return { rows, notes };
  },

  changes: ({ combat, placings, change }, card) => [
    ...placings.map(({ id, initiative }) => ({
      uuid: `${combat}.Combatant.${id}`,
      field: "initiative",
      to: initiative,
    })),
    ...luckChange(card, change === "luck" ? -1 : 0),
  ],

  asks({ method, combat: uuid, round, face, placings, change }) {
    if (change) return [];
    const combat = find(uuid) as unknown as Combat.Implementation | null;
    // A roll made before the fight began is the first round's.
    const thisRound = !!combat && Math.max(1, combat.round) === Math.max(1, round);
    return placings.flatMap(({ id, who, initiative, hidden }): Ask[] => {
      if (method === "cards") {
        const request = { action: "placeJoker", combatant: id } as const;
        const ask = {
          slot: `joker ${id}`,
          who,
          open: thisRound,
          optional: true,
          label: t("BB.initiative.placeJoker"),
          request,
        };
        return cardOf(initiative) === COLOR_JOKER && !hidden ? [ask] : [];
      }
      const actor = findActor(who.uuid);
      if (actor?.type !== "character") return [];
      const open =
        thisRound &&
        (combat.turn ?? 0) <= firstTurn(combat) &&
        luckOf({ actor }) > 0 &&
        !(face && playersGoFirst(face));
      const luck = {
        label: t("BB.luck.reroll"),
        price: t("BB.luck.price"),
        request: { action: "rerollInitiative" },
      } as const;
      return [{ slot: face ? "luck" : `luck ${id}`, who, open, optional: true, ...luck }];
    });
  },

  summary: ({ face, placings, change }) => ({
    text: face
      ? sideVerdict(face)
      : t(change === "luck" ? "BB.initiative.rerolled" : "BB.initiative.placed", {
          place: placings[0]?.initiative ?? 0,
        }),
  }),
} satisfies PartKind<InitiativePart>;

import { wearChanges, wearOf, type Wear } from "../../data/effects.ts";
import { findActor, who, type AnyActor, type Character, type Who } from "../../foundry/documents.ts";
import { t } from "../../foundry/text.ts";
import { DYING } from "../../rules/ledger.ts";
import type { PartKind } from "../types.ts";

/** Time passing for one actor: the dying timer runs down, and timed effects wear off. */
export interface TickPart {
  kind: "tick";
  who: Who;
  /** Rounds left after this one; null for someone whose timer is not running. */
  left: number | null;
  wear: Wear[];
  /** For a combatant whom the players do not know of. */
  hidden?: boolean;
}

declare module "../types.ts" {
  interface Parts {
    tick: TickPart;
  }
}

export const isDying = (actor: AnyActor | null): actor is Character =>
  actor?.type === "character" && actor.system.hp.value === 0 && !actor.statuses.has("dead");

export const owesDeathSave = (actor: AnyActor | null): boolean => isDying(actor) && actor.system.dying === 0;

/** What one round does to an actor, if anything. */
export function roundTick(actor: AnyActor, hidden = false): TickPart[] {
  const left = isDying(actor) ? Math.max(0, actor.system.dying - 1) : null;
  const wear = wearOf(actor, ["rounds"]);
  return left === null && !wear.length ? [] : [{ kind: "tick", who: who(actor), left, wear, hidden }];
}

export default {
  template: "cards/damage",

  view({ who, left, wear, hidden }) {
    if (hidden && !game.user.isGM && !findActor(who.uuid)?.isOwner) return {};
    const notes = wear.filter(({ ends }) => ends).map(({ name }) => t("BB.card.effectEnds", { name }));
    if (left === null) return notes.length ? { name: who.name, notes } : {};
    return { name: who.name, total: t(left ? "BB.dying.left" : "BB.dying.timeUp", { left }), notes };
  },

  changes: ({ who: { uuid }, left, wear }) => [
    ...(left === null ? [] : [{ uuid, field: DYING, by: -1 }]),
    ...wearChanges(uuid, wear),
  ],

  asks({ who, left }) {
    const open = owesDeathSave(findActor(who.uuid));
    return left === 0
      ? [{ slot: `bone ${who.uuid}`, who, open, label: t("BB.dying.save"), request: { action: "deathSave" } }]
      : [];
  },
} satisfies PartKind<TickPart>;

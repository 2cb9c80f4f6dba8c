import type { Addon } from "../../cards/addon.ts";
import { castingOf } from "../../cards/casting.ts";
import { isMishapDraw } from "../../cards/parts/draw.ts";
import { poolOf, rollPool } from "../../cards/parts/pool.ts";
import { add, partOf } from "../../cards/query.ts";
import type { PartKind } from "../../cards/types.ts";
import { pointsIn } from "../../data/actors.ts";
import { preparePool } from "../../dice/pool.ts";
import type { AnyActor } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { setting } from "../../foundry/settings.ts";
import { render, t } from "../../foundry/text.ts";
import { isMishap } from "../../rules/spells.ts";

/** One of the day's casts. `rolled` is the day's allowance, if this cast was the one to roll it. */
interface SpendPart {
  kind: "daily-casts/spend";
  rolled: number;
  last: boolean;
}

/** A new day's allowance, rolled by a night's rest. */
interface MorningPart {
  kind: "daily-casts/morning";
  uuid: string;
  essence: number;
  /** Yesterday's casts. They are given back as a move, so that undoing cards on either side of the night adds up. */
  used: number;
  casts: number | null;
}

declare module "../../cards/types.ts" {
  interface Parts {
    "daily-casts/spend": SpendPart;
    "daily-casts/morning": MorningPart;
  }
}

const [USED, MAX] = ["system.casts.used", "system.casts.max"];

const spend: PartKind<SpendPart> = {
  template: "cards/note",
  view: ({ rolled }) => (rolled ? { icon: "sun", text: t("BB.dailyCasts.rolled", { casts: rolled }) } : {}),

  complete(_part, draft) {
    const [result, spell] = [poolOf(draft), partOf(draft, "spell")];
    // Another rule set may already have put its own mishap in this one's place.
    if (!result || !spell || partOf(draft, "mishap") || draft.parts.some(isMishapDraw)) return;
    if (!isMishap(result, setting("mishapTrigger"))) return;
    add(draft, {
      kind: "mishap",
      consequence: setting("mishapConsequence"),
      ones: result.ones,
      essence: spell.essence,
    });
  },

  casting: ({ last }, casting) => void (casting.lastCast = last),

  // Undo runs backwards, so this cast has been given back by the time that the allowance looks for others.
  changes: ({ rolled }, card) => [
    ...(rolled ? [{ uuid: card.actorUuid, field: MAX, to: rolled, keptWhile: USED }] : []),
    { uuid: card.actorUuid, field: USED, by: castingOf(card).cost },
  ],
};

const morning: PartKind<MorningPart> = {
  template: "cards/note",
  view: ({ casts }) => ({ icon: "sun", text: t("BB.dailyCasts.rolled", { casts: casts ?? 0 }) }),

  async complete(part, { cup }) {
    part.casts ??= part.essence ? part.essence + (await cup.quietly("1d3")) : 0;
  },

  changes: ({ uuid, used, casts }) => [
    { uuid, field: USED, by: -used },
    { uuid, field: MAX, to: casts ?? 0 },
  ],
};

const castsLeft = ({ system: { casts } }: AnyActor) => Math.max(0, casts.max - casts.used);

export default {
  parts: { "daily-casts/spend": spend, "daily-casts/morning": morning },

  async cast(draft, spell, options) {
    const { actor, cup } = draft;
    if (!actor) return null;
    const { max } = actor.system.casts;
    if (max && !castsLeft(actor)) throw new Refusal("BB.dailyCasts.noneLeft", { name: actor.name });
    const ready = await preparePool(actor, spell.name, { attribute: "essence", kind: "cast" }, options);
    if (!ready) return null;
    const pool = await rollPool(draft, actor, ready);
    const rolled = max ? 0 : pointsIn(actor, "essence") + (await cup.quietly("1d3"));
    add(draft, pool, { kind: "daily-casts/spend", rolled, last: (rolled || castsLeft(actor)) === 1 });
    return ready.mode;
  },

  rest(actor, rest): MorningPart[] {
    // Several days' rest gives back lost Essence before the morning's roll.
    const essence = rest === "days" ? actor.system.attributes.essence.value : pointsIn(actor, "essence");
    const { used } = actor.system.casts;
    return rest === "breather" ? [] : [{ kind: "daily-casts/morning", uuid: actor.uuid, essence, used, casts: null }];
  },

  async panel(actor) {
    const { max } = actor.system.casts;
    const left = castsLeft(actor);
    const pips = Array.from({ length: Math.min(max, 12) }, (_, index) => index < left);
    return { status: await render("addons/daily-casts", { max, left, pips, essence: pointsIn(actor, "essence") }) };
  },

  brief: (actor) =>
    actor.system.casts.max
      ? t("BB.dailyCasts.left", { left: castsLeft(actor), max: actor.system.casts.max })
      : t("BB.dailyCasts.unrolled"),
} satisfies Addon;

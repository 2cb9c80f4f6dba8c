import { wearChanges, wearOf, type Wear } from "../../data/effects.ts";
import type { Cup } from "../../dice/cup.ts";
import type { ReadyPool } from "../../dice/pool.ts";
import { PoolRoll } from "../../dice/rolls.ts";
import { die, poolLabel, sourceChips } from "../../dice/show.ts";
import type { AnyActor } from "../../foundry/documents.ts";
import { setting } from "../../foundry/settings.ts";
import { t } from "../../foundry/text.ts";
import type { PoolPlan, PoolSetup } from "../../rules/boosts.ts";
import type { Change } from "../../rules/ledger.ts";
import { arrangePool, resolvePool, succeeded, type PoolResult } from "../../rules/pool.ts";
import type { Attribute } from "../../rules/terms.ts";
import { luckChange, luckOffer } from "../luck.ts";
import { partOf } from "../query.ts";
import type { Card, Draft, PartKind } from "../types.ts";
import { burnOffer } from "./burn.ts";

export interface PoolPart extends PoolPlan {
  kind: "pool";
  attribute: Attribute | null;
  purpose: PoolSetup["kind"];
  forgiving: boolean;
  /** With no dice left these are two, and only the lower counts. */
  faces: number[];
  /** The faces that Luck threw away. */
  rerolled: number[] | null;
  earnsLuck: boolean;
  hasLostPoints: boolean;
  spendsHold: boolean;
  wear: Wear[];
}

declare module "../types.ts" {
  interface Parts {
    pool: PoolPart;
  }
}

const counted = ({ dice, faces }: PoolPart) => (dice ? faces : [Math.min(...faces)]);
export const resultOf = (part: PoolPart): PoolResult => resolvePool(counted(part), part);

/** The result of the card's pool, if it has one. */
export function poolOf(card: Card): PoolResult | undefined {
  const part = partOf(card, "pool");
  return part && resultOf(part);
}

async function throwPool({ dice, threshold, modifier }: PoolPlan, forgiving: boolean, cup: Cup): Promise<number[]> {
  return (await cup.throw(PoolRoll.of(dice, { threshold, modifier, forgiving }))).faces;
}

export async function rollPool({ cup }: Draft, actor: AnyActor, ready: ReadyPool): Promise<PoolPart> {
  const { attribute, kind: purpose, plan, held, mode } = ready;
  const forgiving = setting("forgiving");
  cup.blind = mode === "blind";
  return {
    ...plan,
    kind: "pool",
    attribute,
    purpose,
    forgiving,
    faces: await throwPool(plan, forgiving, cup),
    rerolled: null,
    earnsLuck: actor.type === "character",
    hasLostPoints: !!attribute && actor.system.attributes[attribute].lost > 0,
    spendsHold: held && actor.statuses.has("holding"),
    wear: attribute ? wearOf(actor, ["rolls"]) : [],
  };
}

/** The dice as the `bb-dice` partial draws them: those that decide, then each 1 beside the 6 it cancelled. */
export function poolView(part: PoolPart) {
  const { outcome } = resultOf(part);
  const { left, pairs } = arrangePool(counted(part));
  const decides = (face: number, index: number) =>
    outcome === "fumble" ? face === 1 : outcome !== "failure" && index === 0;
  const dice = left.map((face, index) =>
    die(face, decides(face, index) && outcome !== "failure" ? outcome : undefined),
  );
  if (!part.dice) dice.push(die(Math.max(...part.faces), "dropped"));
  return { outcome, dice, pairs: Array.from({ length: pairs }, () => [die(1, "cancelled"), die(6, "cancelled")]) };
}

const verdict = (part: PoolPart) => t(`BB.${part.attribute ? "outcome" : "reaction"}.${resultOf(part).outcome}`);

export default {
  template: "cards/pool",

  view(part) {
    const shown = poolView(part);
    const notes = [];
    if (part.rerolled) notes.push(t("BB.luck.spent", { faces: part.rerolled.join(" ") }));
    if (shown.outcome === "fumble" && part.earnsLuck) notes.push(t("BB.luck.earned"));
    if (shown.outcome === "critical" && part.hasLostPoints)
      notes.push(t("BB.burn.restored", { attribute: t(`BB.attribute.${part.attribute}`) }));
    return { ...shown, verdict: verdict(part), size: poolLabel(part.dice), chips: sourceChips(part), notes };
  },

  changes(part, card) {
    const { outcome } = resultOf(part);
    const uuid = card.actorUuid;
    const changes: Change[] = luckChange(
      card,
      Number(outcome === "fumble" && part.earnsLuck) - Number(!!part.rerolled),
    );
    if (outcome === "critical" && part.hasLostPoints)
      changes.push({ uuid, field: `system.attributes.${part.attribute}.lost`, by: -1 });
    if (part.spendsHold) changes.push({ uuid, status: "holding", present: false });
    return [...changes, ...wearChanges(uuid, part.wear)];
  },

  offers(part, card) {
    const { outcome } = resultOf(part);
    const reroll = async ({ cup }: Draft) => {
      part.rerolled = part.faces;
      part.faces = await throwPool(part, part.forgiving, cup);
    };
    const mayReroll = !part.rerolled && (outcome === "failure" || outcome === "success");
    const mayBurn = part.attribute === "insight" && succeeded(outcome);
    return [...(mayReroll ? luckOffer(card, reroll) : []), ...(mayBurn ? burnOffer(card, "insight") : [])];
  },

  casting(part, casting) {
    casting.rolled = succeeded(resultOf(part).outcome);
  },

  summary: (part) => ({ text: verdict(part), tone: resultOf(part).outcome }),
} satisfies PartKind<PoolPart>;

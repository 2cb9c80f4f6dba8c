import { wearChanges, wearOf, type Wear } from "../../data/effects.ts";
import type { Cup } from "../../dice/cup.ts";
import type { ReadyPool } from "../../dice/pool.ts";
import { PoolRoll } from "../../dice/rolls.ts";
import { die, poolLabel, sourceChips } from "../../dice/show.ts";
import type { AnyActor } from "../../foundry/documents.ts";
import { setting } from "../../foundry/settings.ts";
import { t } from "../../foundry/text.ts";
import type { PoolPlan, PoolSetup } from "../../rules/boosts.ts";
import { arrangePool, resolvePool, succeeded, type PoolResult, type PoolRules } from "../../rules/pool.ts";
import { rerollOffer, stakesChanges, stakesNotes, stakesOf, type Stakes } from "../luck.ts";
import { partOf } from "../query.ts";
import type { Card, Draft, PartKind } from "../types.ts";
import { burnOffer } from "./burn.ts";

export interface PoolPart extends PoolPlan, Stakes {
  kind: "pool";
  purpose: PoolSetup["kind"];
  forgiving: boolean;
  /** With no dice left these are two, and only the lower counts. */
  faces: number[];
  spendsHold: boolean;
  wear: Wear[];
}

declare module "../types.ts" {
  interface Parts {
    pool: PoolPart;
  }
}

/** What it takes to judge and draw a pool. */
export type Thrown = Pick<PoolPart, "dice" | "faces"> & PoolRules;

const counted = ({ dice, faces }: Thrown) => (dice ? faces : [Math.min(...faces)]);
export const resultOf = (part: Thrown): PoolResult => resolvePool(counted(part), part);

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
    ...stakesOf(actor, attribute),
    kind: "pool",
    purpose,
    forgiving,
    faces: await throwPool(plan, forgiving, cup),
    spendsHold: held && actor.statuses.has("holding"),
    wear: attribute ? wearOf(actor, ["rolls"]) : [],
  };
}

/** The dice as the `bb-dice` partial draws them: those that decide, then each 1 beside the 6 it cancelled. */
export function poolView(part: Thrown) {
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
    const notes = stakesNotes(part, shown.outcome);
    return { ...shown, verdict: verdict(part), size: poolLabel(part.dice), chips: sourceChips(part), notes };
  },

  changes(part, card) {
    const uuid = card.actorUuid;
    const changes = stakesChanges(part, resultOf(part).outcome, card);
    if (part.spendsHold) changes.push({ uuid, status: "holding", present: false });
    return [...changes, ...wearChanges(uuid, part.wear)];
  },

  offers(part, card) {
    const { outcome } = resultOf(part);
    const reroll = rerollOffer(part, outcome, card, (cup) => throwPool(part, part.forgiving, cup));
    const mayBurn = part.attribute === "insight" && succeeded(outcome);
    return [...reroll, ...(mayBurn ? burnOffer(card, "insight") : [])];
  },

  casting(part, casting) {
    casting.rolled = succeeded(resultOf(part).outcome);
  },

  report(part) {
    const { attribute, purpose: kind, faces, rerolled } = part;
    return { roll: { attribute, kind, faces, rerolled: !!rerolled, ...resultOf(part) } };
  },

  summary: (part) => ({ text: verdict(part), tone: resultOf(part).outcome }),
} satisfies PartKind<PoolPart>;

import { castingOf } from "../../cards/casting.ts";
import { add } from "../../cards/query.ts";
import type { TotalRoll } from "../../cards/total.ts";
import type { Card, Draft, Offer } from "../../cards/types.ts";
import { bonusTotal } from "../../dice/totals.ts";
import { who, type AnyActor } from "../../foundry/documents.ts";
import { t } from "../../foundry/text.ts";
import { drawCatastrophe } from "./catastrophe.ts";
import { drawChaos } from "./chaos.ts";
import { gainCorruption } from "./corruption.ts";
import { costsLeft, HALVES, judgeCast, TRIUMPHS, type Cost, type Half, type Triumph } from "./rules.ts";
import { stateOf, type LuckyBreak } from "./state.ts";

/** A casting roll, and what its caster chose to make of it. */
export interface RollPart extends TotalRoll {
  kind: "casting-die/roll";
  id: string;
  /** The id of the spell that the caster meant to cast. */
  spell: string;
  /** Whether any Cost was left to choose. */
  payable: boolean;
  /** The Lucky Breaks that the cast uses, and the nights of abstinence that it ends. */
  breaks: LuckyBreak[];
  nights: number;
  triumph: Triumph | null;
  cost: Cost | null;
  half: Half | null;
  /** A failure's price has been paid, in Corruption or on a table. */
  paid: boolean;
}

declare module "../../cards/types.ts" {
  interface Parts {
    "casting-die/roll": RollPart;
  }
}

export const judged = ({ faces, bonuses, payable }: RollPart) => judgeCast(faces, bonusTotal(bonuses), payable);

export function costsOpenTo(actor: AnyActor, spell: string): Cost[] {
  const { costs, exhausted } = stateOf(actor);
  return costsLeft(costs, exhausted.includes(spell));
}

type Question = "triumph" | "cost" | "half" | "failure" | "catastrophe";

/** What the caster has yet to decide. A spell that something else stopped or paid for leaves nothing to pick or pay. */
export function questionOf(part: RollPart, card: Card): Question | null {
  const { band } = judged(part);
  if (band === "failure" || band === "catastrophe") return part.paid ? null : band;
  const { works, cost: due } = castingOf(card);
  if (!works) return null;
  if (band === "triumph") return part.triumph ? null : band;
  if (part.cost) return part.cost === "halved" && !part.half ? "half" : null;
  return band === "cost" && due ? band : null;
}

const TRIUMPH_ICONS = { duration: "clock", range: "arrows-left-right", target: "user-plus", free: "gift" };
const COST_ICONS = { damage: "heart-crack", halved: "circle-half-stroke", corruption: "biohazard", exhausted: "bed" };

async function pay(part: RollPart, cost: Cost, draft: Draft): Promise<void> {
  part.cost = cost;
  if (cost === "corruption") await gainCorruption(draft, 1);
  if (cost === "damage" && draft.actor) {
    add(draft, { kind: "vitals", who: who(draft.actor), heals: false, amount: await draft.cup.total("1d4") });
  }
}

function costOffers(part: RollPart, { actor }: Card): Offer[] {
  const offers = (actor ? costsOpenTo(actor, part.spell) : []).map((cost): Offer => ({
    id: `cost-${cost}`,
    icon: COST_ICONS[cost],
    label: t(`BB.castingDie.cost.${cost}`),
    take: (draft) => pay(part, cost, draft),
  }));
  // Other cards took the last Cost while this one lay unanswered.
  const fail = () => void (part.payable = false);
  return offers.length ? offers : [{ id: "unpaid", icon: "ban", label: t("BB.castingDie.unpaid"), take: fail }];
}

function failureOffers(part: RollPart, band: "failure" | "catastrophe"): Offer[] {
  const offer = (id: string, icon: string, suffer: (draft: Draft) => Promise<void>): Offer => ({
    id,
    icon,
    label: t(`BB.castingDie.price.${band}.${id}`),
    async take(draft) {
      part.paid = true;
      await suffer(draft);
    },
  });
  const plain = band === "failure";
  return [
    offer("corruption", "biohazard", (draft) => gainCorruption(draft, plain ? 1 : 2, true)),
    offer("table", "dice-d20", (draft) => (plain ? drawChaos(draft, part.spell) : drawCatastrophe(draft))),
  ];
}

export function choiceOffers(part: RollPart, card: Card): Offer[] {
  const question = questionOf(part, card);
  switch (question) {
    case null:
      return [];
    case "triumph":
      return TRIUMPHS.map((pick) => ({
        id: `triumph-${pick}`,
        icon: TRIUMPH_ICONS[pick],
        label: t(`BB.castingDie.triumph.${pick}`),
        take: () => void (part.triumph = pick),
      }));
    case "cost":
      return costOffers(part, card);
    case "half":
      return HALVES.map((pick) => ({
        id: `half-${pick}`,
        icon: COST_ICONS.halved,
        label: t(`BB.castingDie.half.${pick}`),
        take: () => void (part.half = pick),
      }));
    default:
      return failureOffers(part, question);
  }
}

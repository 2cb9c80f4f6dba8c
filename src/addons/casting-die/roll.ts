import { castingOf } from "../../cards/casting.ts";
import { rerollOffer } from "../../cards/luck.ts";
import { totalChanges, totalReport, totalView } from "../../cards/total.ts";
import type { PartKind } from "../../cards/types.ts";
import type { Cup } from "../../dice/cup.ts";
import { die } from "../../dice/show.ts";
import { t } from "../../foundry/text.ts";
import { succeeded } from "../../rules/pool.ts";
import { drawCatastrophe } from "./catastrophe.ts";
import { choiceOffers, judged, questionOf, type RollPart } from "./choices.ts";
import { gainCorruption } from "./corruption.ts";
import { changesTo, listed, struck, type Edit } from "./state.ts";

export const throwDice = (cup: Cup, pushed: boolean): Promise<number[]> => cup.faces(pushed ? "3d6kl2" : "2d6");

const isPushed = ({ faces }: RollPart) => faces.length > 2;

function diceOf(part: RollPart) {
  const { band } = judged(part);
  if (band === "miracle" || band === "ruin") {
    return part.faces.map((face) => die(face, band === "ruin" ? "fumble" : "critical"));
  }
  const dropped = isPushed(part) ? part.faces.lastIndexOf(Math.max(...part.faces)) : -1;
  return part.faces.map((face, index) => die(face, index === dropped ? "dropped" : undefined));
}

function notesOn(part: RollPart): string[] {
  const { band, total } = judged(part);
  const { triumph, cost, half } = part;
  const triple = band === "miracle" || band === "ruin";
  return [
    isPushed(part) && t(triple ? `BB.castingDie.triple.${band}` : "BB.castingDie.pushed"),
    band === "failure" && total >= 7 && t("BB.castingDie.noCostLeft"),
    triumph && t("BB.castingDie.picked", { choice: t(`BB.castingDie.triumph.${triumph}`) }),
    cost && t("BB.castingDie.paid", { choice: t(half ? `BB.castingDie.half.${half}` : `BB.castingDie.cost.${cost}`) }),
  ].filter((note) => typeof note === "string");
}

/** A cast that is refunded leaves no trace, and each extra time that one is paid for tires like a failure. */
function traceOf(part: RollPart, times: number): Edit[] {
  const { id, spell, breaks } = part;
  if (!times) return [];
  return [
    ...listed("casts", { id, spell }),
    ...struck("breaks", ...breaks),
    { key: "failures", by: Number(!succeeded(judged(part).outcome)) + times - 1 },
  ];
}

export default {
  template: "cards/total",

  view(part, card) {
    const result = judged(part);
    const question = questionOf(part, card);
    return {
      ...totalView(part, result, notesOn(part)),
      dice: diceOf(part),
      verdict: t(`BB.castingDie.band.${result.band}`),
      question: question && t(`BB.castingDie.question.${question}`),
    };
  },

  async complete(part, draft) {
    if (judged(part).band !== "ruin" || part.paid) return;
    part.paid = true;
    await drawCatastrophe(draft);
    await gainCorruption(draft, 1, true);
  },

  changes: (part, card) => [
    ...totalChanges(part, judged(part), card),
    ...changesTo(card.actorUuid, [
      ...traceOf(part, castingOf(card).cost),
      { key: "owed", by: Number(![null, "triumph"].includes(questionOf(part, card))) },
      { key: "nights", by: -part.nights },
      ...(part.cost ? listed("costs", part.cost) : []),
      ...(part.cost === "exhausted" ? listed("exhausted", part.spell) : []),
    ]),
  ],

  offers: (part, card) => [
    ...choiceOffers(part, card),
    ...rerollOffer(part, judged(part).outcome, card, (cup) => throwDice(cup, isPushed(part))),
  ],

  casting(part, casting) {
    const { triumph, half } = part;
    casting.rolled = succeeded(judged(part).outcome);
    if (triumph === "duration") casting.duration *= 2;
    if (triumph === "range") casting.range *= 2;
    if (triumph === "target") casting.notes.push(t("BB.castingDie.extraTarget"));
    if (triumph === "free") casting.cost = 0;
    if (half === "duration") casting.duration /= 2;
    if (half === "damage") casting.notes.push(t("BB.castingDie.halfDamage"));
    if (half === "targets") casting.factors.count /= 2;
  },

  locksRoll: ({ triumph, cost, paid }) => !!(triumph ?? cost ?? paid),
  report: (part) => totalReport(part, judged(part)),
} satisfies PartKind<RollPart>;

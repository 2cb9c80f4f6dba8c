import { castingOf } from "../../cards/casting.ts";
import { rerollOffer } from "../../cards/luck.ts";
import { drawPart, isDraw } from "../../cards/parts/draw.ts";
import { add, partOf } from "../../cards/query.ts";
import { totalChanges, totalReport, totalView, type TotalRoll } from "../../cards/total.ts";
import type { Card, Draft, PartKind } from "../../cards/types.ts";
import { spellFacts } from "../../data/spell-text.ts";
import type { Cup } from "../../dice/cup.ts";
import { drawFrom } from "../../dice/draw.ts";
import { die } from "../../dice/show.ts";
import { worldTable } from "../../dice/tables.ts";
import { bonusTotal } from "../../dice/totals.ts";
import { t } from "../../foundry/text.ts";
import { succeeded } from "../../rules/pool.ts";
import { spend, type Spent } from "./pool.ts";
import { judgeDice } from "./rules.ts";

/** Its faces are those of the spell dice, then those of the hit dice. */
export interface RollPart extends TotalRoll, Spent {
  kind: "spell-dice/roll";
  target: number;
  /** What another rule set has added to the spell's level, and so to the target. */
  shift?: number;
  /** Spell dice in the pool before the cast. */
  pool: number;
  /** The table that the result calls for has been drawn on. */
  drawn: boolean;
}

declare module "../../cards/types.ts" {
  interface Parts {
    "spell-dice/roll": RollPart;
  }
}

/** Two terms of one roll, so that whoever types in real dice can tell which are which. */
export const throwDice = (cup: Cup, { dice, hitDice }: Spent): Promise<number[]> =>
  cup.faces([dice, hitDice].flatMap((number) => (number ? `${number}d6` : [])).join(" + "));

const judged = ({ faces, dice, target, shift = 0, bonuses }: RollPart) =>
  judgeDice(faces.slice(0, dice), faces.slice(dice), target + shift, bonusTotal(bonuses));

/** A cast that is refunded takes no dice, and each extra time that one is paid for takes one more. */
function spentOn(part: RollPart, card: Card): Spent {
  const times = castingOf(card).cost;
  if (!times) return { dice: 0, hitDice: 0 };
  return { dice: Math.min(part.pool, judged(part).ones + times - 1), hitDice: part.hitDice };
}

async function drawOn(key: "spell-backfire" | "spell-smash", part: RollPart, draft: Draft): Promise<void> {
  const spell = partOf(draft, "spell");
  const { level } = castingOf(draft);
  const scale = { level, ones: judged(part).ones, spellLevel: Math.max(1, spell?.level ?? 1) };
  for (const draw of await drawFrom(await worldTable(key), draft.cup, scale)) {
    // A spell that turns on its caster is not shown as cast, so its text goes with the row.
    const reversed = spell && draw.rule.reversal ? spellFacts(spell, Math.max(0, level)).description : "";
    add(draft, drawPart(draft, { ...draw, html: draw.html + reversed }, { mishap: key === "spell-backfire" }));
  }
}

export default {
  template: "cards/total",

  view(part, card) {
    const judgement = judged(part);
    const { dice, hitDice } = spentOn(part, card);
    const notes = [t("BB.spellDice.needed", { target: part.target + (part.shift ?? 0) })];
    if (dice) notes.push(t("BB.spellDice.lost", { dice, left: part.pool - dice }));
    if (hitDice) notes.push(t("BB.spellDice.hitDiceSpent", { hitDice }));
    const shown = part.faces.map((face, index) => {
      if (face === 1 && index < part.dice) return { ...die(face, "fumble"), label: t("BB.spellDice.one") };
      return die(face, face === 6 && judgement.outcome === "critical" ? "critical" : undefined);
    });
    return {
      ...totalView(part, judgement, [notes.join(" ")]),
      dice: shown.slice(0, part.dice),
      extra: shown.slice(part.dice),
      extraLabel: t("BB.spellDice.hitDice"),
      verdict: t(`BB.spellDice.result.${judgement.result}`),
    };
  },

  /** Luck rerolls neither a backfire nor a smash, but another rule set may move the target that a smash met. */
  async complete(part, draft) {
    part.shift = castingOf(draft).levelShift ?? 0;
    const { result } = judged(part);
    for (const draw of draft.parts.filter(isDraw)) if (draw.table === "spell-smash") draw.dormant = result !== "smash";
    if (part.drawn || (result !== "backfire" && result !== "smash")) return;
    part.drawn = true;
    await drawOn(result === "backfire" ? "spell-backfire" : "spell-smash", part, draft);
  },

  changes: (part, card) => [...totalChanges(part, judged(part), card), ...spend(card.actorUuid, spentOn(part, card))],

  offers: (part, card) => rerollOffer(part, judged(part).outcome, card, (cup) => throwDice(cup, part)),

  casting(part, casting) {
    const { outcome, ones } = judged({ ...part, shift: casting.levelShift ?? 0 });
    casting.rolled = succeeded(outcome);
    casting.lastCast = ones >= part.pool;
    if (outcome !== "critical") return;
    casting.duration *= 2;
    casting.factors.count *= 2;
    casting.factors.distance *= 2;
    casting.notes.push(t("BB.spellDice.doubling"));
  },

  report: (part) => totalReport(part, judged(part)),
} satisfies PartKind<RollPart>;

import { aimedAt } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { t } from "../../foundry/text.ts";
import { damageOf } from "../../rules/damage.ts";
import { add, partOf, partsOf } from "../query.ts";
import { sumInWords } from "../sum.ts";
import type { Draft, PartKind } from "../types.ts";
import { blowOf } from "./attack.ts";
import { targetPart } from "./target.ts";

/** An attack's damage while it has no target to fall on. */
export interface StrikePart {
  kind: "strike";
}

declare module "../types.ts" {
  interface Parts {
    strike: StrikePart;
  }
}

export default {
  template: "cards/damage",

  view(_part, card) {
    const [attack, blow] = [partOf(card, "attack"), blowOf(card)];
    if (!attack || !blow || partsOf(card, "target").length) return {};
    const sum = damageOf(blow);
    return {
      name: t("BB.attack.noTarget"),
      total: t("BB.sum.total", { total: sum.total }),
      words: sumInWords(sum, attack.attribute),
    };
  },

  offers(_part, card) {
    const { actor } = card;
    if (!actor || !blowOf(card) || partsOf(card, "target").length) return [];
    const take = (draft: Draft) => {
      const targets = aimedAt();
      if (!targets.length) throw new Refusal("BB.error.noTarget");
      add(draft, ...targets.map((target) => targetPart(actor, target)));
    };
    return [{ id: "aim", icon: "crosshairs", label: t("BB.attack.aim"), take }];
  },
} satisfies PartKind<StrikePart>;

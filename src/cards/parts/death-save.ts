import { die } from "../../dice/show.ts";
import { t } from "../../foundry/text.ts";
import { savedByABone } from "../../rules/character.ts";
import { DYING, HP, type Change } from "../../rules/ledger.ts";
import { luckChange, luckOffer } from "../luck.ts";
import type { PartKind } from "../types.ts";

export interface DeathSavePart {
  kind: "death-save";
  face: number;
  rerolled: number | null;
  grit: number;
  /** The new timer, once one has been needed. */
  rounds: number | null;
}

declare module "../types.ts" {
  interface Parts {
    "death-save": DeathSavePart;
  }
}

function verdictOf({ face, grit, rounds }: DeathSavePart) {
  const save = savedByABone(face, grit);
  const tone = ({ dead: "fumble", bleeding: "failure", up: face === 6 ? "critical" : "success" } as const)[save.fate];
  return { text: t(`BB.dying.${save.fate}`, { rounds: rounds ?? 0, ...save }), tone };
}

export default {
  template: "cards/pool",

  view(part) {
    const { text, tone } = verdictOf(part);
    const notes = part.rerolled ? [t("BB.luck.spent", { faces: part.rerolled })] : [];
    return { dice: [die(part.face, tone === "failure" ? undefined : tone)], outcome: tone, verdict: text, notes };
  },

  async complete(part, { cup }) {
    if (savedByABone(part.face, part.grit).fate === "bleeding") part.rounds ??= await cup.quietly("1d2");
  },

  changes({ face, grit, rounds, rerolled }, card) {
    const save = savedByABone(face, grit);
    const uuid = card.actorUuid;
    let fate: Change = { uuid, status: "dead", present: true };
    if (save.fate === "bleeding") fate = { uuid, field: DYING, to: rounds ?? 1 };
    if (save.fate === "up") fate = { uuid, field: HP, by: save.hp };
    return [fate, ...luckChange(card, rerolled ? -1 : 0)];
  },

  offers(part, card) {
    if (part.rerolled || part.face === 1 || part.face === 6) return [];
    return luckOffer(card, async ({ cup }) => {
      part.rerolled = part.face;
      part.face = await cup.total("1d6");
    });
  },

  summary: verdictOf,
} satisfies PartKind<DeathSavePart>;

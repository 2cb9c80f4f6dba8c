import { drawFrom } from "../../dice/draw.ts";
import { worldTable } from "../../dice/tables.ts";
import { t } from "../../foundry/text.ts";
import { HP } from "../../rules/ledger.ts";
import { MISHAP_CONSEQUENCES, type MishapConsequence } from "../../rules/spells.ts";
import { add, partOf } from "../query.ts";
import type { PartKind } from "../types.ts";
import { drawPart, isMishapDraw } from "./draw.ts";

export interface MishapPart {
  kind: "mishap";
  consequence: MishapConsequence;
  ones: number;
  /** Essence cannot lose more than it has. */
  essence: number;
}

declare module "../types.ts" {
  interface Parts {
    mishap: MishapPart;
  }
}

export default {
  template: "cards/note",

  view: ({ consequence, ones }) => ({ icon: "skull", tone: "fumble", text: t(`BB.mishap.${consequence}`, { ones }) }),

  async complete({ consequence, ones }, draft) {
    const drawn = draft.parts.filter(isMishapDraw);
    // A row once drawn is kept, so that swapping back and forth cannot fish for another.
    for (const part of drawn) part.dormant = consequence !== "table";
    if (consequence !== "table" || drawn.length) return;
    const draws = await drawFrom(await worldTable("spell-mishap"), draft.cup, {
      ones,
      level: partOf(draft, "spell")?.essence ?? 1,
    });
    add(draft, ...draws.map((draw) => drawPart(draft, draw, { mishap: true })));
  },

  changes({ consequence, ones, essence }, { actorUuid: uuid }) {
    if (consequence === "hp") return [{ uuid, harm: true, field: HP, by: -ones }];
    return consequence === "essence"
      ? [{ uuid, field: "system.attributes.essence.lost", by: Math.min(ones, essence) }]
      : [];
  },

  report: () => ({ mishap: [] }),

  offers: (part) =>
    MISHAP_CONSEQUENCES.filter((other) => other !== part.consequence).map((other) => ({
      id: `mishap-${other}`,
      icon: "shuffle",
      label: t(`BB.mishap.swap.${other}`, { ones: part.ones }),
      price: "",
      gmOnly: true,
      take: () => void (part.consequence = other),
    })),
} satisfies PartKind<MishapPart>;

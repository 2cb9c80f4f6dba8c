import { pointsIn } from "../../data/actors.ts";
import { spellFacts, type SpellText } from "../../data/spell-text.ts";
import { die } from "../../dice/show.ts";
import type { AnyActor, Who } from "../../foundry/documents.ts";
import { t } from "../../foundry/text.ts";
import { MOST_DICE } from "../../rules/pool.ts";
import { scaleText, type Factors } from "../../rules/spells.ts";
import { castingOf } from "../casting.ts";
import { richText } from "../rich-text.ts";
import type { PartKind } from "../types.ts";
import { burnOffer, ESSENCE_PICKS } from "./burn.ts";
import { poolOf } from "./pool.ts";

export interface SpellPart extends SpellText {
  kind: "spell";
  id: string;
  name: string;
  img: string;
  level: number | null;
  wild: boolean;
  opposed: boolean;
  /** How many d6 the spell itself rolls, and what they showed. */
  dice: string;
  faces: number[] | null;
  essence: number;
  targets: Who[];
}

declare module "../types.ts" {
  interface Parts {
    spell: SpellPart;
  }
}

export function spellPart(actor: AnyActor, spell: Item.OfType<"spell">, targets: Who[]): SpellPart {
  const { description, range, duration, level, wild, opposed, dice } = spell.system;
  const facts = { description, range, duration, level, wild, opposed, dice };
  const essence = pointsIn(actor, "essence");
  return {
    kind: "spell",
    id: spell.id ?? "",
    name: spell.name,
    img: spell.img ?? "",
    ...facts,
    faces: null,
    essence,
    targets,
  };
}

/** How many d6 the spell itself rolls at a caster level, which is as many as its text then says. */
export const ownDice = ({ dice }: SpellPart, level: number, factors?: Factors): number =>
  Math.clamp(Math.floor(Number(scaleText(dice, level, factors))) || 0, 0, MOST_DICE);

export default {
  template: "cards/spell",

  async view(part, card) {
    const casting = castingOf(card);
    if (!casting.works) return { stopped: casting.rolled };
    const { description, range, duration } = spellFacts(part, casting.level, casting);
    const dice = part.faces
      ?.slice(0, ownDice(part, casting.level, casting.factors))
      .map((face) => die(casting.face ?? face));
    return { works: true, text: await richText(description), range, duration, notes: casting.notes, dice };
  },

  async complete(part, draft) {
    const { works, level, factors } = castingOf(draft);
    // The caster level can change after the roll, and the dice already thrown stand.
    const lacking = ownDice(part, level, factors) - (part.faces?.length ?? 0);
    if (works && lacking > 0) part.faces = [...(part.faces ?? []), ...(await draft.cup.faces(`${lacking}d6`))];
  },

  asks({ opposed, targets }, card) {
    const { works, savesPass, saveBurden: burden = 0 } = castingOf(card);
    if (!works || !opposed || savesPass) return [];
    const request = { action: "check", attribute: "essence", options: { burden } } as const;
    return targets.map((who) => ({ slot: `oppose ${who.uuid}`, who, label: t("BB.cast.oppose"), request }));
  },

  offers(_part, card) {
    if (!castingOf(card).works || poolOf(card)?.outcome === "fumble") return [];
    return ESSENCE_PICKS.flatMap((pick) => burnOffer(card, "essence", { pick }));
  },

  casting({ essence }, casting) {
    casting.level += essence;
  },
} satisfies PartKind<SpellPart>;

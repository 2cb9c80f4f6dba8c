import { activeAddons, type SpellOptions } from "../cards/addon.ts";
import { spellPart } from "../cards/parts/spell.ts";
import { actAs, post } from "../cards/post.ts";
import { add } from "../cards/query.ts";
import { pointsIn } from "../data/actors.ts";
import { targeted, who, type AnyActor } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { t } from "../foundry/text.ts";
import { holderOf, mustBeStanding } from "./able.ts";

export interface CastOptions extends SpellOptions {
  /** The user's targeted tokens, if left out. */
  targets?: AnyActor[];
}

/** Casts a spell by whichever casting system the world uses. */
export async function cast(spell: Item.OfType<"spell">, options: CastOptions = {}) {
  const actor = holderOf(spell);
  const targets = (options.targets ?? targeted()).map(who);
  return actAs(actor, async (draft) => {
    mustBeStanding(actor);
    if (!pointsIn(actor, "essence")) throw new Refusal("BB.error.noEssence", { name: actor.name });
    const system = (await activeAddons()).find((addon) => addon.cast);
    if (!system?.cast) throw new Refusal("BB.error.noCastingSystem");
    const part = spellPart(actor, spell, targets);
    add(draft, { kind: "title", title: part.name, img: part.img, subtitle: t("BB.cast.subtitle") });
    const mode = await system.cast(draft, spell, options);
    if (!mode) return null;
    add(draft, part);
    return post(draft, { title: spell.name, mode });
  });
}

import { pointsIn } from "../../data/actors.ts";
import type { AnyActor } from "../../foundry/documents.ts";
import { setting } from "../../foundry/settings.ts";
import { icon } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import { DAMAGE_DICE, type Blow, type Grip } from "../../rules/damage.ts";
import { succeeded } from "../../rules/pool.ts";
import type { Size } from "../../rules/terms.ts";
import { add, partOf } from "../query.ts";
import type { Card, PartKind } from "../types.ts";
import { burned, burnOffer } from "./burn.ts";
import { poolOf } from "./pool.ts";

export interface AttackPart extends Grip {
  kind: "attack";
  /** Only a `rolled` attack has a pool. The others land by themselves: an NPC's, a counterattack, a last epic blow. */
  manner: "rolled" | "npc" | "counter" | "epic";
  weapon: { id: string; name: string; img: string; size: Size; poison: boolean; saveBurden: number };
  points: number;
  rollsDamage: boolean;
  damageRoll: number | null;
}

declare module "../types.ts" {
  interface Parts {
    attack: AttackPart;
  }
}

/** Without a weapon, an attack is made with bare hands. */
export function attackPart(
  actor: AnyActor,
  item: Item.OfType<"weapon"> | null,
  grip: Grip,
  manner: AttackPart["manner"],
): AttackPart {
  const weapon = {
    id: item?.id ?? "",
    name: item?.name ?? t("BB.attack.unarmed"),
    img: item?.img ?? icon("type-weapon"),
    size: item?.system.heft ?? "small",
    poison: item?.system.poison ?? false,
    saveBurden: item?.system.saveBurden ?? 0,
  };
  const points = pointsIn(actor, grip.attribute);
  return { kind: "attack", ...grip, manner, weapon, points, rollsDamage: setting("rolledDamage"), damageRoll: null };
}

/** The blow that the card's attack lands, or null if it missed. */
export function blowOf(card: Card): Blow | null {
  const part = partOf(card, "attack");
  const outcome = part?.manner === "rolled" ? poolOf(card)?.outcome : part?.manner === "epic" ? "critical" : "success";
  if (!part || !outcome || !succeeded(outcome)) return null;
  const { weapon, points, damageRoll: rolled } = part;
  return { size: weapon.size, points, rolled, critical: outcome === "critical", mightBurn: burned(card, "might") };
}

export default {
  template: "cards/title",

  view({ weapon, manner, attribute, ranged }) {
    const how = t(ranged ? "BB.attack.ranged" : "BB.attack.close", { attribute: t(`BB.attribute.${attribute}`) });
    return { title: weapon.name, img: weapon.img, subtitle: t(`BB.attack.manner.${manner}`, { how }) };
  },

  async complete(part, draft) {
    if (part.rollsDamage && blowOf(draft)) part.damageRoll ??= await draft.cup.total(DAMAGE_DICE[part.weapon.size]);
    if (!partOf(draft, "strike")) add(draft, { kind: "strike" });
  },

  changes: ({ manner }, { actorUuid: uuid }) => (manner === "epic" ? [{ uuid, status: "dead", present: true }] : []),

  offers({ manner, attribute }, card) {
    const mayBurn = manner === "rolled" && attribute === "might" && blowOf(card) && !card.answered;
    return mayBurn ? burnOffer(card, "might") : [];
  },

  locksRoll: ({ manner }) => manner === "counter",
} satisfies PartKind<AttackPart>;

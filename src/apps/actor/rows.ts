import { isUsable } from "../../actions/use.ts";
import { pointsIn } from "../../data/actors.ts";
import { carriedBy, readiedWeapons, soundWeapons } from "../../data/equipment.ts";
import { loadOf } from "../../data/items.ts";
import { itemsOf, type AnyActor } from "../../foundry/documents.ts";
import { setting } from "../../foundry/settings.ts";
import { icon } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import { DAMAGE_DICE, damageOf, FISTS, type Grip } from "../../rules/damage.ts";
import { factsOf, spellInBrief } from "../item/facts.ts";

const basics = ({ id, type, name, img }: Item.Implementation) => ({ id, type, name, img });

function gripView(actor: AnyActor, weapon: Item.OfType<"weapon"> | null, { attribute, ranged }: Grip) {
  const size = weapon?.system.heft ?? "small";
  const rolled = setting("rolledDamage");
  const { total } = damageOf({
    size,
    points: pointsIn(actor, attribute),
    rolled: rolled ? 0 : null,
    critical: false,
    mightBurn: false,
  });
  const damage = rolled ? t(`BB.damageDice.${DAMAGE_DICE[size]}`) + (total ? ` + ${total}` : "") : total;
  const reach = t(
    !ranged ? "BB.range.close" : weapon?.system.tags.includes("thrown") ? "BB.tag.thrown" : "BB.sheet.atRange",
  );
  return { attribute, ranged, reach, label: t(`BB.attribute.${attribute}`), damage: t("BB.sheet.damage", { damage }) };
}

/** A character's attack when they have no weapon to hand. */
export function fistsRow(actor: AnyActor) {
  if (soundWeapons(actor).length) return [];
  return [{ name: t("BB.attack.unarmed"), img: icon("attribute-might"), grips: [gripView(actor, null, FISTS)] }];
}

export function weaponRows(actor: AnyActor) {
  return readiedWeapons(actor).map((weapon) => {
    const { grips, broken, offHand, poison } = weapon.system;
    return { ...basics(weapon), broken, offHand, poison, grips: grips.map((grip) => gripView(actor, weapon, grip)) };
  });
}

const MOST_BOXES = 60;

export const slotBoxes = (slots: { value: number; max: number }): string[] =>
  Array.from({ length: Math.min(MOST_BOXES, Math.max(slots.value, slots.max)) }, (_, index) =>
    index >= slots.max ? "over" : index < slots.value ? "full" : "empty",
  );

export function inventoryRows(actor: AnyActor) {
  return carriedBy(actor).map((item) => ({
    ...basics(item),
    quantity: item.system.quantity,
    equipped: item.system.equipped,
    slots: loadOf(item),
    facts: factsOf(item).join(" · "),
    usable: item.type === "gear" && isUsable(item as Item.OfType<"gear">),
  }));
}

export function spellRows(actor: AnyActor) {
  const essence = pointsIn(actor, "essence");
  return itemsOf(actor, "spell").map((spell) => ({ ...basics(spell), ...spellInBrief(spell.system, essence) }));
}

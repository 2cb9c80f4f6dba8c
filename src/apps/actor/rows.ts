import { isUsable } from "../../actions/use.ts";
import { pointsIn } from "../../data/actors.ts";
import { readiedWeapons } from "../../data/equipment.ts";
import { isCarried, loadOf, type Carried } from "../../data/items.ts";
import { spellFacts } from "../../data/spell-text.ts";
import { itemsOf, type AnyActor } from "../../foundry/documents.ts";
import { setting } from "../../foundry/settings.ts";
import { t } from "../../foundry/text.ts";
import { DAMAGE_DICE, damageOf, type Grip } from "../../rules/damage.ts";
import { factsOf, plainText } from "../item/facts.ts";

const basics = ({ id, type, name, img }: Item.Implementation) => ({ id, type, name, img });

function gripView(actor: AnyActor, weapon: Item.OfType<"weapon">, { attribute, ranged }: Grip) {
  const size = weapon.system.heft;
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
    !ranged ? "BB.range.close" : weapon.system.tags.includes("thrown") ? "BB.tag.thrown" : "BB.sheet.atRange",
  );
  return { attribute, ranged, reach, label: t(`BB.attribute.${attribute}`), damage: t("BB.sheet.damage", { damage }) };
}

export function weaponRows(actor: AnyActor) {
  return readiedWeapons(actor).map((weapon) => {
    const { grips, broken, offHand, poison } = weapon.system;
    return { ...basics(weapon), broken, offHand, poison, grips: grips.map((grip) => gripView(actor, weapon, grip)) };
  });
}

export function inventoryRows(actor: AnyActor) {
  const items = actor.items.contents.filter(isCarried) as Carried[];
  return items
    .sort((a, b) => a.sort - b.sort)
    .map((item) => ({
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
  return itemsOf(actor, "spell").map((spell) => {
    const { description, range, duration } = spellFacts(spell.system, essence);
    const { level, wild } = spell.system;
    const facts = [level !== null && t("BB.facts.level", { level }), range, duration, wild && t("BB.field.wild")];
    return { ...basics(spell), text: plainText(description), facts: facts.filter(Boolean).join(" · ") };
  });
}

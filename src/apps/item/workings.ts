import { isCarried } from "../../data/items.ts";
import { labelled, type Field } from "../../dice/prompt.ts";
import { enrich, t } from "../../foundry/text.ts";
import { ARMOR_DICE, ARMOR_KINDS, GEAR_USES, RANGES, SIZES, WEAPON_TAGS, WIELDS } from "../../rules/terms.ts";
import { effectRows } from "../effects.ts";

export { runEffectCommand as runCommand } from "../effects.ts";

/** The controls of each type of item, all bound to stored values. */
function fieldsOf(item: Item.Known): Field[] {
  const field = (path: string, type: Field["type"], more: Partial<Field> = {}): Field => ({
    name: `system.${path}`,
    label: t(`BB.field.${path.replace(".", "_")}`),
    value: foundry.utils.getProperty(item.system._source, path) as Field["value"],
    type,
    ...more,
  });
  const number = (path: string, min = 0) => field(path, "number", { min });
  const tick = (path: string) => field(path, "checkbox");
  const choice = (path: string, ids: readonly string[], keys: string) =>
    field(path, "select", { choices: labelled(ids, (id) => t(keys + id)) });

  if (item.type === "spell") {
    return [
      field("range", "text", { placeholder: t("BB.cast.defaultRange") }),
      field("duration", "text", { placeholder: t("BB.cast.defaultDuration") }),
      field("level", "number", { min: 0, placeholder: "–" }),
      field("dice", "text", { placeholder: "–" }),
      tick("wild"),
      tick("opposed"),
    ];
  }
  const carried = [
    field("price", "number", { min: 0, step: "any" }),
    number("quantity"),
    number("slots"),
    number("bundle", 1),
  ];
  const quality = () => [number("quality.value"), number("quality.max")];
  if (item.type === "weapon") {
    const use = [choice("size", SIZES, "BB.size."), choice("wield", WIELDS, "BB.wield."), number("saveBurden")];
    return [...carried, ...quality(), ...use, tick("equipped"), tick("offHand"), tick("poison")];
  }
  if (item.type === "armor") {
    const die = field("die", "select", { choices: labelled(ARMOR_DICE, (faces) => (faces ? `d${faces}` : "–")) });
    return [
      ...carried,
      ...quality(),
      choice("kind", ARMOR_KINDS, "BB.armorKind."),
      die,
      tick("equipped"),
      tick("heavy"),
    ];
  }
  return [...carried, choice("use", GEAR_USES, "BB.gearUse."), tick("equipped")];
}

function weaponTicks({ system }: Item.OfType<"weapon">) {
  return {
    ranges: RANGES.map((id) => ({ id, label: t(`BB.range.${id}`), on: system.ranges[id] })),
    tags: WEAPON_TAGS.map((id) => ({ id, label: t(`BB.tag.${id}`), on: system.tags.includes(id) })),
  };
}

export const textOf = (item: Item.Known): string => item.system.description;

export async function contextOf(item: Item.Known): Promise<object> {
  if (item.limited) return { item, limited: true };
  const fields = fieldsOf(item);
  return {
    item,
    kind: t(`TYPES.Item.${item.type}`),
    inputs: fields.filter(({ type }) => type !== "checkbox"),
    ticks: fields.filter(({ type }) => type === "checkbox"),
    ...(item.type === "weapon" && weaponTicks(item)),
    text: textOf(item),
    description: await enrich(textOf(item), item),
    carried: isCarried(item),
    effects: effectRows(item.effects, item),
  };
}

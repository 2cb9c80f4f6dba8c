import { z } from "zod";
import { ARMOR_DICE, ARMOR_KINDS, GEAR_USES, RANGES, SIZES, WEAPON_TAGS, WIELDS } from "../../src/rules/terms.ts";
import { idOf, type PackDocument, paragraphs } from "./documents.ts";
import { count, icon, text } from "./source.ts";

const PRICE_NOTE = "The price is this system’s own, not the game’s.";

const named = { name: text, icon, description: text };
const carried = {
  ...named,
  price: z.number().min(0),
  slots: count.default(1),
  quantity: z.int().min(1).default(1),
  bundle: z.int().min(1).default(1),
};

export const spellSource = z.strictObject({
  ...named,
  roll: z.int().min(1).optional(),
  level: count.nullable().default(null),
  range: text.default(""),
  duration: text.default(""),
  wild: z.boolean().default(false),
  opposed: z.boolean().default(false),
  dice: text.default(""),
});
export type SpellSource = z.output<typeof spellSource>;

export const weaponSource = z.strictObject({
  ...carried,
  slots: count.optional(),
  size: z.enum(SIZES),
  ranges: z.array(z.enum(RANGES)).min(1).default(["close"]),
  wield: z.enum(WIELDS).default("byRange"),
  tags: z.array(z.enum(WEAPON_TAGS)).default([]),
  quality: count.default(3),
  poison: z.boolean().default(false),
  saveBurden: count.default(0),
});
type WeaponSource = z.output<typeof weaponSource>;

export const armorSource = z.strictObject({
  ...carried,
  kind: z.enum(ARMOR_KINDS).default("body"),
  die: z.literal(ARMOR_DICE).default(0),
  quality: count,
  heavy: z.boolean().default(false),
});

export const gearSource = z.strictObject({ ...carried, use: z.enum(GEAR_USES).default("none") });

function item<Source extends { name: string; icon: string; description: string }>(
  pack: string,
  type: string,
  { name, icon, description, ...system }: Source,
): PackDocument {
  return { _id: idOf(pack, name), name, type, img: icon, system: { description: paragraphs(description), ...system } };
}

export const full = (max: number) => ({ value: max, max });

export const spellDocument = ({ roll: _roll, ...spell }: SpellSource) => item("spells", "spell", spell);

export const weaponDocument = (weapon: WeaponSource, { pack = "weapons", equipped = false } = {}) =>
  item(pack, "weapon", {
    ...weapon,
    slots: weapon.slots ?? SIZES.indexOf(weapon.size) + 1,
    ranges: Object.fromEntries(RANGES.map((range) => [range, weapon.ranges.includes(range)])),
    quality: full(weapon.quality),
    offHand: false,
    equipped,
  });

export const armorDocument = (armor: z.output<typeof armorSource>) =>
  item("armor", "armor", { ...armor, quality: full(armor.quality), equipped: false });

export const gearDocument = (gear: z.output<typeof gearSource>) =>
  item("gear", "gear", { ...gear, description: `${gear.description}\n${PRICE_NOTE}`, equipped: false });

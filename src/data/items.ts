import { slotsTaken } from "../rules/character.ts";
import { gripsOf, type Grip } from "../rules/damage.ts";
import { ARMOR_KINDS, GEAR_USES, SIZES, WIELDS, type GearUse, type Size } from "../rules/terms.ts";
import { amount, flag, html, meter, oneOf, text, whole } from "./fields.ts";
import { Model } from "./model.ts";

const fields = foundry.data.fields;

const carried = () => ({
  description: html(),
  price: amount(),
  slots: whole(1),
  quantity: whole(1),
  bundle: whole(1, 1),
  equipped: flag(),
});

const weapon = () => ({
  ...carried(),
  size: text("small"),
  ranges: new fields.SchemaField({ close: flag(true), mid: flag(), far: flag() }),
  wield: text("byRange"),
  tags: new fields.ArrayField(text()),
  quality: meter(3),
  offHand: flag(),
  poison: flag(),
  saveBurden: whole(),
});

const armor = () => ({ ...carried(), kind: text("body"), die: whole(2), quality: meter(3), heavy: flag() });

const gear = () => ({ ...carried(), use: text("none") });

const spell = () => ({
  description: html(),
  level: new fields.NumberField({ required: true, nullable: true, integer: true, min: 0, initial: null }),
  range: text(),
  duration: text(),
  wild: flag(),
  opposed: flag(),
  dice: text(),
});

export class WeaponData extends Model<ReturnType<typeof weapon>, Item.Implementation> {
  static override defineSchema = weapon;

  get heft(): Size {
    return oneOf(SIZES, this.size);
  }

  get grips(): Grip[] {
    return gripsOf({ ranges: this.ranges, wield: oneOf(WIELDS, this.wield) });
  }

  get broken(): boolean {
    return this.quality.value === 0;
  }
}

export class ArmorData extends Model<ReturnType<typeof armor>, Item.Implementation> {
  static override defineSchema = armor;

  get isShield(): boolean {
    return oneOf(ARMOR_KINDS, this.kind) === "shield";
  }

  get broken(): boolean {
    return this.quality.value === 0;
  }
}

export class GearData extends Model<ReturnType<typeof gear>, Item.Implementation> {
  static override defineSchema = gear;

  get purpose(): GearUse {
    return oneOf(GEAR_USES, this.use);
  }
}

export class SpellData extends Model<ReturnType<typeof spell>, Item.Implementation> {
  static override defineSchema = spell;
}

export type Carried = Item.OfType<"weapon" | "armor" | "gear">;

export const isCarried = (item: { type: string }): item is Carried => item.type !== "spell" && item.type !== "base";
export const loadOf = (item: { type: string }): number => (isCarried(item) ? slotsTaken(item.system) : 0);

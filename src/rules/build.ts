import { maxSlots, slotsTaken } from "./character.ts";
import type { Grip } from "./damage.ts";
import { sum } from "./pool.ts";
import { ATTRIBUTES, type Attribute } from "./terms.ts";
import { inCents, lotOf, lotPrice, type Priced } from "./trade.ts";

interface Listed<Type, System> {
  uuid: string;
  name: string;
  type: Type;
  system: System;
}

export type Weapon = Listed<"weapon", Priced & { size: string; grips: Grip[]; tags: string[] }>;
export type Armor = Listed<"armor", Priced & { kind: string; die: number; heavy: boolean }>;
export type Gear = Listed<"gear", Priced & { use: string }>;
export type Goods = Weapon | Armor | Gear;
export type Spell = Listed<"spell", object>;

export type Attributes = Record<Attribute, number>;

/** A character in the making. */
export interface Build<G extends Goods = Goods, S extends Spell = Spell> {
  name: string;
  attributes: Attributes;
  /** Rolled attributes are bound by no budget. */
  rolled: boolean;
  /** Starting money, or null until it is rolled. */
  purse: number | null;
  /** One entry for each purchase. */
  kit: G[];
  spells: S[];
}

export const ATTRIBUTE_DICE = `${ATTRIBUTES.length}d6`;
export const MONEY_DICE = "3d6";
export const MONEY_FACTOR = { fantasy: 10, modern: 100 };

/** One d6 for each attribute in order, halved and rounded up. A missing die counts as 1. */
export const attributesFrom = (faces: number[]): Attributes =>
  Object.fromEntries(ATTRIBUTES.map((key, at) => [key, Math.ceil((faces[at] ?? 1) / 2)])) as Attributes;

export const purseFrom = (faces: number[], era: keyof typeof MONEY_FACTOR): number => sum(faces) * MONEY_FACTOR[era];

export function blankBuild<G extends Goods, S extends Spell>(name = ""): Build<G, S> {
  return { name, attributes: attributesFrom([]), rolled: false, purse: null, kit: [], spells: [] };
}

/** Nothing has been rolled or spent on attributes. */
export const isUnshaped = ({ rolled, attributes }: Build): boolean =>
  !rolled && ATTRIBUTES.every((key) => attributes[key] === 1);

/** A budget too small for 1 in each attribute counts as just enough. */
export const pointsLeft = ({ attributes, rolled }: Build, budget: number): number =>
  rolled ? 0 : Math.max(ATTRIBUTES.length, Math.floor(budget)) - sum(Object.values(attributes));

/** One item on the finished sheet. */
export interface Line<G extends Goods> {
  goods: G;
  quantity: number;
  slots: number;
  equipped: boolean;
}

/** Like gear shares a line. Every weapon is readied, with the best suit of armour and one shield. */
export function linesOf<G extends Goods>(kit: G[]): Line<G>[] {
  const lines: Line<G>[] = [];
  for (const goods of kit) {
    const stack = goods.type === "gear" && lines.find((line) => line.goods.uuid === goods.uuid);
    const line = stack || { goods, quantity: 0, slots: 0, equipped: goods.type === "weapon" };
    if (!stack) lines.push(line);
    line.quantity += lotOf(goods.system);
    line.slots = slotsTaken({ slots: goods.system.slots, bundle: goods.system.bundle, quantity: line.quantity });
  }
  for (const shields of [false, true]) {
    const worth = ({ goods }: Line<Goods>) =>
      goods.type === "armor" && (goods.system.kind === "shield") === shields ? goods.system.die : -1;
    const [best] = lines.filter((line) => worth(line) >= 0).sort((a, b) => worth(b) - worth(a));
    if (best) best.equipped = true;
  }
  return lines;
}

export const moneyLeft = ({ purse, kit }: Build): number =>
  inCents((purse ?? 0) - sum(kit.map(({ system }) => lotPrice(system))));

export const slotsUsed = ({ kit }: Build): number => sum(linesOf(kit).map(({ slots }) => slots));
export const slotsLeft = (build: Build): number => maxSlots(build.attributes.might) - slotsUsed(build);

export interface Flaw {
  flaw: "pointsUnspent" | "pointsOver" | "noMoney" | "inDebt" | "noName";
  by: number;
}

/** The first thing that keeps a build from being a legal character. Too much to carry is legal, if slow. */
export function flawOf(build: Build, budget: number): Flaw | null {
  const points = pointsLeft(build, budget);
  if (points) return { flaw: points > 0 ? "pointsUnspent" : "pointsOver", by: Math.abs(points) };
  if (build.purse === null) return { flaw: "noMoney", by: 0 };
  if (moneyLeft(build) < 0) return { flaw: "inDebt", by: -moneyLeft(build) };
  return build.name.trim() ? null : { flaw: "noName", by: 0 };
}

/** The entry that a die picks, counting from 1, or the next one round that is not `taken`. */
export function rolledEntry<T>(entries: T[], face: number, taken: (entry: T) => boolean): T | undefined {
  return [...entries.slice(face - 1), ...entries.slice(0, face - 1)].find((entry) => !taken(entry));
}

import { itemsOf, type AnyActor } from "../foundry/documents.ts";
import type { GearUse } from "../rules/terms.ts";
import { isCarried, type Carried } from "./items.ts";

/** An actor's weapons, armour and gear, in the order of the sheet. */
export const carriedBy = (actor: AnyActor): Carried[] =>
  (actor.items.contents.filter(isCarried) as Carried[]).sort((a, b) => a.sort - b.sort);

const inUse = ({ system }: { system: { equipped: boolean; quantity: number } }) =>
  system.equipped && system.quantity > 0;

/** Only one suit counts: the best of those worn. */
export function wornArmor(actor: AnyActor): Item.OfType<"armor"> | undefined {
  const worth = ({ system }: Item.OfType<"armor">) => (system.broken ? 0 : system.die);
  const suits = itemsOf(actor, "armor").filter((item) => inUse(item) && !item.system.isShield);
  return suits.sort((a, b) => worth(b) - worth(a))[0];
}

export const heldShield = (actor: AnyActor): Item.OfType<"armor"> | undefined =>
  itemsOf(actor, "armor").find((item) => inUse(item) && item.system.isShield && !item.system.broken);

/** An NPC's attacks are always at hand. */
export const readiedWeapons = (actor: AnyActor): Item.OfType<"weapon">[] =>
  itemsOf(actor, "weapon").filter((item) => actor.type === "npc" || inUse(item));

/** With none of these, an actor fights with bare hands. */
export const soundWeapons = (actor: AnyActor): Item.OfType<"weapon">[] =>
  readiedWeapons(actor).filter(({ system }) => !system.broken);

export const gearFor = (actor: AnyActor, use: GearUse): Item.OfType<"gear"> | undefined =>
  itemsOf(actor, "gear").find(({ system }) => system.use === use && system.quantity > 0);

export function armorDie(actor: AnyActor): number {
  if (actor.type === "npc") return actor.system.armor.die;
  const suit = wornArmor(actor)?.system;
  return suit && !suit.broken ? suit.die : 0;
}

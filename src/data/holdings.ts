import { load, snapshot, type AnyActor } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import type { EmbeddedData } from "../rules/ledger.ts";
import { isCarried } from "./items.ts";

interface Described {
  uuid: string;
  name: string;
  type: string;
  system: object;
}

const LIKENESS = ["description", "price", "slots", "bundle", "use"];

/** The actor's own copy of a spell, or its stack of a piece of gear. Weapons and armour wear, so each stands alone. */
export function ownCopy(actor: AnyActor, { uuid, name, type, system }: Described): Item.Known | undefined {
  if (type !== "spell" && type !== "gear") return undefined;
  const alike = (own: object) => LIKENESS.every((key) => Reflect.get(own, key) === Reflect.get(system, key));
  // A spell is still known after its owner has written in its margin.
  const learnedFrom = (own: Item.Implementation) => type === "spell" && own._stats.compendiumSource === uuid;
  const isCopy = (own: Item.Implementation) =>
    own.name === name && own.type === type && (learnedFrom(own) || alike(own.system));
  return actor.items.find(isCopy) as Item.Known | undefined;
}

export function mustNotKnow(actor: AnyActor, item: Described): void {
  if (item.type === "spell" && ownCopy(actor, item))
    throw new Refusal("BB.error.alreadyKnown", { name: actor.name, spell: item.name });
}

/** Gear has no quality. */
export const qualityOf = ({ system }: { system: object }) =>
  (system as { quality?: { value: number; max: number } }).quality;

/** The place after an actor's last item. */
export const nextSort = (actor: AnyActor): number =>
  Math.max(0, ...actor.items.map(({ sort }) => sort)) + CONST.SORT_INTEGER_DENSITY;

/** An item's data as it arrives on an actor by hand: under a new id, at the end of the list, and not equipped. */
export function copyFor(actor: AnyActor, item: Item.Implementation, changes: object = {}): EmbeddedData {
  const system = isCarried(item) ? { equipped: false, ...changes } : changes;
  const fresh = { _id: foundry.utils.randomID(), sort: nextSort(actor), system };
  return foundry.utils.mergeObject(snapshot(item), fresh) as EmbeddedData;
}

/** An item of the catalogue, as it is now. */
export async function listedItem<T = Item.Known>(uuid: string): Promise<T> {
  const item = await load<T>(uuid, "Item");
  if (!item) throw new Refusal("BB.error.itemGone");
  return item;
}

/** The data of a new copy of a catalogue's item, for an actor to hold. */
export function copyOf(item: Item.Known, changes: object): EmbeddedData {
  const data = game.items.fromCompendium(item, { clearFolder: true }) as object;
  return foundry.utils.mergeObject(data, { _id: foundry.utils.randomID(), ...changes }) as EmbeddedData;
}

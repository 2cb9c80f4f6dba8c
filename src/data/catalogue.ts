import type { ItemType } from "../foundry/documents.ts";
import { SYSTEM } from "../foundry/system.ts";
import { t } from "../foundry/text.ts";
import { ArmorData, GearData, SpellData, WeaponData } from "./items.ts";

const MODELS = { weapon: WeaponData, armor: ArmorData, gear: GearData, spell: SpellData };
export const GOODS_TYPES = ["weapon", "armor", "gear"] as const;

/** An item on offer, from a compendium's index or the world's Items. */
export type Listing<T extends ItemType = ItemType> = {
  [Type in T]: {
    uuid: string;
    name: string;
    img: string;
    type: Type;
    system: InstanceType<(typeof MODELS)[Type]>;
    source: Source;
  };
}[T];

export type ListedGoods = Listing<(typeof GOODS_TYPES)[number]>;
export type ListedSpell = Listing<"spell">;

export interface Source {
  id: string;
  label: string;
}

interface Indexed {
  uuid: string;
  name: string;
  img?: string | null;
  type: string;
  system?: object;
}

/** The types know an index only by the fields that every document has. */
interface Pack {
  collection: string;
  documentName: string;
  title: string;
  visible: boolean;
  index: Iterable<Indexed>;
  getIndex(options: { fields: string[] }): Promise<Iterable<Indexed>>;
}

const WORLD = "world";
const FIELDS = [...new Set(Object.values(MODELS).flatMap((model) => Object.keys(model.defineSchema())))];

/** An index holds stored data as it is, so the model fills in the defaults. */
function listingOf({ uuid, name, img, type, system = {} }: Indexed, source: Source): Listing {
  const Model = MODELS[type as ItemType] as unknown as new (data: object) => object;
  const image = img || Item.implementation.getDefaultArtwork({ type, name } as Item.CreateData).img;
  return { uuid, name, img: image, type, system: new Model(structuredClone(system)), source } as Listing;
}

async function readPack(pack: Pack, type: ItemType): Promise<Listing[]> {
  if (![...pack.index].some((entry) => entry.type === type)) return [];
  const index = await pack.getIndex({ fields: FIELDS.map((field) => `system.${field}`) });
  const source = { id: pack.collection, label: pack.title };
  return [...index].filter((entry) => entry.type === type).map((entry) => listingOf(entry, source));
}

function readWorld(type: ItemType): Listing[] {
  const source = { id: WORLD, label: t("BB.catalogue.world") };
  return game.items
    .filter((item) => item.type === type && item.testUserPermission(game.user, "OBSERVER"))
    .map(({ uuid, name, img, system }) => ({ uuid, name, img, type, system, source }) as Listing);
}

/** What has been read of each pack, by type of item. */
const shelves = new WeakMap<object, Partial<Record<ItemType, Promise<Listing[]>>>>();

function shelf(pack: Pack, type: ItemType): Promise<Listing[]> {
  const read = shelves.get(pack) ?? {};
  shelves.set(pack, read);
  return (read[type] ??= readPack(pack, type).catch((error: unknown) => {
    shelves.delete(pack);
    // Deleted while it was being read, as an import that fails is.
    if (!game.packs.get(pack.collection)) return [];
    throw error;
  }));
}

/** Every item of these types that this user may see, by type and name. */
export async function catalogue<T extends ItemType>(types: readonly T[]): Promise<Listing<T>[]> {
  const packs = (game.packs.contents as unknown as Pack[]).filter(
    ({ documentName, visible }) => documentName === "Item" && visible,
  );
  const fromPacks = await Promise.all(packs.flatMap((pack) => types.map((type) => shelf(pack, type))));
  const { compare } = new Intl.Collator(game.i18n.lang);
  const order: readonly ItemType[] = types;
  const listings = [...fromPacks, ...types.map(readWorld)].flat();
  return listings.sort(
    (a, b) => order.indexOf(a.type) - order.indexOf(b.type) || compare(a.name, b.name),
  ) as Listing<T>[];
}

export const isBuiltIn = ({ source }: { source: Source }): boolean => source.id.startsWith(`${SYSTEM}.`);

/** Called whenever what the catalogue lists may have changed. */
export const catalogueWatchers = new Set<() => void>();

function itemChanged(item: Item.Implementation): void {
  if (item.parent) return;
  const pack = item.pack && game.packs.get(item.pack);
  if (pack) shelves.delete(pack);
  for (const watcher of catalogueWatchers) watcher();
}
Hooks.on("createItem", itemChanged);
Hooks.on("updateItem", itemChanged);
Hooks.on("deleteItem", itemChanged);

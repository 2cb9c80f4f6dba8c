import { receiptsOn } from "../cards/accounts.ts";
import type { CardMessage } from "../cards/message.ts";
import type { DealPart } from "../cards/parts/deal.ts";
import { actAs, post, undo } from "../cards/post.ts";
import { add } from "../cards/query.ts";
import type { Draft } from "../cards/types.ts";
import { heldShield, wornArmor } from "../data/equipment.ts";
import { copyOf, listedItem, nextSort, ownCopy, qualityOf } from "../data/holdings.ts";
import type { Carried } from "../data/items.ts";
import { find, snapshot, type Character } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { setting } from "../foundry/settings.ts";
import { t } from "../foundry/text.ts";
import { chosenMode, type Mode } from "../foundry/versions.ts";
import type { Receipt } from "../rules/ledger.ts";
import { inCents, lotOf, lotPrice, repairOf, salePrice } from "../rules/trade.ts";

/** A window shows its user what came of a deal or a roll, so its card is never blind: it goes to them and the GM. */
export const sightedMode = (): Mode => (chosenMode() === "blind" ? "gm" : chosenMode());

export const purseOf = (actor: Character): number => actor.system._source.money;

export function mustAfford(name: string, price: number, purse: number): void {
  if (price > purse) throw new Refusal("BB.deal.tooDear", { name, price, purse });
}

/** Someone else spent the same coins, or sold the same item, between this card's checks and its settling. */
function fellShort({ id, system }: CardMessage): boolean {
  const isShort = ({ change, moved }: Receipt) => ("by" in change ? inCents(Number(moved)) !== change.by : !moved);
  return system.touched.map(find).some((document) => !document || receiptsOn(document, id).some(isShort));
}

/** Posts a deal's card. A deal goes through whole or not at all. */
export async function strike(draft: Draft, item: Item.Known, terms: Omit<DealPart, "kind">, subtitle = "") {
  add(draft, { kind: "title", title: item.name, img: item.img ?? "", subtitle }, { kind: "deal", ...terms });
  const title = `${item.name}: ${t(`BB.deal.done.${terms.deal}`, { count: terms.count })}`;
  const message = await post(draft, { title, mode: sightedMode() });
  if (!fellShort(message)) return message;
  await undo(message);
  throw new Refusal("BB.deal.overtaken");
}

/** A weapon comes readied, and armour is put on unless a sound piece of its kind is already in use. */
function comesEquipped(actor: Character, item: Item.Known): boolean {
  if (item.type !== "armor") return item.type === "weapon";
  const inUse = item.system.isShield ? heldShield(actor) : wornArmor(actor);
  return !inUse || inUse.system.broken;
}

export function buy(actor: Character, uuid: string) {
  return actAs(actor, async (draft) => {
    const item = await listedItem<Carried & Item.Known>(uuid);
    const terms = { deal: "buy", count: lotOf(item.system), price: lotPrice(item.system) } as const;
    mustAfford(item.name, terms.price, purseOf(actor));
    const stack = ownCopy(actor, item);
    if (stack?.id) return strike(draft, item, { ...terms, id: stack.id });
    const system = { quantity: terms.count, equipped: comesEquipped(actor, item) };
    const data = copyOf(item, { sort: nextSort(actor), system });
    const quality = qualityOf(item)?.value ?? 0;
    return strike(draft, item, { ...terms, id: data._id, data, quality });
  });
}

function held(actor: Character, id: string) {
  const item = actor.items.get(id);
  if (!item) throw new Refusal("BB.error.itemGone");
  return item as Carried & Item.Known;
}

/** Sells one unit, or all of them. */
export function sell(actor: Character, id: string, all: boolean) {
  return actAs(actor, async (draft) => {
    const item = held(actor, id);
    const { quantity, price } = item.system;
    if (!quantity) throw new Refusal("BB.error.noneLeft", { name: item.name });
    const count = all ? quantity : 1;
    const last = count === quantity && { data: snapshot(item) };
    return strike(draft, item, { deal: "sell", id, count, price: salePrice(price, count), ...last });
  });
}

export function repairFor(actor: Character, item: Carried) {
  const quality = qualityOf(item) ?? { value: 0, max: 0 };
  const terms = repairOf(quality, setting("repairPrice"), purseOf(actor));
  return { ...terms, quality: quality.value + terms.points };
}

export function repair(actor: Character, id: string) {
  return actAs(actor, async (draft) => {
    const item = held(actor, id);
    const { points, price, quality } = repairFor(actor, item);
    if (!points) throw new Refusal("BB.deal.sound", { name: item.name });
    mustAfford(t("BB.deal.repairOf", { name: item.name }), price, purseOf(actor));
    return strike(draft, item, { deal: "repair", id, count: points, price, quality });
  });
}

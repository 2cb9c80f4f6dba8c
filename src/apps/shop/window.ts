import { buy, purseOf, repair, repairFor, sell } from "../../actions/trade.ts";
import { GOODS_TYPES, type ListedGoods } from "../../data/catalogue.ts";
import { carriedBy } from "../../data/equipment.ts";
import { ownCopy, qualityOf } from "../../data/holdings.ts";
import { loadOf, type Carried } from "../../data/items.ts";
import type { Character } from "../../foundry/documents.ts";
import { salePrice } from "../../rules/trade.ts";
import { slotBoxes } from "../actor/rows.ts";
import { Finder } from "../catalogue/finder.ts";
import { counted, goodsRow, isWithin, type Means } from "../catalogue/rows.ts";
import { CATALOGUE_PARTS, CatalogueWindow, outfitPart } from "../catalogue/window.ts";
import { wearOf } from "../item/facts.ts";

function ownRow(actor: Character, item: Carried) {
  const { id, name, img, system } = item;
  const { quantity, price } = system;
  const quality = qualityOf(item);
  const mending = repairFor(actor, item);
  return {
    id,
    name,
    img,
    title: counted(name, quantity),
    wear: quality && wearOf(quality),
    slots: loadOf(item),
    repair: mending.points > 0 && mending,
    one: quantity > 0 && { price: salePrice(price, 1) },
    all: quantity > 1 && { price: salePrice(price, quantity) },
  };
}

export class ShopWindow extends CatalogueWindow<Character> {
  static override DEFAULT_OPTIONS = {
    classes: ["bb-split"],
    window: { title: "BB.sheet.shop" },
    position: { width: 900, height: 680 },
  };

  static override PARTS = { ...CATALOGUE_PARTS, side: outfitPart("purse") };

  protected readonly finder = new Finder(GOODS_TYPES);

  constructor(actor: Character) {
    super("shop", actor);
  }

  protected view() {
    const { actor } = this;
    const { slots, encumbered } = actor.system;
    const means: Means = {
      money: purseOf(actor),
      slots: slots.max - slots.value,
      held: (goods) => (ownCopy(actor, goods) as Carried | undefined)?.system.quantity ?? 0,
    };
    return {
      rowOf: (goods: ListedGoods) => goodsRow(goods, means),
      canHave: (goods: ListedGoods) => isWithin(means, goods),
      money: means.money,
      slots,
      encumbered,
      boxes: slotBoxes(slots),
      own: carriedBy(actor).map((item) => ownRow(actor, item)),
    };
  }

  protected take = (uuid: string) => buy(this.actor, uuid);

  protected override run(data: DOMStringMap): Promise<unknown> {
    const { command, item = "" } = data;
    if (command === "repair") return repair(this.actor, item);
    return command === "sell" ? sell(this.actor, item, "all" in data) : super.run(data);
  }
}

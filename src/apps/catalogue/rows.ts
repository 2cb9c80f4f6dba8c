import { isBuiltIn, type ListedGoods, type ListedSpell, type Listing } from "../../data/catalogue.ts";
import { t } from "../../foundry/text.ts";
import { lotOf, lotPrice, slotsAdded } from "../../rules/trade.ts";
import { factsOf, plainText, spellInBrief } from "../item/facts.ts";

/** What a buyer has to spend and to fill. */
export interface Means {
  money: number;
  slots: number;
  /** How many of these goods are already in the stack that a purchase would join. */
  held(goods: ListedGoods): number;
}

function costOf(goods: ListedGoods, means: Means) {
  const [price, slots] = [lotPrice(goods.system), slotsAdded(goods.system, means.held(goods))];
  return { price, slots, dear: price > means.money, bulky: slots > Math.max(0, means.slots) };
}

export function isWithin(means: Means, goods: ListedGoods): boolean {
  const { dear, bulky } = costOf(goods, means);
  return !dear && !bulky;
}

export const counted = (name: string, count: number): string =>
  count === 1 ? name : t("BB.catalogue.counted", { name, count });

const gist = (html: string) => plainText(html.split("</p>", 1)[0] ?? "");

/** Items from elsewhere say where, which also tells two of one name apart. */
const sourced = (listing: Listing, facts: string) =>
  [!isBuiltIn(listing) && listing.source.label, facts].filter(Boolean).join(" · ");

export function goodsRow(goods: ListedGoods, means: Means) {
  const { uuid, img, system } = goods;
  const cost = costOf(goods, means);
  const name = counted(goods.name, lotOf(system));
  const facts = sourced(goods, factsOf(goods).join(" · ") || gist(system.description));
  const label = t("BB.shop.buyFor", { name, price: cost.price });
  return { uuid, name, img, facts, cost, button: { text: t("BB.shop.buy"), label } };
}

export function spellRow(spell: ListedSpell, essence: number, known: boolean) {
  const { uuid, name, img } = spell;
  const button = known
    ? { text: t("BB.spells.known"), label: t("BB.spells.knownSpell", { name }), spent: true }
    : { text: t("BB.spells.learn"), label: t("BB.spells.learnSpell", { name }) };
  const { text, facts } = spellInBrief(spell.system, essence);
  return { uuid, name, img, text, facts: sourced(spell, facts), button };
}

import type { Plan } from "../../actions/creation-rolls.ts";
import type { Listing } from "../../data/catalogue.ts";
import { setting } from "../../foundry/settings.ts";
import { t } from "../../foundry/text.ts";
import {
  flawOf,
  isUnshaped,
  linesOf,
  MONEY_FACTOR,
  moneyLeft,
  pointsLeft,
  slotsLeft,
  slotsUsed,
} from "../../rules/build.ts";
import { maxHp, maxSlots, STARTING_LUCK } from "../../rules/character.ts";
import { ATTRIBUTES } from "../../rules/terms.ts";
import { counted, goodsRow, isWithin, spellRow, type Means } from "../catalogue/rows.ts";

export const hasSpell = ({ spells }: Plan, uuid: string): boolean => spells.some((spell) => spell.uuid === uuid);

/** What is still to do, or else anything worth a second thought. */
function statusOf(plan: Plan): { text: string; tone?: string } {
  const fault = flawOf(plan, setting("points"));
  if (fault) return { text: t(`BB.creator.flaw.${fault.flaw}`, { by: fault.by }) };
  return slotsLeft(plan) < 0 ? { text: t("BB.creator.overloaded"), tone: "bad" } : { text: t("BB.creator.ready") };
}

export function creatorView(plan: Plan) {
  const { name, attributes, rolled, purse, spells } = plan;
  const lines = linesOf(plan.kit);
  const points = pointsLeft(plan, setting("points"));
  const means: Means = {
    // Before the money is rolled, nothing is marked as too dear.
    money: purse === null ? Infinity : moneyLeft(plan),
    slots: slotsLeft(plan),
    held: ({ uuid, type }) => (type === "gear" && lines.find(({ goods }) => goods.uuid === uuid)?.quantity) || 0,
  };
  return {
    rowOf: (listing: Listing) =>
      listing.type === "spell"
        ? spellRow(listing, attributes.essence, hasSpell(plan, listing.uuid))
        : goodsRow(listing, means),
    canHave: (listing: Listing) => listing.type === "spell" || isWithin(means, listing),
    name,
    rolled,
    points,
    attributes: ATTRIBUTES.map((key) => {
      const value = attributes[key];
      return { key, value, label: t(`BB.attribute.${key}`), least: value <= 1, most: points <= 0 };
    }),
    hp: maxHp(attributes.grit, setting("heroicHp")),
    luck: STARTING_LUCK,
    slots: { value: slotsUsed(plan), max: maxSlots(attributes.might), over: means.slots < 0 },
    money: purse !== null && { left: means.money, purse, over: means.money < 0 },
    moneyFactor: MONEY_FACTOR[setting("money")],
    kit: lines.map(({ goods: { uuid, name, img }, quantity, slots }) => ({
      uuid,
      name,
      img,
      slots,
      title: counted(name, quantity),
    })),
    spells: spells.map(({ uuid, name, img }) => ({ uuid, name, img, title: name })),
    essence: attributes.essence,
    status: statusOf(plan),
    begun: !isUnshaped(plan) || purse !== null || spells.length > 0,
  };
}

import type { Addon } from "../../cards/addon.ts";
import { isDying } from "../../cards/parts/tick.ts";
import { burnsOf } from "../../data/party.ts";
import { itemsOf, type Character } from "../../foundry/documents.ts";
import { t } from "../../foundry/text.ts";
import { sum } from "../../rules/pool.ts";
import { STATUSES } from "../../rules/terms.ts";
import { armorOf, healthOf } from "../actor/context.ts";

function fateOf(actor: Character): string {
  if (actor.statuses.has("dead")) return t("BB.status.dead");
  if (!isDying(actor)) return "";
  const { dying: left } = actor.system;
  return left ? t("BB.dying.left", { left }) : t("BB.party.saveDue");
}

/** One character's line in the party window. */
export function rowOf(actor: Character, addons: Addon[]) {
  const { id, name, img, system, statuses } = actor;
  const { hp, luck, slots, encumbered, money } = system;
  const conditions = STATUSES.filter((status) => statuses.has(status) && status !== "dead" && status !== "dying");
  const rations = itemsOf(actor, "gear").filter((gear) => gear.system.use === "ration");
  return {
    id,
    name,
    img,
    hp,
    slots,
    encumbered,
    money,
    luck: luck.value,
    health: healthOf(actor),
    fate: fateOf(actor),
    conditions: conditions.map((status) => t(`BB.status.${status}`)).join(", "),
    armor: armorOf(actor),
    rations: sum(rations.map((gear) => gear.system.quantity)),
    magic: addons.flatMap((addon) => addon.brief?.(actor) || []),
    burns: burnsOf(actor).map(({ attribute, count }) => `${t(`BB.attribute.${attribute}`)} ${count}`),
  };
}

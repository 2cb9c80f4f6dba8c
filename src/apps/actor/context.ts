import { activeAddons } from "../../cards/addon.ts";
import { isDying } from "../../cards/parts/tick.ts";
import { pointsIn } from "../../data/actors.ts";
import { armorDie, heldShield, wornArmor } from "../../data/equipment.ts";
import { labelled } from "../../dice/prompt.ts";
import type { AnyActor, Character } from "../../foundry/documents.ts";
import { enrich, t } from "../../foundry/text.ts";
import { ATTRIBUTES, NPC_ARMOR_DICE } from "../../rules/terms.ts";
import { effectRows } from "../effects.ts";
import { fistsRow, inventoryRows, slotBoxes, spellRows, weaponRows } from "./rows.ts";

function attributeRows(actor: AnyActor) {
  return ATTRIBUTES.map((key) => {
    const { lost, burns } = actor.system.attributes[key];
    const stored = actor.system._source.attributes[key].value;
    const points = pointsIn(actor, key);
    const label = t(`BB.attribute.${key}`);
    return { key, label, points, stored, lost, burns, shift: points > stored ? "up" : points < stored ? "down" : "" };
  });
}

export function armorOf(actor: Character) {
  const [suit, shield, die] = [wornArmor(actor), heldShield(actor), armorDie(actor)];
  const quality = suit && (die ? t("BB.facts.quality", { ...suit.system.quality }) : t("BB.facts.broken"));
  return { value: [die && `d${die}`, shield && t("BB.sheet.plusShield")].filter(Boolean).join(" ") || "–", quality };
}

export const healthOf = ({ system: { hp } }: AnyActor): number => Math.round((100 * hp.value) / Math.max(1, hp.max));

function characterContext(actor: Character) {
  const { slots, encumbered, dying } = actor.system;
  return {
    boxes: slotBoxes(slots),
    encumbered,
    inventory: inventoryRows(actor),
    armor: armorOf(actor),
    dying: isDying(actor) && { left: dying },
    unplayed: !actor.items.size,
    weapons: [...weaponRows(actor), ...fistsRow(actor)],
  };
}

export const textOf = (actor: AnyActor): string => actor.system.notes;

export async function contextOf(actor: AnyActor): Promise<object> {
  if (actor.limited) return { actor, limited: true };
  const { system } = actor;
  const panels = await Promise.all((await activeAddons()).map(async (addon) => (await addon.panel?.(actor)) ?? {}));
  const npcArmor = labelled(NPC_ARMOR_DICE, (die) => (die ? `d${die}` : "–"));
  return {
    actor,
    system,
    stored: system._source,
    health: healthOf(actor),
    attributes: attributeRows(actor),
    toggles: ["holding", "cover"].map((id) => ({ id, label: t(`BB.status.${id}`), on: actor.statuses.has(id) })),
    dead: actor.statuses.has("dead"),
    spells: spellRows(actor),
    effects: effectRows(actor.allApplicableEffects(), actor),
    notes: await enrich(system.notes, actor),
    panels,
    ...(actor.type === "character"
      ? characterContext(actor)
      : {
          npcArmor,
          weapons: weaponRows(actor),
          inventory: inventoryRows(actor).filter(({ type }) => type !== "weapon"),
        }),
  };
}

import { armorDie } from "../../data/equipment.ts";
import { findActor, who, type AnyActor, type Who } from "../../foundry/documents.ts";
import { setting } from "../../foundry/settings.ts";
import { t } from "../../foundry/text.ts";
import { ARMOR_STEP, damageOf } from "../../rules/damage.ts";
import { HP, type Change } from "../../rules/ledger.ts";
import { partOf } from "../query.ts";
import { sumInWords } from "../sum.ts";
import type { Ask, PartKind } from "../types.ts";
import { blowOf } from "./attack.ts";

/** One target of an attack. One that dodges answers on a card of its own; the others take the damage here. */
export interface TargetPart {
  kind: "target";
  who: Who;
  dodges: boolean;
  armorDie: number;
  armorRoll: number | null;
}

declare module "../types.ts" {
  interface Parts {
    target: TargetPart;
  }
}

export function targetPart(attacker: AnyActor, target: AnyActor): TargetPart {
  const dodges = target.type === "character" || attacker.type === "npc" || setting("npcsDodge");
  return { kind: "target", who: who(target), dodges, armorDie: dodges ? 0 : armorDie(target), armorRoll: null };
}

export const poisonAsk = (victim: Who): Ask => ({
  slot: `poison ${victim.uuid}`,
  who: victim,
  label: t("BB.attack.poisonSave"),
  request: { action: "check", attribute: "grit", options: { save: true } },
});

export const armorStep = (uuid: string): Change => ({ uuid, harm: true, field: "system.armor.die", by: -ARMOR_STEP });

export function stepInWords(die: number): string {
  return t(die > ARMOR_STEP ? "BB.attack.armorSteps" : "BB.attack.armorGone");
}

export default {
  template: "cards/damage",

  view({ who, dodges, armorDie, armorRoll }, card) {
    const [attack, blow] = [partOf(card, "attack"), blowOf(card)];
    if (!attack || !blow) return { name: who.name, total: t("BB.attack.missed") };
    if (dodges) return {};
    const sum = damageOf(blow, { armor: armorRoll ?? 0 });
    const notes = blow.critical && armorDie ? [stepInWords(armorDie)] : [];
    if (!findActor(who.uuid)) notes.push(t("BB.card.targetGone"));
    return {
      name: who.name,
      total: t("BB.sum.total", { total: sum.total }),
      words: sumInWords(sum, attack.attribute),
      notes,
    };
  },

  async complete(part, draft) {
    if (part.armorDie && blowOf(draft)) part.armorRoll ??= await draft.cup.quietly(`1d${part.armorDie}`);
  },

  changes({ who: { uuid }, dodges, armorDie, armorRoll }, card) {
    const blow = blowOf(card);
    if (!blow || dodges) return [];
    const hit = { uuid, harm: true, field: HP, by: -damageOf(blow, { armor: armorRoll ?? 0 }).total };
    return blow.critical && armorDie ? [hit, armorStep(uuid)] : [hit];
  },

  asks({ who, dodges }, card) {
    if (!blowOf(card)) return [];
    const open = !findActor(who.uuid)?.statuses.has("dead");
    if (dodges)
      return [{ slot: `dodge ${who.uuid}`, who, open, label: t("BB.dodge.ask"), request: { action: "dodge" } }];
    return partOf(card, "attack")?.weapon.poison ? [poisonAsk(who)] : [];
  },
} satisfies PartKind<TargetPart>;

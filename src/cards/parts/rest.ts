import "../../../styles/downtime.css";
import { timerOf, wearChanges, type Wear } from "../../data/effects.ts";
import { gearFor } from "../../data/equipment.ts";
import { findActor, snapshot, who, type Character, type Who } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { t } from "../../foundry/text.ts";
import { HP, LUCK } from "../../rules/ledger.ts";
import { healingDie, provisionsFor, recoveryFrom, timerWear } from "../../rules/rest.ts";
import type { Provision, Recovery, Rest } from "../../rules/rest.ts";
import { activeAddons } from "../addon.ts";
import type { Draft, PartKind } from "../types.ts";
import { endNotes } from "./scene.ts";

interface Gains extends Recovery {
  face: number;
  /** The id of the ration eaten, if there was one. */
  ration: string | null;
  wear: Wear[];
}

/** One character's rest. It gives nothing while provisions are lacking, unless the GM waives them. */
export interface RestPart {
  kind: "rest";
  who: Who;
  rest: Rest;
  lacks: Provision[];
  waived: boolean;
  gains: Gains | null;
}

declare module "../types.ts" {
  interface Parts {
    rest: RestPart;
  }
}

/** The dying have rounds left, not hours. */
export const canRest = (actor: Character): boolean => actor.system.hp.value > 0 && !actor.statuses.has("dead");

export function restPart(actor: Character, rest: Rest): RestPart {
  const lacks = provisionsFor(rest).filter((provision) => !gearFor(actor, provision));
  return { kind: "rest", who: who(actor), rest, lacks, waived: false, gains: null };
}

function wearFrom(rest: Rest, actor: Character): Wear[] {
  return actor.effects.contents.flatMap((effect) => {
    const timer = timerOf(effect);
    const worn = timer && timerWear(rest, timer);
    if (!worn) return [];
    return [{ id: effect.id ?? "", name: effect.name, by: worn.by, ends: worn.ends ? snapshot(effect) : null }];
  });
}

async function gainsOf(actor: Character, rest: Rest, { cup }: Draft): Promise<Gains> {
  const face = await cup.total(healingDie(rest));
  const { luck, attributes } = actor.system;
  const ration = gearFor(actor, "ration")?.id ?? null;
  return { ...recoveryFrom(rest, { luck: luck.value, attributes }), face, ration, wear: wearFrom(rest, actor) };
}

export default {
  template: "cards/rest",

  view({ who: { name }, rest, lacks, gains }) {
    const lacking = lacks.map((provision) => t(`BB.rest.lacks.${provision}`)).join(" ");
    if (!gains) return { name, lacking, notes: [t("BB.rest.nothingYet")] };
    const { face, grit, luck, restored, ration, wear } = gains;
    const points = restored.map(({ attribute, points }) => `+${points} ${t(`BB.attribute.${attribute}`)}`);
    return {
      name,
      total: t("BB.rest.hp", { hp: face + grit }),
      sum: t("BB.rest.sum", { face, die: healingDie(rest).slice(1), grit }),
      gained: [...(luck ? [t("BB.rest.luck", { luck })] : []), ...points],
      spent: ration && t("BB.rest.ration"),
      notes: [...(lacking ? [t("BB.rest.waived", { lacking })] : []), ...endNotes(wear)],
    };
  },

  /** Gains are worked out when the rest goes ahead, so a late waiver meets the character as they are by then. */
  async complete(part, draft) {
    if (part.gains || (part.lacks.length && !part.waived)) return;
    const actor = findActor(part.who.uuid);
    if (actor?.type !== "character") throw new Refusal("BB.error.cardChanged");
    if (!canRest(actor)) throw new Refusal("BB.rest.fallen", { name: actor.name });
    part.gains = await gainsOf(actor, part.rest, draft);
    const extras = (await activeAddons()).flatMap((addon) => addon.rest?.(actor, part.rest) ?? []);
    draft.parts.splice(draft.parts.indexOf(part) + 1, 0, ...extras);
  },

  changes({ who: { uuid }, gains }) {
    if (!gains) return [];
    const { face, grit, luck, restored, ration, wear } = gains;
    return [
      { uuid, field: HP, by: face + grit },
      { uuid, field: LUCK, by: luck },
      ...restored.map(({ attribute, points }) => ({ uuid, field: `system.attributes.${attribute}.lost`, by: -points })),
      ...(ration ? [{ uuid: `${uuid}.Item.${ration}`, field: "system.quantity", by: -1 }] : []),
      ...wearChanges(uuid, wear),
    ];
  },

  offers(part) {
    const label = t("BB.rest.waive", { name: part.who.name });
    const take = () => void (part.waived = true);
    return part.gains ? [] : [{ id: "waive", icon: "utensils", label, gmOnly: true, take }];
  },
} satisfies PartKind<RestPart>;

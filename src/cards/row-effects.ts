import { modifierLabel, timerLabel } from "../data/effects.ts";
import type { DrawnEffect } from "../dice/draw.ts";
import { aimedAt, findActor, snapshot, who, type Who } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { t } from "../foundry/text.ts";
import type { EmbeddedData } from "../rules/ledger.ts";
import { lowestOf } from "../rules/rows.ts";
import type { Attribute } from "../rules/terms.ts";
import type { DrawPart } from "./parts/draw.ts";
import type { Ask, Card, Offer } from "./types.ts";

/** `wounds` is the HP that they lacked. Healing fully gives just that, so that it cannot swallow the card's later damage. */
export type Victim = Who & { wounds: number };

/** One of a row's effects, as it was applied. */
export interface Taken {
  index: number;
  victims: Victim[];
  /** The id of the Active Effect that it makes. */
  id: string;
  pick: Attribute | null;
  /** The item that it befell, as it was. */
  item: EmbeddedData | null;
  /** For a Luck save, each victim's d6. */
  faces: number[];
}

function effectLabel(effect: DrawnEffect, { pick, item }: Partial<Taken> = {}): string {
  const lasting = (label: string) => (effect.timer ? `${label}, ${timerLabel(effect.timer)}` : label);
  if (effect.type === "status") return lasting(t(`BB.status.${effect.status}`));
  if (effect.type === "modify") return lasting(modifierLabel(effect));
  if (effect.type === "item") return t(`BB.rowEffect.${effect.fate}`, { item: item?.name as string });
  const attribute = effect.type === "save" ? effect.attribute : pick;
  return t(`BB.rowEffect.${effect.type}`, {
    total: effect.total,
    attribute: attribute ? t(`BB.attribute.${attribute}`) : "",
  });
}

/** What an effect did, for the card. A save tells its own result. */
export function takenInWords({ effects }: DrawPart, taken: Taken): string[] {
  const { index, victims, faces } = taken;
  const effect = effects[index];
  if (!effect || effect.type === "save") return [];
  const names = victims.map(({ name }, place) => [name, faces[place]].join(" ").trim()).join(", ");
  const lowest = lowestOf(faces)
    .map((place) => victims[place]?.name)
    .join(", ");
  return [
    t(faces.length > 1 ? "BB.draw.lowest" : "BB.draw.applied", { effect: effectLabel(effect, taken), names, lowest }),
  ];
}

/** Death and whatever is lost for good are the GM's to click, as is anything but HP on somebody else. */
function needsGm(effect: DrawnEffect, onOthers: boolean): boolean {
  if (effect.type === "death" || effect.type === "lose") return true;
  if (effect.type === "item") return effect.fate === "destroy";
  if (effect.type === "status" && effect.status === "dead") return true;
  return (effect.type === "status" || effect.type === "modify") && (onOthers || effect.timer?.until === "always");
}

/** The item that an effect befalls, if it is still there and of a sort that can suffer it. */
function itemFor(effect: DrawnEffect, part: DrawPart, { actor }: Card) {
  const item = effect.type === "item" && actor?.items.get(part[effect.item]);
  if (!item) return null;
  const needed = { drop: "equipped", break: "quality", destroy: null }[effect.fate];
  return !needed || needed in item.system ? snapshot(item) : null;
}

function asVictim(victim: Who): Victim {
  const hp = findActor(victim.uuid)?.system.hp;
  return { ...victim, wounds: hp ? Math.max(0, hp.max - hp.value) : 0 };
}

export function effectOffers(part: DrawPart, card: Card): Offer[] {
  return part.effects.flatMap((effect, index) => {
    const aimed = effect.who === "targets";
    const item = itemFor(effect, part, card);
    const asked = effect.type === "save" && !aimed;
    if (asked || (effect.type === "item" && !item) || part.taken.some((taken) => taken.index === index)) return [];
    const elsewhere = part.victim.uuid !== card.actorUuid;
    // No card may take a point from anybody but its own actor.
    if (effect.type === "lose" && (aimed || elsewhere)) return [];
    return (effect.type === "lose" ? effect.attributes : [null]).map((pick) => ({
      id: `effect-${index}${pick ?? ""}`,
      icon: aimed ? "crosshairs" : effect.type === "luck" ? "dice" : "bolt",
      label: t(aimed ? "BB.draw.onTargets" : elsewhere ? "BB.draw.onVictim" : "BB.draw.onSelf", {
        effect: effectLabel(effect, { pick, item }),
        name: part.victim.name,
      }),
      gmOnly: needsGm(effect, aimed || elsewhere),
      async take({ cup }) {
        const victims = (aimed ? aimedAt().map(who) : [part.victim]).map(asVictim);
        if (!victims.length) throw new Refusal("BB.error.noTarget");
        const faces = effect.type === "luck" ? await cup.faces(`${victims.length}d6`) : [];
        part.taken.push({ index, victims, pick, item, faces, id: foundry.utils.randomID() });
      },
    }));
  });
}

export function effectAsks(part: DrawPart): Ask[] {
  return part.effects.flatMap((effect, index) => {
    if (effect.type !== "save" || part.secret) return [];
    const victims =
      effect.who === "targets" ? (part.taken.find((taken) => taken.index === index)?.victims ?? []) : [part.victim];
    const request = { action: "check", attribute: effect.attribute, options: { save: true } } as const;
    return victims.map(({ uuid, name }) => ({
      slot: `${part.table} ${part.row} ${index} ${uuid}`,
      who: { uuid, name },
      label: effectLabel(effect),
      request,
    }));
  });
}

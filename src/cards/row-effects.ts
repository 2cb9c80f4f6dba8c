import { effectData, modifierLabel, timerLabel } from "../data/effects.ts";
import type { DrawnEffect } from "../dice/draw.ts";
import { aimedAt, findActor, snapshot, who, type Who } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { t } from "../foundry/text.ts";
import { HP, type Change, type EmbeddedData } from "../rules/ledger.ts";
import type { Attribute } from "../rules/terms.ts";
import type { DrawPart } from "./parts/draw.ts";
import { itemUuid } from "./query.ts";
import type { Ask, Card, Offer } from "./types.ts";

/** `wounds` is the HP that they lacked. Healing fully gives just that, so that it cannot swallow the card's later damage. */
type Victim = Who & { wounds: number };

/** One of a row's effects, as it was applied. */
export interface Taken {
  index: number;
  victims: Victim[];
  /** The id of the Active Effect that it makes. */
  id: string;
  pick: Attribute | null;
  /** The item that it befell, as it was. */
  item: EmbeddedData | null;
}

/** More than any quality, which the ledger stops at 0. */
const ALL = 1_000_000;

export function effectLabel(effect: DrawnEffect, pick: Attribute | null = null): string {
  const lasting = (label: string) => (effect.timer ? `${label}, ${timerLabel(effect.timer)}` : label);
  if (effect.type === "status") return lasting(t(`BB.status.${effect.status}`));
  if (effect.type === "modify") return lasting(modifierLabel(effect));
  if (effect.type === "item") return t(`BB.rowEffect.${effect.fate}`, { item: t(`BB.rowEffect.${effect.item}`) });
  const attribute = effect.type === "save" ? effect.attribute : pick;
  return t(`BB.rowEffect.${effect.type}`, {
    total: effect.total,
    attribute: attribute ? t(`BB.attribute.${attribute}`) : "",
  });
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
  if (!item) return undefined;
  return effect.fate === "destroy" || (effect.fate === "drop" ? "equipped" : "quality") in item.system
    ? item
    : undefined;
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
      icon: aimed ? "crosshairs" : "bolt",
      label: t(aimed ? "BB.draw.onTargets" : elsewhere ? "BB.draw.onVictim" : "BB.draw.onSelf", {
        effect: effectLabel(effect, pick),
        name: part.victim.name,
      }),
      gmOnly: needsGm(effect, aimed || elsewhere),
      take() {
        const victims = (aimed ? aimedAt().map(who) : [part.victim]).map(asVictim);
        if (!victims.length) throw new Refusal("BB.error.noTarget");
        part.taken.push({ index, victims, pick, id: foundry.utils.randomID(), item: item ? snapshot(item) : null });
      },
    }));
  });
}

function itemChanges(fate: "drop" | "break" | "destroy", data: EmbeddedData, card: Card): Change[] {
  const uuid = itemUuid(card, data._id);
  if (fate === "drop") return [{ uuid, field: "system.equipped", to: false }];
  if (fate === "break") return [{ uuid, field: "system.quality.value", by: -ALL }];
  const stacked = Number(foundry.utils.getProperty(data, "system.quantity")) > 1;
  return [
    stacked
      ? { uuid, field: "system.quantity", by: -1 }
      : { uuid: card.actorUuid, embed: "Item", data, present: false },
  ];
}

function changesFor(effect: DrawnEffect, taken: Taken, victim: Victim, part: DrawPart, card: Card): Change[] {
  const { uuid, wounds } = victim;
  const timer = effect.timer ?? undefined;
  switch (effect.type) {
    case "damage":
      return [{ uuid, field: HP, by: -effect.total, harm: uuid !== card.actorUuid }];
    case "heal":
    case "healFully":
      return [{ uuid, field: HP, by: effect.type === "heal" ? effect.total : wounds }];
    case "status":
      return [{ uuid, status: effect.status, present: true, ...(timer && { timer }) }];
    case "modify":
      return [
        {
          uuid,
          embed: "ActiveEffect",
          data: effectData(taken.id, part.name || part.source, effect, timer),
          present: true,
        },
      ];
    case "item":
      return taken.item ? itemChanges(effect.fate, taken.item, card) : [];
    case "lose":
      return [{ uuid, field: `system.attributes.${taken.pick}.value`, by: -1 }];
    case "death":
      return [{ uuid, status: "dead", present: true }];
    case "save":
      return [];
  }
}

export function effectChanges(part: DrawPart, card: Card): Change[] {
  return part.taken.flatMap((taken) => {
    const effect = part.effects[taken.index];
    return effect ? taken.victims.flatMap((victim) => changesFor(effect, taken, victim, part, card)) : [];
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

import { effectData } from "../data/effects.ts";
import type { DrawnEffect } from "../dice/draw.ts";
import { HP, type Change, type EmbeddedData } from "../rules/ledger.ts";
import type { DrawPart } from "./parts/draw.ts";
import { itemUuid } from "./query.ts";
import type { Taken, Victim } from "./row-effects.ts";
import type { Card } from "./types.ts";

/** More than any quality, which the ledger stops at 0. */
const ALL = 1_000_000;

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
    case "luck":
      return [];
  }
}

export function effectChanges(part: DrawPart, card: Card): Change[] {
  return part.taken.flatMap((taken) => {
    const effect = part.effects[taken.index];
    return effect ? taken.victims.flatMap((victim) => changesFor(effect, taken, victim, part, card)) : [];
  });
}

import { ADDONS } from "./addons/index.ts";
import { api } from "./api.ts";
import { CharacterSheet, NpcSheet } from "./apps/actor/sheet.ts";
import { BareBonesMessage } from "./apps/chat/message.ts";
import { registerCreator } from "./apps/creator/entry.ts";
import { registerImport } from "./apps/import/entry.ts";
import { BareBonesItemSheet } from "./apps/item/sheet.ts";
import { refreshWindows, registerRulesMenu } from "./apps/menu.ts";
import { registerParty } from "./apps/party/entry.ts";
import { registerSelfCheck } from "./apps/self-check/entry.ts";
import { decorateTracker } from "./apps/tracker.ts";
import { addons, addonSettings } from "./cards/addon.ts";
import { BareBonesCombat } from "./combat/combat.ts";
import { BareBonesActor, syncStatuses } from "./data/actor.ts";
import { CharacterData, NpcData } from "./data/actors.ts";
import { CardData } from "./data/card.ts";
import { BareBonesEffect, BareBonesItem } from "./data/item.ts";
import { ArmorData, GearData, SpellData, WeaponData } from "./data/items.ts";
import { BareBonesRoll, PoolRoll } from "./dice/rolls.ts";
import type { AnyActor } from "./foundry/documents.ts";
import { answerSettleRequests } from "./foundry/gm.ts";
import { handle } from "./foundry/refusal.ts";
import { registerSettings } from "./foundry/settings.ts";
import { registerStatuses } from "./foundry/statuses.ts";
import { SYSTEM } from "./foundry/system.ts";

const settling = () => import("./cards/settle.ts");

Hooks.once("init", () => {
  addons.push(...ADDONS);
  registerSettings(addonSettings(), refreshWindows);
  registerRulesMenu();
  registerStatuses();
  registerCreator();
  registerParty();
  registerImport();
  registerSelfCheck();

  CONFIG.Actor.documentClass = BareBonesActor as unknown as typeof Actor;
  CONFIG.Item.documentClass = BareBonesItem as typeof Item;
  CONFIG.ActiveEffect.documentClass = BareBonesEffect as typeof ActiveEffect;
  CONFIG.ChatMessage.documentClass = BareBonesMessage as typeof ChatMessage;
  CONFIG.Combat.documentClass = BareBonesCombat as typeof Combat;
  Object.assign(CONFIG.Actor.dataModels, { character: CharacterData, npc: NpcData });
  Object.assign(CONFIG.Item.dataModels, { weapon: WeaponData, armor: ArmorData, spell: SpellData, gear: GearData });
  Object.assign(CONFIG.ChatMessage.dataModels, { card: CardData });
  CONFIG.Dice.rolls.push(BareBonesRoll as typeof Roll, PoolRoll as typeof Roll);

  const sheets = foundry.applications.apps.DocumentSheetConfig;
  const usual = { makeDefault: true, label: "BB.sheet.label" };
  sheets.registerSheet(Actor, SYSTEM, CharacterSheet, { ...usual, types: ["character"] });
  sheets.registerSheet(Actor, SYSTEM, NpcSheet, { ...usual, types: ["npc"] });
  sheets.registerSheet(Item, SYSTEM, BareBonesItemSheet, { ...usual, types: ["weapon", "armor", "spell", "gear"] });

  answerSettleRequests(async (card, approval) => (await settling()).settleHere(card, approval));
  for (const addon of addons) addon.init?.();
  Object.assign(game, { barebones: api });
});

function settleIfWaiting(messages: ChatMessage.Implementation[]): void {
  const waiting = messages.some((message) => message.type === "card" && (message.system as CardData).waiting);
  if (waiting && game.user.isActiveGM) handle(async () => (await settling()).settleWaiting());
}

// Foundry takes Tab to cycle tokens unless a form has the focus, which would strand a keyboard user on a card.
document.addEventListener("keydown", (event) => {
  if (event.key === "Tab" && (event.target as Element).closest(".barebones")) event.stopPropagation();
});

Hooks.once("ready", () => settleIfWaiting(game.messages.contents));
// A page that closed between two writes may have left a character's statuses behind their HP or load.
Hooks.once("ready", () => {
  if (game.user.isActiveGM) for (const actor of game.actors) handle(() => syncStatuses(actor as AnyActor, false));
});
// A player may give up on a GM who is only a moment from being ready.
Hooks.on("updateChatMessage", (message) => settleIfWaiting([message]));
Hooks.on("renderCombatTracker", (_tracker, element) => decorateTracker(element));

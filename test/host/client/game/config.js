// CONFIG and CONST. Evidence: dnd5e dnd5e.mjs; draw-steel draw-steel.mjs.
import { mapValues } from "../../common/objects.js";
import { LEVELS, ROLES } from "../../common/permissions.js";
import { Roll } from "../dice/roll.js";
import { randomUniform } from "../dice/terms.js";
import { Actor, Item } from "../documents/actor.js";
import { Combat, Combatant } from "../documents/combat.js";
import { ActiveEffect, ActiveEffectTypeDataModel, MODES as CHANGE_MODES } from "../documents/effect.js";
import { Folder, JournalEntry, JournalEntryPage, Macro, RollTable, TableResult } from "../documents/library.js";
import { ChatMessage, MODES } from "../documents/message.js";
import { RegionBehavior, RegionDocument, Scene, TokenDocument } from "../documents/scene.js";
import { User } from "../documents/user.js";
import { refuseKeys, strict, V14 } from "../strict.js";

export const documents = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RegionBehavior,
  RegionDocument,
  RollTable,
  Scene,
  TableResult,
  TokenDocument,
  User,
};

export const MODE_LABELS = { public: "Public", gm: "Private to the GM", blind: "Blind", self: "Self only" };
const modeList = Object.fromEntries(Object.entries(MODE_LABELS).map(([mode, label]) => [MODES[mode], { label }]));

const EXTRAS = {
  Actor: { trackableAttributes: {} },
  ActiveEffect: V14 ? { dataModels: { base: ActiveEffectTypeDataModel }, expiryAction: "update" } : {},
  ChatMessage: V14 ? { modes: modeList } : {},
  Combat: { initiative: { formula: null, decimals: 2 } },
};

const perDocument = Object.values(documents).map((documentClass) => {
  const name = documentClass.documentName;
  return [
    name,
    strict(`CONFIG.${name}`, { documentClass, dataModels: {}, typeLabels: {}, typeIcons: {}, ...EXTRAS[name] }),
  ];
});

const CORE_STATUSES = {
  dead: "skull",
  unconscious: "unconscious",
  sleep: "sleep",
  stun: "daze",
  prone: "falling",
  blind: "blind",
  fear: "terror",
};

export const CONFIG = strict("CONFIG", {
  ...Object.fromEntries(perDocument),
  Dice: strict("CONFIG.Dice", { rolls: [Roll], randomUniform, ...(!V14 && { rollModes: modeList }) }),
  TextEditor: strict("CONFIG.TextEditor", { enrichers: [] }),
  queries: {},
  // Evidence: dnd5e module/dice/basic-roll.mjs.
  sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav" }),
  statusEffects: Object.entries(CORE_STATUSES).map(([id, image]) => ({ id, name: id, img: `icons/svg/${image}.svg` })),
  specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
});

/** On v14 a repeated status id stops the scene from drawing. Evidence: yearzero-combat-fvtt issue 93. */
export function checkStatusEffects() {
  const seen = new Set();
  for (const status of CONFIG.statusEffects) {
    refuseKeys(status, "The status key", ["icon", "label"]);
    if (seen.has(status.id)) throw new Error(`The status "${status.id}" is listed twice`);
    seen.add(status.id);
  }
}

const constants = {
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  DOCUMENT_OWNERSHIP_LEVELS: LEVELS,
  REGION_EVENTS: { TOKEN_ENTER: "tokenEnter", TOKEN_EXIT: "tokenExit" },
  TABLE_RESULT_TYPES: { TEXT: "text", DOCUMENT: "document" },
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  USER_ROLES: ROLES,
  ...(V14
    ? { ACTIVE_EFFECT_SHOW_ICON: { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 } }
    : { ACTIVE_EFFECT_MODES: Object.fromEntries(CHANGE_MODES.map((mode, number) => [mode.toUpperCase(), number])) }),
};

export const CONST = strict("CONST", {
  ...mapValues(constants, (values, name) => strict(`CONST.${name}`, values)),
  SORT_INTEGER_DENSITY: 100_000,
});

// The names that a system may use. Any other is a ReferenceError, or throws from its namespace.
import { isPlain, mapValues } from "../../common/objects.js";
import { ApplicationV2, instances } from "../apps/application.js";
import { DialogV2 } from "../apps/dialog.js";
import { FormDataExtended } from "../apps/form-data.js";
import { HandlebarsApplicationMixin } from "../apps/parts.js";
import { SettingsConfig } from "../apps/settings-config.js";
import { ActorSheetV2, DocumentSheetConfig, DocumentSheetV2, ItemSheetV2 } from "../apps/sheets.js";
import { getTemplate, loadTemplates, renderTemplate } from "../apps/templates.js";
import { TextEditor } from "../apps/text-editor.js";
import { Tour } from "../apps/tour.js";
import * as fields from "../data/fields.js";
import { DataModel, ForcedDeletion, ForcedReplacement, TypeDataModel } from "../data/model.js";
import { Roll } from "../dice/roll.js";
import { DiceTerm, Die, NumericTerm, OperatorTerm, ParentheticalTerm, RollTerm } from "../dice/terms.js";
import { CompendiumCollection } from "../documents/collections.js";
import { Document } from "../documents/document.js";
import { ActiveEffectTypeDataModel } from "../documents/effect.js";
import { controlled, RegionBehaviorType } from "../documents/scene.js";
import { documentClass } from "../documents/schema.js";
import { fromUuid, fromUuidSync } from "../documents/uuid.js";
import { Hooks } from "../hooks.js";
import { notifications } from "../page/notifications.js";
import { strict, V14 } from "../strict.js";
import { utils } from "../utils.js";
import { CONFIG, CONST, documents } from "./config.js";

const namespace = (name, members) =>
  strict(
    name,
    mapValues(members, (member, key) => (isPlain(member) ? namespace(`${name}.${key}`, member) : member)),
  );

const foundry = namespace("foundry", {
  abstract: { DataModel, Document, TypeDataModel },
  applications: {
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    instances,
    settings: { SettingsConfig },
    sheets: { ActorSheetV2, ItemSheetV2 },
    ux: { FormDataExtended, TextEditor },
  },
  data: {
    fields: { ...fields },
    regionBehaviors: { RegionBehaviorType },
    ...(V14 && { ActiveEffectTypeDataModel, operators: { ForcedDeletion, ForcedReplacement } }),
  },
  dice: { Roll, terms: { DiceTerm, Die, NumericTerm, OperatorTerm, ParentheticalTerm, RollTerm } },
  documents: { ...documents, collections: { CompendiumCollection } },
  nue: { Tour },
  utils: { ...utils, fromUuid, fromUuidSync },
});

const canvas = strict("canvas", {
  get ready() {
    return canvas.scene !== null;
  },
  get scene() {
    return game.scenes?.active ?? null;
  },
  tokens: strict("canvas.tokens", {
    get controlled() {
      return [...controlled];
    },
    get placeables() {
      return canvas.scene?.tokens.map((token) => token.object) ?? [];
    },
    get: (id) => canvas.scene?.tokens.get(id)?.object,
  }),
});

/** The sidebar's parts join this as the page is drawn. */
export const uiParts = { notifications };

export function installGlobals(game) {
  const ui = strict("ui", uiParts);
  Object.assign(globalThis, documents, {
    foundry,
    game,
    CONFIG,
    CONST,
    ui,
    canvas,
    Hooks,
    Roll,
    fromUuid,
    fromUuidSync,
  });
  globalThis.getDocumentClass = documentClass;
  if (V14) Object.assign(globalThis, { _del: new ForcedDeletion(), _replace: ForcedReplacement.create });
}

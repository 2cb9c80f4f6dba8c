import ActorSheetV2 = foundry.applications.sheets.ActorSheetV2;
import ItemSheetV2 = foundry.applications.sheets.ItemSheetV2;

type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;

// The type of the mixin on a document sheet is too deep for the compiler, so each base is declared once by hand.
declare class HandlebarsActorSheet extends ActorSheetV2 {
  static PARTS: Parts;
}
declare class HandlebarsItemSheet extends ItemSheetV2 {
  static PARTS: Parts;
}

const { HandlebarsApplicationMixin: withTemplates, ApplicationV2 } = foundry.applications.api;
const { sheets } = foundry.applications;

export const ActorSheetBase = withTemplates(sheets.ActorSheetV2) as unknown as typeof HandlebarsActorSheet;
export const ItemSheetBase = withTemplates(sheets.ItemSheetV2) as unknown as typeof HandlebarsItemSheet;
export const WindowBase = withTemplates(ApplicationV2);

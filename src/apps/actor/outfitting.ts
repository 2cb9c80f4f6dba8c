import type { Character } from "../../foundry/documents.ts";
import type { Commands } from "./commands.ts";

/** The sheet's buttons that open the creator, the shop and the spell browser. */
export const OUTFITTING: Commands = {
  creator: async ({ actor }) => (await import("../creator/open.ts")).openCreator(actor as Character),
  shop: async ({ actor }) => new (await import("../shop/window.ts")).ShopWindow(actor as Character).show(),
  browseSpells: async ({ actor }) => new (await import("../spells/window.ts")).SpellBrowser(actor).show(),
};

import type { Commands } from "./commands.ts";

/** The sheet's buttons that open the creator, the shop and the spell browser. */
export const OUTFITTING: Commands = {};

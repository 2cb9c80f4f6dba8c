import type { Commands } from "./commands.ts";

/** The sheet's buttons for life outside a fight. */
export const DOWNTIME: Commands = {};

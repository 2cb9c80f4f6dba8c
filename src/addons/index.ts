import type { AddonEntry } from "../cards/addon.ts";
import dailyCasts from "./daily-casts/index.ts";

/** The first casting system is the default. Add-ons have their say on a card in this order. */
export const ADDONS: AddonEntry[] = [dailyCasts];

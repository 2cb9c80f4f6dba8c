import type { AddonEntry } from "../cards/addon.ts";
import castingDie from "./casting-die/index.ts";
import crash from "./crash/index.ts";
import dailyCasts from "./daily-casts/index.ts";
import spellDice from "./spell-dice/index.ts";
import wildMagic from "./wild-magic/index.ts";

/** The first casting system is the default. Add-ons have their say on a card in this order. */
export const ADDONS: AddonEntry[] = [dailyCasts, spellDice, castingDie, wildMagic, crash];

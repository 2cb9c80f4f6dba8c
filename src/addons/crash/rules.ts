import { MOST_DICE } from "../../rules/pool.ts";
import type { Need } from "../../rules/rows.ts";
import type { GearUse } from "../../rules/terms.ts";

/** What a pool was rolled for. */
export interface Deed {
  attack?: { ranged: boolean } | undefined;
  spell?: object | undefined;
  gear?: { use: GearUse } | undefined;
}

/** The key of the table that a deed crashes on. Checks, saves and dodges have none. */
export function tableFor({ attack, spell, gear }: Deed): string | null {
  if (attack) return attack.ranged ? "crash-missile" : "crash-melee";
  if (gear) return gear.use === "potion" ? "crash-potion" : "crash-item";
  return spell ? "crash-spell" : null;
}

/** How many d6 make up Crash Strength. */
export const strengthDice = (level: number): number => Math.min(MOST_DICE, 3 + Math.floor(level / 5));

/** Works down from the last of `rows`, which run from the lowest up, to one that applies. The lowest always does. */
export function firstThatApplies<R extends { data: { needs?: Need } }>(rows: R[], lacking: Need[]) {
  const index = rows.findLastIndex(({ data: { needs } }, place) => !place || !needs || !lacking.includes(needs));
  return { row: rows[index], passed: rows.slice(index + 1).reverse() };
}

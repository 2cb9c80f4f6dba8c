import { INITIATIVE_KINDS } from "../rules/initiative.ts";
import { MISHAP_CONSEQUENCES, MISHAP_TRIGGERS } from "../rules/spells.ts";
import { SYSTEM } from "./system.ts";

/** A list is a choice whose first entry is the default; anything else is the default itself. */
export type SettingSpec = readonly string[] | boolean | number | Record<string, string>;

export const CORE_SETTINGS = {
  dice: { forgiving: false },
  characters: { heroicHp: false, points: 8, money: ["fantasy", "modern"], repairPrice: 2 },
  combat: { initiative: INITIATIVE_KINDS, rolledDamage: false, npcsDodge: false, manualDamage: false },
  magic: { mishapTrigger: MISHAP_TRIGGERS, mishapConsequence: MISHAP_CONSEQUENCES },
} as const;

/** State that the system keeps for itself. `tables` maps a table's key to the UUID that replaces it. */
const HIDDEN = { tables: {} as Record<string, string>, welcomed: false };

type Groups = typeof CORE_SETTINGS;
type Specs = Groups["dice"] & Groups["characters"] & Groups["combat"] & Groups["magic"] & typeof HIDDEN;
type ValueOf<S> = S extends readonly (infer Choice)[]
  ? Choice
  : S extends boolean
    ? boolean
    : S extends number
      ? number
      : S;

/** Add-ons merge their own keys into this. */
export interface Settings extends CoreValues {
  casting: string;
}
type CoreValues = { [K in keyof Specs]: ValueOf<Specs[K]> };

/** Add-ons bring their own keys, so the store is typed here and not in Foundry's closed list. */
interface Store {
  register(scope: string, key: string, config: object): void;
  get(scope: string, key: string): unknown;
  set(scope: string, key: string, value: unknown): Promise<unknown>;
}
const store = () => game.settings as unknown as Store;

export const setting = <K extends keyof Settings>(key: K) => store().get(SYSTEM, key) as Settings[K];
export const saveSetting = <K extends keyof Settings>(key: K, value: Settings[K]) => store().set(SYSTEM, key, value);

/** The settings that a GM may change, by the heading they stand under. */
export const settingGroups: Record<string, Record<string, SettingSpec>> = {};

const isChoice = (spec: SettingSpec): spec is readonly string[] => Array.isArray(spec);

export function registerSettings(magic: Record<string, SettingSpec>, onChange: () => void): void {
  Object.assign(settingGroups, CORE_SETTINGS, { magic: { ...magic, ...CORE_SETTINGS.magic } });
  for (const [key, spec] of [HIDDEN, ...Object.values(settingGroups)].flatMap((group) =>
    Object.entries<SettingSpec>(group),
  )) {
    const initial = isChoice(spec) ? spec[0] : spec;
    const config = { scope: "world", config: false, type: initial?.constructor, default: initial, onChange };
    store().register(SYSTEM, key, config);
  }
}

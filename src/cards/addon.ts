import type { RollOptions } from "../dice/pool.ts";
import type { AnyActor } from "../foundry/documents.ts";
import { setting, type Settings, type SettingSpec } from "../foundry/settings.ts";
import type { Mode } from "../foundry/versions.ts";
import type { Rest } from "../rules/rest.ts";
import type { Draft, Part, PartKind } from "./types.ts";

export type { Rest };

/** What a casting system is told. Each merges its own options into this. */
export interface SpellOptions extends RollOptions {
  /** Asks the user only if the casting system leaves them a real decision, as a plain click does. */
  decide?: boolean;
}

/** What an optional rule set does. Every member may be left out. */
export interface Addon {
  /** Its kinds of part, each named `<add-on id>/<name>`. They load for old cards even when the add-on is off. */
  parts?: Record<string, PartKind>;
  /** For a casting system: rolls for a spell and adds its parts. Gives the card's visibility, or null if called off. */
  cast?(draft: Draft, spell: Item.OfType<"spell">, options: SpellOptions): Promise<Mode | null>;
  /** Has its say on every card that is made or revised, before the card's own parts do. Must be safe to repeat. */
  complete?(draft: Draft): Promise<void>;
  /** Parts to add to a rest's card, and to the card that ends a scene. */
  rest?(actor: AnyActor, rest: Rest): Part[];
  endScene?(actor: AnyActor): Part[];
  /** HTML for the actor's sheet: `status` stays in view above the tabs and `details` heads the spells tab, which `footer` ends. */
  panel?(actor: AnyActor): Promise<{ status?: string; details?: string; footer?: string }>;
  /** A few words on the actor's magic, for the party window. */
  brief?(actor: AnyActor): string;
  /** Handlers for `data-command` buttons in its panel. */
  commands?: Record<string, (actor: AnyActor, data: DOMStringMap) => Promise<unknown>>;
}

/** The little that is known of an add-on before it loads. */
export interface AddonEntry {
  id: string;
  /** A casting system is one choice of the `casting` setting. Any other add-on has a setting that starts as "off". */
  switch: "casting" | { key: keyof Settings; choices: readonly ["off", ...string[]] };
  /** Keys of the tables that it draws on, which the GM may replace. */
  tables: string[];
  /** Whatever Foundry must know at start-up. */
  init?(): void;
  load(): Promise<{ default: Addon }>;
}

export const addons: AddonEntry[] = [];

export function addonSettings(): Record<string, SettingSpec> {
  const casting = addons.filter((entry) => entry.switch === "casting").map(({ id }) => id);
  const own = addons.flatMap((entry) =>
    entry.switch === "casting" ? [] : [[entry.switch.key, entry.switch.choices] as const],
  );
  return { casting, ...Object.fromEntries(own) };
}

export const isOn = (entry: AddonEntry): boolean =>
  entry.switch === "casting" ? setting("casting") === entry.id : setting(entry.switch.key) !== "off";

export const activeAddons = (): Promise<Addon[]> =>
  Promise.all(addons.filter(isOn).map(async (entry) => (await entry.load()).default));

/** The keys of every table that the system draws on. */
export const tableKeys = (): string[] => addons.flatMap(({ tables }) => tables);

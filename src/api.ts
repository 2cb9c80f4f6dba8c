import type { AttackOptions } from "./actions/attack.ts";
import type { CastOptions } from "./actions/cast.ts";
import type { CheckOptions } from "./actions/check.ts";
import { generateCharacter } from "./apps/creator/entry.ts";
import type { MacroOptions } from "./apps/party/hotbar.ts";
import { selfCheck } from "./apps/self-check/entry.ts";
import type { AnyActor } from "./foundry/documents.ts";
import { attempt } from "./foundry/refusal.ts";
import { t } from "./foundry/text.ts";
import type { Kind } from "./import/read.ts";
import { poolOdds, resolvePool } from "./rules/pool.ts";
import { ATTRIBUTES, type Attribute } from "./rules/terms.ts";

/** Macros are untyped, so a wrong argument is named here rather than left to fail further in. */
function expect(holds: boolean, what: string): void {
  if (!holds) throw new TypeError(`Expected ${what}.`);
}

function expectItem(item: { type: string }, type: string, { targets = [] }: { targets?: unknown[] }): void {
  expect(item instanceof Item && item.type === type, `a ${type} Item`);
  expect(
    Array.isArray(targets) && targets.every((target) => target instanceof Actor),
    "targets to be a list of Actors",
  );
}

/** `game.barebones`. An action that the rules refuse tells the user why and gives null. */
export const api = {
  resolvePool,
  poolOdds,
  generateCharacter,
  selfCheck,

  async check(actor: AnyActor, attribute: Attribute, options: CheckOptions = {}) {
    expect(actor instanceof Actor, "an Actor");
    expect(ATTRIBUTES.includes(attribute), `an attribute: ${ATTRIBUTES.join(", ")}`);
    return attempt(async () => (await import("./actions/check.ts")).check(actor, attribute, options));
  },

  async cast(spell: Item.OfType<"spell">, options: CastOptions = {}) {
    expectItem(spell, "spell", options);
    return attempt(async () => (await import("./actions/cast.ts")).cast(spell, options));
  },

  async attack(weapon: Item.OfType<"weapon">, options: AttackOptions = {}) {
    expectItem(weapon, "weapon", options);
    return attempt(async () => (await import("./actions/attack.ts")).attack(weapon, options));
  },

  /** What a hotbar macro calls: rolls an actor's `attribute`, or uses an item. Shift held in `event` asks first. */
  run: (uuid: string, options: MacroOptions = {}) =>
    attempt(async () => (await import("./apps/party/hotbar.ts")).runMacro(uuid, options)),

  readImport: async (file: File | string, kind: Kind) => (await import("./import/read.ts")).readImport(file, kind, t),
};

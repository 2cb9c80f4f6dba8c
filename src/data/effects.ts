import { flagOf, flagPath, snapshot, type AnyActor } from "../foundry/documents.ts";
import { icon, SYSTEM } from "../foundry/system.ts";
import { signed, t } from "../foundry/text.ts";
import { effectChanges } from "../foundry/versions.ts";
import type { Roller } from "../rules/boosts.ts";
import type { Change, EmbeddedData, Timer } from "../rules/ledger.ts";
import { ATTRIBUTES, ROLL_KINDS } from "../rules/terms.ts";

/** Everything under `system` that an effect is meant to change. */
export const EFFECT_KEYS = [
  ...ROLL_KINDS.map((kind) => `boosts.${kind}`),
  ...ROLL_KINDS.map((kind) => `burdens.${kind}`),
  ...ATTRIBUTES.map((attribute) => `attributes.${attribute}.value`),
  "hp.max",
  "slots.max",
  "speed",
];

export interface Modifier {
  key: string;
  add?: number;
  multiply?: number;
  override?: number;
}

export function effectKeyLabel(key: string): string {
  const [group = "", detail = ""] = key.split(".");
  if (!EFFECT_KEYS.includes(key)) return key;
  if (group === "attributes") return t(`BB.attribute.${detail}`);
  return t(`BB.effectKey.${group}`, { kind: key.startsWith("b") ? t(`BB.rollKind.${detail}`) : "" });
}

export function modifierLabel({ key, add = 0, multiply, override }: Modifier): string {
  const amount = override !== undefined ? `= ${override}` : multiply !== undefined ? `× ${multiply}` : signed(add);
  return `${effectKeyLabel(key)} ${amount}`;
}

/** Effect data in v13's shape, with its numbered modes, which v14 also accepts. */
export function effectData(id: string, name: string, modifier: Modifier, timer?: Timer): EmbeddedData {
  const { key, add = 0, multiply, override } = modifier;
  const [mode, value] = override !== undefined ? [5, override] : multiply !== undefined ? [1, multiply] : [2, add];
  return {
    _id: id,
    name,
    img: icon("type-effect"),
    changes: [{ key: `system.${key}`, mode, value: `${value}` }],
    flags: timer ? { [SYSTEM]: { timer } } : {},
  };
}

export const timerOf = (effect: ActiveEffect.Implementation) => flagOf<Timer>(effect, "timer");
export const timerLabel = ({ until, left }: Timer): string =>
  t(`BB.${left === 1 ? "forOne" : "for"}.${until}`, { left });

/** An effect that a roll, round or rest wears down. One that ends keeps its data here, for the undo. */
export type Wear = { id: string; name: string; ends: EmbeddedData | null; by?: number };

/** Wears down the effects that last `until` one of these. A rest passes `outright`, since it outlasts any count. */
export function wearOf(actor: AnyActor, until: string[], outright = false): Wear[] {
  return actor.effects.contents.flatMap((effect) => {
    const timer = timerOf(effect);
    if (!timer || !until.includes(timer.until) || (effect.disabled && !outright)) return [];
    return [{ id: effect.id ?? "", name: effect.name, ends: outright || timer.left <= 1 ? snapshot(effect) : null }];
  });
}

export function wearChanges(actor: string, wear: Wear[]): Change[] {
  return wear.map(({ id, ends, by = 1 }) =>
    ends
      ? { uuid: actor, embed: "ActiveEffect", data: ends, present: false }
      : { uuid: `${actor}.ActiveEffect.${id}`, field: flagPath("timer.left"), by: -by },
  );
}

/** The Boosts and Burdens on an actor, each under the name of the effect that grants it. */
export function effectDice(actor: AnyActor): Roller["effects"] {
  const changes = [...actor.allApplicableEffects()]
    .filter((effect) => effect.active)
    .flatMap((effect) => effectChanges(effect).map(({ key, value }) => ({ name: effect.name, key, value })));
  return ROLL_KINDS.flatMap((kind) =>
    (["boosts", "burdens"] as const).flatMap((group) => {
      const [total, sign] = [actor.system[group][kind], group === "boosts" ? 1 : -1];
      if (!total) return [];
      const named = changes.filter(({ key }) => key === `system.${group}.${kind}`);
      // Shares are told apart only where they simply add up; otherwise the total stands under all the names.
      if (named.reduce((sum, { value }) => sum + Number(value), 0) === total) {
        return named.map(({ name, value }) => ({ name, kind, dice: sign * Number(value) }));
      }
      return [{ name: named.map(({ name }) => name).join(", ") || t("BB.tab.effects"), kind, dice: sign * total }];
    }),
  );
}

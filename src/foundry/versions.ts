// Every difference between Foundry v13 and v14 that the system meets is in this file.

export const MODES = ["public", "gm", "blind", "self"] as const;
export type Mode = (typeof MODES)[number];

/** What v14 has and the v13 type definitions lack. */
interface V14 {
  settings: { get(scope: "core", key: "messageMode" | "rollMode"): string | null };
  messages: { applyMode(data: object, mode: Mode): void };
  effect: { system: { changes: EffectChange[] } };
}
declare const _del: unknown;

interface EffectChange {
  key: string;
  value: unknown;
}

const isV14 = () => game.release.generation >= 14;

/** The visibility that the user picked under the chat log. */
export function chosenMode(): Mode {
  const stored = (game.settings as V14["settings"]).get("core", isV14() ? "messageMode" : "rollMode");
  return MODES.find((mode) => stored === mode || stored === `${mode}roll`) ?? "public";
}

export function applyMode(data: ChatMessage.CreateData, mode: Mode): void {
  if (isV14()) (ChatMessage as unknown as V14["messages"]).applyMode(data, mode);
  else ChatMessage.applyRollMode(data, `${mode}roll`);
}

export function effectChanges(effect: ActiveEffect.Implementation): EffectChange[] {
  return isV14() ? (effect as unknown as V14["effect"]).system.changes : effect.changes;
}

/** The entry of an update that deletes `key` from the object at `path`. */
export function deletion(path: string, key: string): [string, unknown] {
  return isV14() ? [`${path}.${key}`, _del] : [`${path}.-=${key}`, null];
}

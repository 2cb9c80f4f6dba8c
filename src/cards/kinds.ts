import { addons } from "./addon.ts";
import { awake } from "./query.ts";
import type { Card, Part, PartKind } from "./types.ts";

const kinds = new Map<string, PartKind>();

/** The core kinds are the files of `parts/`, each loaded when a card first needs it. */
const files = import.meta.glob<{ default: PartKind }>("./parts/*.ts");

async function loadKind(name: string): Promise<void> {
  const addon = addons.find(({ id }) => name.startsWith(`${id}/`));
  const kind = addon ? (await addon.load()).default.parts?.[name] : (await files[`./parts/${name}.ts`]?.())?.default;
  if (!kind) throw new Error(`No card part is called "${name}".`);
  kinds.set(name, kind);
}

export async function loadKinds(parts: Part[]): Promise<void> {
  await Promise.all(parts.filter(({ kind }) => !kinds.has(kind)).map(({ kind }) => loadKind(kind)));
}

export const kindOf = (part: Part): PartKind => kinds.get(part.kind) ?? {};

export const changesOf = (card: Card) => awake(card).flatMap((part) => kindOf(part).changes?.(part, card) ?? []);
export const asksOf = (card: Card) => awake(card).flatMap((part) => kindOf(part).asks?.(part, card) ?? []);
export const rollIsLocked = (card: Card) =>
  !!card.answered || awake(card).some((part) => kindOf(part).locksRoll?.(part));
export const undoIsLocked = (card: Card) => awake(card).some((part) => kindOf(part).locksUndo?.(part, card));

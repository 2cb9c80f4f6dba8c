import type { Card, Part, Parts } from "./types.ts";

export const awake = (card: Card): Part[] => card.parts.filter(({ dormant }) => !dormant);

export const partsOf = <K extends keyof Parts>(card: Card, kind: K): Parts[K][] =>
  awake(card).filter((part): part is Parts[K] => part.kind === kind);

export const partOf = <K extends keyof Parts>(card: Card, kind: K): Parts[K] | undefined => partsOf(card, kind)[0];

/** Adds parts to a draft, checking each against the type of its kind. */
export function add(card: Card, ...parts: Parts[keyof Parts][]): void {
  card.parts.push(...parts);
}

/** An embedded item's UUID. Parts hold only the id, so that no card can point at someone else's item. */
export const itemUuid = (card: Card, id: string): string => `${card.actorUuid}.Item.${id}`;

/** How much Luck the card's actor could spend now. */
export const luckOf = ({ actor }: Pick<Card, "actor">): number =>
  actor?.type === "character" ? actor.system.luck.value : 0;

export const STARTING_LUCK = 3;
export const BASE_SPEED = 30;

export const maxHp = (grit: number, heroic: boolean): number => (heroic ? 13 : 10) + grit;
export const maxSlots = (might: number): number => 9 + might;
export const speedUnderLoad = (speed: number, encumbered: boolean): number =>
  Math.floor(encumbered ? speed / 2 : speed);

export interface Stack {
  slots: number;
  quantity: number;
  /** How many share one helping of slots. */
  bundle: number;
}

export const slotsTaken = ({ slots, quantity, bundle }: Stack): number => slots * Math.ceil(quantity / bundle);

/** The attribute points that the next Burn costs, after `burns` of them this session. */
export const burnCost = (burns: number): number => Math.min(burns, 2);

export type DeathSave = { fate: "dead" } | { fate: "bleeding" } | { fate: "up"; hp: number };

export function savedByABone(face: number, grit: number): DeathSave {
  if (face === 1) return { fate: "dead" };
  if (face < 5) return { fate: "bleeding" };
  return { fate: "up", hp: Math.max(1, face === 6 ? grit * 2 : grit) };
}

/** The dying timer after HP moves: falling to 0 starts it and any healing ends it. Undefined leaves it running. */
export function timerAfter(hpBefore: number, hpAfter: number, grit: number): number | undefined {
  if (hpBefore > 0 === hpAfter > 0) return undefined;
  return hpAfter > 0 ? 0 : grit;
}

import { slotsTaken, type Stack } from "./character.ts";

/** Sums of money are kept to hundredths. */
export const inCents = (money: number): number => Math.round(money * 100) / 100;

/** `price` is for one unit. */
export interface Priced extends Stack {
  price: number;
}

/** How many units one purchase brings. */
export const lotOf = ({ quantity }: Stack): number => Math.max(1, quantity);
export const lotPrice = (goods: Priced): number => inCents(goods.price * lotOf(goods));

/** The slots that one purchase adds to the `held` units of its stack. */
export const slotsAdded = (goods: Stack, held = 0): number => {
  const { slots, bundle } = goods;
  return slotsTaken({ slots, bundle, quantity: held + lotOf(goods) }) - slotsTaken({ slots, bundle, quantity: held });
};

/** Half price, with the odd hundredth left to the shop. */
export const salePrice = (price: number, units: number): number =>
  Math.floor(Math.round(price * units * 100) / 2) / 100;

/** The repair on offer: as many lost points as the purse covers, and never fewer than one while any is lost. */
export function repairOf(quality: { value: number; max: number }, perPoint: number, purse: number) {
  const lost = Math.max(0, quality.max - quality.value);
  const covered = perPoint ? Math.floor(Math.round(purse * 100) / Math.round(perPoint * 100)) : lost;
  const points = Math.min(lost, Math.max(1, covered));
  return { points, price: inCents(points * perPoint) };
}

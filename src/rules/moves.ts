/** A number's move: where it started, how far it was asked to go, and how far its bounds let it. */
export interface Step {
  from: number;
  by: number;
  moved: number;
}

/** Fractions of money would otherwise drift, as 9.8 − 0.1 does. */
const tidy = (number: number) => Number(number.toFixed(6));

/** The least is always 0. A number already over its limit is not pulled down by a gain. */
export const bounded = (from: number, by: number, limit: number): number =>
  Math.max(0, Math.min(tidy(from + by), Math.max(from, limit)));

export const step = (from: number, by: number, limit: number): Step => ({
  from,
  by,
  moved: tidy(bounded(from, by, limit) - from),
});

/**
 * Plays `later` steps again as if the number had stood `shift` higher before them. What is left of the shift at the end
 * is what the present value lacks: softening one blow saves nobody whom the next would still have felled.
 */
export function replay(later: Step[], shift: number, limit: number): { steps: Step[]; shift: number } {
  const steps = [];
  for (const old of later) {
    if (!shift) break;
    const again = step(bounded(old.from, shift, limit), old.by, limit);
    shift = tidy(again.from + again.moved - old.from - old.moved);
    steps.push(again);
  }
  return { steps, shift };
}

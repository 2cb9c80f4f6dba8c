import type { Outcome } from "./pool.ts";
import type { Attribute, Range, Size, Wield } from "./terms.ts";

const FLAT_DAMAGE: Record<Size, number> = { small: 1, medium: 2, great: 3 };
export const DAMAGE_DICE: Record<Size, string> = { small: "2d6kl1", medium: "1d6", great: "2d6kh1" };

/** One way to use a weapon. */
export interface Grip {
  attribute: Attribute;
  ranged: boolean;
}

export const FISTS: Grip = { attribute: "might", ranged: false };

export function gripsOf({ ranges, wield }: { ranges: Record<Range, boolean>; wield: Wield }): Grip[] {
  const reaches = ranges.mid || ranges.far;
  return (reaches ? (ranges.close ? [false, true] : [true]) : [false]).flatMap((ranged): Grip[] => {
    if (wield === "byRange") return [{ attribute: ranged ? "insight" : "might", ranged }];
    return [
      { attribute: "might", ranged },
      { attribute: wield === "mightOrInsight" ? "insight" : "mobility", ranged },
    ];
  });
}

/** An attack that has landed, before the defender has any say. */
export interface Blow {
  size: Size;
  /** The attacker's points in the attribute used. */
  points: number;
  /** What the damage dice showed; null when damage is flat. */
  rolled: number | null;
  critical: boolean;
  mightBurn: boolean;
}

export interface Defence {
  fumbled?: boolean;
  /** What the armour die showed. */
  armor?: number;
  shield?: boolean;
  gritBurn?: boolean;
}

export interface DamageSum {
  weapon: number;
  share: number;
  doubled: boolean;
  armor: number;
  shield: number;
  halved: boolean;
  total: number;
}

export const halve = (damage: number): number => Math.floor(damage / 2);

export function damageOf(blow: Blow, defence: Defence = {}): DamageSum {
  const weapon = blow.rolled ?? FLAT_DAMAGE[blow.size];
  const share = (blow.rolled === null ? blow.points : halve(blow.points)) * (blow.mightBurn ? 2 : 1);
  const doubled = blow.critical || !!defence.fumbled;
  const [armor, shield, halved] = [defence.armor ?? 0, defence.shield ? 1 : 0, !!defence.gritBurn];
  const through = Math.max(0, (weapon + share) * (doubled ? 2 : 1) - armor - shield);
  return { weapon, share, doubled, armor, shield, halved, total: halved ? halve(through) : through };
}

/** An NPC's armour die loses two faces to each critical: d8, d6, d4, d2, none. */
export const ARMOR_STEP = 2;

export const saveIsHit = (outcome: Outcome): boolean => outcome === "failure" || outcome === "fumble";
export const shieldBreaks = (outcome: Outcome, ones: number): boolean => saveIsHit(outcome) && ones >= 2;

export const ATTRIBUTES = ["might", "mobility", "insight", "grit", "essence"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** What a Boost or Burden can be tied to. A roll counts `all`, its attribute and its own kinds. */
export const ROLL_KINDS = ["all", "check", "attack", "dodge", "cast", "acrobatics", "stealth", ...ATTRIBUTES] as const;
export type RollKind = (typeof ROLL_KINDS)[number];

export const STATUSES = [
  "dead",
  "dying",
  "holding",
  "cover",
  "encumbered",
  "prone",
  "stun",
  "blind",
  "deaf",
  "paralysis",
  "unconscious",
  "restrain",
  "invisible",
  "poison",
  "burning",
  "wildZone",
] as const;
export type Status = (typeof STATUSES)[number];

export const SIZES = ["small", "medium", "great"] as const;
export type Size = (typeof SIZES)[number];

export const RANGES = ["close", "mid", "far"] as const;
export type Range = (typeof RANGES)[number];

/** How a weapon picks its attribute: by the range of the attack, or by the wielder's choice. */
export const WIELDS = ["byRange", "mightOrInsight", "mightOrMobility"] as const;
export type Wield = (typeof WIELDS)[number];

export const WEAPON_TAGS = ["slashing", "piercing", "blunt", "thrown", "slow", "reload"] as const;
export type WeaponTag = (typeof WEAPON_TAGS)[number];

export const ARMOR_KINDS = ["body", "shield"] as const;
export const ARMOR_DICE = [0, 2, 3, 4, 6, 8] as const;
export const NPC_ARMOR_DICE = [0, 2, 4, 6, 8] as const;

/** What the rules use a piece of gear for. */
export const GEAR_USES = [
  "none",
  "ration",
  "water",
  "medicalKit",
  "potion",
  "magicItem",
  "ring",
  "helmet",
  "ammo",
] as const;
export type GearUse = (typeof GEAR_USES)[number];

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

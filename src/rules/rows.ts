import type { Attribute, Json, Status } from "./terms.ts";

/** A number that a row works out when it is drawn. */
export interface Quantity {
  /** A whole number or plain dice. Dice that also stand in the row's text share that roll. */
  amount: number | string;
  /** Takes the amount this many times over, at least once: 1d6 per halfLevel is 3d6 at level 6. */
  per?: "level" | "halfLevel" | "ones";
  /** The most that `per` can reach. */
  most?: number;
  /** Multiplies the result: by the spell's level, a number, or dice in the row's text. */
  times?: string;
}

export const TIME_UNITS = ["rolls", "rounds", "minutes", "hours", "days", "months"] as const;
export type TimeUnit = (typeof TIME_UNITS)[number];

/** `rest` is the next night's rest. */
export type Duration = (Quantity & { unit: TimeUnit }) | "scene" | "rest" | "always";

/** A plain effect, which the card offers as a button. It falls on the roller unless `who` names the user's targets. */
export type RowEffect = { who?: "self" | "targets" } & (
  | ({ type: "damage" } & Quantity)
  | ({ type: "heal" } & Quantity)
  | { type: "healFully" }
  | { type: "status"; status: Status }
  /** An Active Effect for the row's duration: `key` is under `system`, such as `burdens.all`. */
  | { type: "modify"; key: string; add?: number; multiply?: number; override?: number }
  | { type: "save"; attribute: Attribute }
  /** One d6 each, to be read as the row says. */
  | { type: "luck" }
  /** `used` is the weapon, spell or item that the roll was made with. */
  | { type: "item"; item: "used" | "shield"; fate: "drop" | "break" | "destroy" }
  /** One point for good, from the attribute that the GM picks among these. */
  | { type: "lose"; attributes: Attribute[] }
  | { type: "death" }
);

/** What must be at hand for a row to apply. */
export const NEEDS = ["shield", "helmet", "ring", "ammo", "weapon", "target", "ally"] as const;
export type Need = (typeof NEEDS)[number];

export interface Consequences {
  duration?: Duration;
  effects?: RowEffect[];
}

/** Stored on a table result as `flags.barebones-rpg.row`. A row without it is plain text. */
export interface RowData extends Consequences {
  /** One entry for each item of the numbered list in the row's text, which makes that list a sub-table. */
  options?: Consequences[];
  /** How many times to roll on the sub-table; once if left out. */
  picks?: number;
  /** The key of a table to draw on next. */
  chain?: string;
  needs?: Need;
  /** For the GM's eyes only. */
  secret?: boolean;
  /** Facts that only the table's own rule set reads. */
  rule?: Record<string, Json>;
}

/** The places of the lowest faces: who loses a round of Luck saves, or is tied for it. */
export const lowestOf = (faces: number[]): number[] =>
  faces.flatMap((face, place) => (face === Math.min(...faces) ? [place] : []));

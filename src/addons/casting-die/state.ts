import { flagOf, flagPath, type AnyActor } from "../../foundry/documents.ts";
import type { Change } from "../../rules/ledger.ts";
import type { Json } from "../../rules/terms.ts";
import type { Cost } from "./rules.ts";

// Entries carry an id of their own, so that undoing one card never takes away what another put there.
export type SceneCast = { id: string; spell: string };
export type LuckyBreak = SceneCast & { by: number };

/** A row of the Corruption table as it came out. `row` is crossed off for as long as the mark is listed. */
export type Mark = { id: string; row: number; name: string; html: string };

/** A Catastrophe. A secret one holds no words, only the UUID of the table in which the GM's client finds them. */
export type Doom = { id: string; total: number; name: string; html: string; secretIn: string; counts: boolean };

export type Countdown = { left: number; unit: string };

export interface State {
  casts: SceneCast[];
  costs: Cost[];
  failures: number;
  /** This scene's casts whose Cost or price of failure has yet to be chosen. */
  owed: number;
  /** Ids of spells. */
  exhausted: string[];
  breaks: LuckyBreak[];
  corruption: number;
  marks: Mark[];
  /** Ids of marks. */
  cured: string[];
  /** Nights slept with Corruption since the last cast. */
  nights: number;
  dooms: Doom[];
  /** By the id of the Catastrophe. */
  countdowns: Record<string, Partial<Countdown>>;
}

const FLAG = "castingDie";

export const stateOf = (actor: AnyActor): State => ({
  casts: [],
  costs: [],
  failures: 0,
  owed: 0,
  exhausted: [],
  breaks: [],
  corruption: 0,
  marks: [],
  cured: [],
  nights: 0,
  dooms: [],
  countdowns: {},
  ...flagOf<Partial<State>>(actor, FLAG),
});

type Key = keyof State | `countdowns.${string}.${keyof Countdown}`;

/** A change to this rule set's own state. */
export type Edit = { key: Key } & ({ by: number } | { to: Json } | { entry: Json; present: boolean });

export const listed = (key: Key, ...entries: Json[]): Edit[] => entries.map((entry) => ({ key, entry, present: true }));
export const struck = (key: Key, ...entries: Json[]): Edit[] =>
  entries.map((entry) => ({ key, entry, present: false }));

export const changesTo = (uuid: string, edits: Edit[]): Change[] =>
  edits.map(({ key, ...edit }) => ({ ...edit, uuid, field: flagPath(`${FLAG}.${key}`) }));

import { timerAfter } from "./character.ts";
import type { Json, Status } from "./terms.ts";

export const HP = "system.hp.value";
export const LUCK = "system.luck.value";
export const DYING = "system.dying";

export type EmbeddedData = { _id: string } & Record<string, Json>;

/** How long an effect has left. `left` counts the unit in `until`, where that is a unit. */
export type Timer = { until: string; left: number };

type Move = { field: string; by: number };
type Assignment = { field: string; to: Json };
type Listing = { field: string; entry: Json; present: boolean };
export type Presence =
  | { status: Status; present: boolean; timer?: Timer }
  | { embed: "Item" | "ActiveEffect"; data: EmbeddedData; present: boolean };

/** One thing that a card wants done to one document. `harm` marks what the GM may choose to apply by hand. */
export type Change = { uuid: string; harm?: boolean } & (Move | Assignment | Listing | Presence);

/** A change that was made, with what really moved: a distance, the value replaced, or whether anything happened. */
export type Receipt = { change: Change; moved: Json; timer?: number };

/** A document, as far as the ledger needs to know it. */
export interface Account {
  read(field: string): Json | undefined;
  /** The most that a number may be. The least is always 0. */
  limit(field: string): number;
  has(thing: Presence): boolean;
  /** Set for characters, who start dying at 0 HP. */
  grit?: number;
}

export interface Settlement {
  fields: Map<string, Json>;
  presences: Map<string, Presence>;
  receipts: Receipt[];
}

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Fractions of money would otherwise drift, as 9.8 − 0.1 does. */
const tidy = (number: number) => Number(number.toFixed(6));

function keyOf(change: Move | Assignment | Listing | Presence): string {
  if ("status" in change) return change.status;
  if ("embed" in change) return change.data._id;
  return "entry" in change
    ? change.field + JSON.stringify(change.entry)
    : `${"by" in change ? "+" : "="}${change.field}`;
}

/** One change for each field or thing: moves add up, and otherwise the last word stands. */
function merge(changes: Change[]): Map<string, Change> {
  const merged = new Map<string, Change>();
  for (const change of changes) {
    const earlier = merged.get(keyOf(change));
    const adds = earlier && "by" in earlier && "by" in change;
    merged.set(keyOf(change), adds ? { ...earlier, ...change, by: earlier.by + change.by } : change);
  }
  for (const [key, change] of merged) if ("by" in change && !change.by) merged.delete(key);
  return merged;
}

/** An account with pending writes laid over it. */
class Worksheet {
  readonly fields = new Map<string, Json>();
  readonly presences = new Map<string, Presence>();
  constructor(private readonly account: Account) {}

  private read(field: string): Json {
    return (this.fields.has(field) ? this.fields.get(field) : this.account.read(field)) ?? null;
  }

  private move(field: string, by: number, timerOnFalling = this.account.grit): Omit<Receipt, "change"> {
    const before = Number(this.read(field));
    // A value already over its limit is not pulled down by a gain.
    const after = Math.max(0, Math.min(tidy(before + by), Math.max(before, this.account.limit(field))));
    this.fields.set(field, after);
    const timer = field === HP && timerOnFalling !== undefined ? timerAfter(before, after, timerOnFalling) : undefined;
    if (timer === undefined) return { moved: after - before };
    const timerBefore = Number(this.read(DYING));
    this.fields.set(DYING, timer);
    return after ? { moved: after - before, timer: timerBefore } : { moved: after - before };
  }

  private list({ field, entry }: Listing, present: boolean): boolean {
    const stored = this.read(field);
    const entries = Array.isArray(stored) ? stored : [];
    const others = entries.filter((other) => !same(other, entry));
    if (others.length < entries.length === present) return false;
    this.fields.set(field, present ? [...entries, entry] : others);
    return true;
  }

  private place(thing: Presence, present: boolean): boolean {
    const was = this.presences.get(keyOf(thing))?.present ?? this.account.has(thing);
    this.presences.set(keyOf(thing), { ...thing, present });
    return was !== present;
  }

  apply(change: Change): Receipt {
    if ("by" in change) return { change, ...this.move(change.field, change.by) };
    if ("entry" in change) return { change, moved: this.list(change, change.present) };
    if ("present" in change) return { change, moved: this.place(change, change.present) };
    const moved = this.read(change.field);
    this.fields.set(change.field, change.to);
    return { change, moved };
  }

  revert({ change, moved, timer }: Receipt): void {
    if ("by" in change) this.move(change.field, -Number(moved), timer);
    else if ("to" in change) {
      // A later edit of the same field outranks the undo.
      if (same(this.read(change.field), change.to)) this.fields.set(change.field, moved);
    } else if (moved && "entry" in change) this.list(change, !change.present);
    else if (moved && !("entry" in change)) this.place(change, !change.present);
  }
}

/**
 * What must be written so that a document shows `wanted`, given the `receipts` of what a card has already done to it.
 * Null when nothing must, which makes settling safe to repeat. Changes that `waits` holds back stay as they were.
 */
export function settleAccount(
  account: Account,
  wanted: Change[],
  receipts: Receipt[],
  waits: (change: Change) => boolean = () => false,
): Settlement | null {
  const due = merge(wanted);
  const kept = receipts.filter(({ change }) => {
    const now = due.get(keyOf(change));
    return now && (same(now, change) || waits(now));
  });
  for (const { change } of kept) due.delete(keyOf(change));
  const fresh = [...due.values()].filter((change) => !waits(change));
  if (!fresh.length && kept.length === receipts.length) return null;

  const sheet = new Worksheet(account);
  for (const receipt of receipts.toReversed()) if (!kept.includes(receipt)) sheet.revert(receipt);
  const made = fresh.map((change) => sheet.apply(change));
  return { fields: sheet.fields, presences: sheet.presences, receipts: [...kept, ...made] };
}

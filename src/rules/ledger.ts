import { timerAfter } from "./character.ts";
import { bounded, replay, step } from "./moves.ts";
import type { Json, Status } from "./terms.ts";

export const HP = "system.hp.value";
export const LUCK = "system.luck.value";
export const DYING = "system.dying";

/** What a later card spent of these was spent in full, so unlike damage it is not played again against a floor. */
const SPENDABLE = [LUCK, "system.money", "system.quantity"];

export type EmbeddedData = { _id: string } & Record<string, Json>;

/** How long an effect has left. `left` counts the unit in `until`, where that is a unit. */
export type Timer = { until: string; left: number };

type Move = { field: string; by: number };
/** `keptWhile` names a count of what rests on the value. While that is above 0, undoing leaves the value standing. */
type Assignment = { field: string; to: Json; keptWhile?: string };
type Listing = { field: string; entry: Json; present: boolean };
export type Presence =
  | { status: Status; present: boolean; timer?: Timer }
  | { embed: "Item" | "ActiveEffect"; data: EmbeddedData; present: boolean };

/** One thing that a card wants done to one document. `harm` marks what the GM may choose to apply by hand. */
export type Change = { uuid: string; harm?: boolean } & (Move | Assignment | Listing | Presence);

/** A change that was made, with what really moved: a distance, the value replaced, or whether anything happened. */
export type Receipt = { change: Change; moved: Json };

/** `order` is its place among all cards' moves of that field, and `timer` the dying timer that it found. */
type MoveReceipt = { change: Change & Move; moved: number; from: number; order: number; timer?: number };

/** Receipts by card id. */
export type Ledger = Record<string, Receipt[]>;

/** A document, as far as the ledger needs to know it. */
export interface Account {
  read(field: string): Json | undefined;
  /** The most that a number may be. The least is always 0. */
  limit(field: string): number;
  has(thing: Presence): boolean;
  /** The receipts that other cards have left. */
  others(): Ledger;
  /** Set for characters, who start dying at 0 HP. */
  grit?: number;
}

export interface Settlement {
  fields: Map<string, Json>;
  presences: Map<string, Presence>;
  receipts: Receipt[];
  /** Those of later cards whose moves now come out differently. */
  others: Ledger;
}

const isMove = (receipt: Receipt): receipt is MoveReceipt => "by" in receipt.change;
const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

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
  readonly others: Ledger = {};
  constructor(private readonly account: Account) {}

  private read(field: string): Json {
    return (this.fields.has(field) ? this.fields.get(field) : this.account.read(field)) ?? null;
  }

  /** The moves of other cards that an earlier one bears on, oldest first. */
  private movesOf(field: string) {
    if (SPENDABLE.includes(field)) return [];
    const moves = Object.entries({ ...this.account.others(), ...this.others }).flatMap(([card, receipts]) =>
      receipts.filter(isMove).flatMap((move) => (move.change.field === field ? [{ card, receipts, move }] : [])),
    );
    return moves.sort((a, b) => a.move.order - b.move.order);
  }

  /** Makes a move or, given its `old` receipt, changes it as if it had been so from the start. */
  private move(change: Change & Move, old?: MoveReceipt): MoveReceipt {
    const { field, by } = change;
    const [now, limit, moves] = [Number(this.read(field)), this.account.limit(field), this.movesOf(field)];
    const grit = field === HP ? this.account.grit : undefined;
    const found = grit !== undefined && !now ? { timer: Number(this.read(DYING)) } : {};
    const start = old ?? { from: now, moved: 0, order: (moves.at(-1)?.move.order ?? 0) + 1, ...found };
    const { moved } = step(start.from, by, limit);

    const later = moves.filter(({ move }) => move.order > start.order);
    const before = later.map(({ move }) => ({ ...move, by: move.change.by }));
    const { steps, shift } = replay(before, moved - start.moved, limit);
    for (const [index, { card, receipts, move }] of later.entries()) {
      const again = steps[index];
      if (!again) break;
      const amended = { ...move, from: again.from, moved: again.moved };
      this.others[card] = receipts.map((receipt) => (receipt === move ? amended : receipt));
    }

    const after = bounded(now, shift, limit);
    this.fields.set(field, after);
    const timer = grit === undefined ? undefined : timerAfter(now, after, start.timer ?? grit);
    if (timer !== undefined) this.fields.set(DYING, timer);
    return { ...start, change, moved };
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

  apply(change: Change, old?: MoveReceipt): Receipt {
    if ("by" in change) return this.move(change, old);
    if ("entry" in change) return { change, moved: this.list(change, change.present) };
    if ("present" in change) return { change, moved: this.place(change, change.present) };
    const moved = this.read(change.field);
    this.fields.set(change.field, change.to);
    return { change, moved };
  }

  revert(receipt: Receipt): void {
    const { change, moved } = receipt;
    if (isMove(receipt)) this.move({ ...receipt.change, by: 0 }, receipt);
    else if ("to" in change) {
      // A later edit of the same field outranks the undo.
      const stands = !same(this.read(change.field), change.to) || (change.keptWhile && this.read(change.keptWhile));
      if (!stands) this.fields.set(change.field, moved);
    } else if (moved && "entry" in change) this.list(change, !change.present);
    else if (moved && !("entry" in change) && "present" in change) this.place(change, !change.present);
  }
}

/** Whether a document is at 0 HP because of the card that left these receipts, and of no later one. */
export function felledBy(account: Account, receipts: Receipt[]): boolean {
  const blows = (list: Receipt[]) => list.filter(isMove).filter(({ change, moved }) => change.field === HP && moved);
  const [blow] = blows(receipts);
  if (!blow || blow.from + blow.moved > 0 || account.read(HP) !== 0) return false;
  return blows(Object.values(account.others()).flat()).every(({ order }) => order < blow.order);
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
  const outdated = receipts.filter((receipt) => !kept.includes(receipt));
  const revised = new Map(outdated.filter(isMove).map((move) => [keyOf(move.change), move]));
  for (const receipt of outdated.toReversed()) {
    if (!isMove(receipt) || !due.has(keyOf(receipt.change))) sheet.revert(receipt);
  }
  const made = fresh.map((change) => sheet.apply(change, revised.get(keyOf(change))));
  return { fields: sheet.fields, presences: sheet.presences, receipts: [...kept, ...made], others: sheet.others };
}

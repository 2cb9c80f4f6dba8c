import type { Cup } from "../dice/cup.ts";
import type { RollOptions } from "../dice/pool.ts";
import type { AnyActor, Who } from "../foundry/documents.ts";
import type { Change } from "../rules/ledger.ts";
import type { Outcome } from "../rules/pool.ts";
import type { Factors } from "../rules/spells.ts";
import type { Attribute } from "../rules/terms.ts";

/** One stretch of a card: plain data about something rolled or chosen. A dormant part is kept but does nothing. */
export interface Part {
  kind: string;
  dormant?: boolean;
}

/** Every kind of part, by name. Each kind's file merges its own entry into this. */
export interface Parts {}

export interface Card {
  /** The UUID of whoever acts, or blank on the GM's cards for the whole table. */
  actorUuid: string;
  /** That actor as it is now. `changes` never reads it, so that a card means the same at any later time. */
  actor: AnyActor | null;
  parts: Part[];
  /** Someone has dodged, so the roll and its damage are final. */
  answered?: boolean;
  /** The moment for Luck, Burns and counterattacks has gone by. */
  past?: boolean;
}

/** A card being made or revised. */
export interface Draft extends Card {
  cup: Cup;
  /** The card is already in the chat log, so the moment of the action has passed. */
  posted?: boolean;
}

/** A button that revises the card. It is listed only while it is legal. */
export interface Offer {
  id: string;
  label: string;
  price?: string;
  icon?: string;
  gmOnly?: boolean;
  /** Makes it one word in a row of alternatives, which share a heading and a price. A card has one such row. */
  among?: { heading: string; word: string };
  /** Changes the draft. It is called on the draft's own copy of the part, so it may change that in place. */
  take(draft: Draft): Promise<unknown> | void;
}

/** What an ask wants done, which `actions/answer.ts` does. */
export type Request =
  | { action: "check"; attribute: Attribute; options?: RollOptions & { save?: boolean } }
  | { action: "dodge" | "deathSave" | "rerollInitiative" }
  | { action: "placeJoker"; combatant: string };

/** A button for another actor's owner, who answers with a card of their own. Each slot takes one answer. */
export interface Ask {
  slot: string;
  who: Who;
  label: string;
  price?: string;
  request: Request;
  /** Whether it can still be answered; an answer already given stands either way. */
  open?: boolean;
  /** Not worth a line on the card until somebody takes it up. */
  optional?: boolean;
}

/** What has become of a spell, as each part of its card has its say in turn. */
export interface Casting {
  /** The casting roll succeeded. */
  rolled: boolean;
  /** Something stopped the spell, whatever the roll. */
  stopped: boolean;
  /** The caster level that scales the spell's numbers. */
  level: number;
  /** How far the spell's own level has been moved. */
  levelShift?: number;
  /** How many times the casting system's price is paid. */
  cost: number;
  /** The caster could not pay it a second time. */
  lastCast?: boolean;
  /** Every d6 that the spell itself rolls counts as this. */
  face?: number;
  /** Burdens on whoever opposes the spell. */
  saveBurden?: number;
  /** Whoever opposes the spell wins without a roll. */
  savesPass?: boolean;
  factors: Required<Factors>;
  range: number;
  duration: number;
  notes: string[];
}

/** What a part tells modules. Each report is made once, when it first appears on the card. */
export interface Report {
  /** For `barebones.roll`. A kind of roll may add facts of its own. */
  roll?: { attribute: Attribute | null; kind: string; faces: number[]; outcome: Outcome; rerolled: boolean };
  /** For `barebones.mishap`: the rows that were drawn, if any may be told. */
  mishap?: { table: string; total: number; name: string }[];
}

/** Everything that the system knows about one kind of part. */
export interface PartKind<P extends Part = Part> {
  /** Under `templates/`. A kind without one shows only its buttons. */
  template?: string;
  /** What the template needs, for this viewer. */
  view?(part: P, card: Card): object | Promise<object>;
  changes?(part: P, card: Card): Change[];
  offers?(part: P, card: Card): Offer[];
  asks?(part: P, card: Card): Ask[];
  /** Rolls or adds whatever the card now lacks. It runs after every revision, so it must be safe to repeat. */
  complete?(part: P, draft: Draft): Promise<void> | void;
  /** A decision that rests on the dice, after which Luck can no longer reroll them. */
  locksRoll?(part: P): boolean;
  /** What the card did can no longer be taken back whole, such as a sale whose money is spent. */
  locksUndo?(part: P, card: Card): boolean;
  casting?(part: P, casting: Casting, card: Card): void;
  report?(part: P, card: Card): Report;
  /** A few words for the card that this one answers. */
  summary?(part: P, card: Card): { text: string; tone?: Outcome };
}

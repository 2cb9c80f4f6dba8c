import { flag, text, whole } from "./fields.ts";
import { Model } from "./model.ts";

const fields = foundry.data.fields;

const card = () => ({
  /** The UUID of whoever acts; blank on the GM's cards for the whole table. */
  actor: text(),
  /** What was rolled and chosen. `src/cards/parts` has the type of each kind. */
  parts: new fields.ArrayField(new fields.ObjectField()),
  /** Every document that the card has ever meant to change, so that an undo can find them all. */
  touched: new fields.ArrayField(text()),
  /** The card, and the request on it, that this one answers. */
  answers: new fields.SchemaField({ card: text(), slot: text() }),
  revision: whole(),
  undone: flag(),
  /** Set when no GM could settle it, for the next GM who joins. */
  waiting: flag(),
});

export class CardData extends Model<ReturnType<typeof card>, ChatMessage.Implementation> {
  static override defineSchema = card;
}

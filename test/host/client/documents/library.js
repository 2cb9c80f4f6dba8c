// Tables, journals, folders and macros. Evidence: dnd5e packs/_source; dcc docs/dev/V13.md for TableResult.
import { ArrayField, DocumentUUIDField, HTMLField, NumberField, SchemaField, StringField } from "../data/fields.js";
import { Roll } from "../dice/roll.js";
import { forbid } from "../strict.js";
import { Document } from "./document.js";
import {
  base,
  EmbeddedField,
  flag,
  ForeignField,
  image,
  integer,
  listed,
  name,
  nullableText,
  text,
  typed,
} from "./schema.js";

export class RollTable extends Document {
  static documentName = "RollTable";

  static defineSchema() {
    return {
      ...listed(),
      img: image("icons/svg/d20-grey.svg"),
      description: new HTMLField(),
      formula: text(),
      replacement: flag(true),
      displayRoll: flag(true),
      results: new EmbeddedField("TableResult"),
    };
  }

  /** Evidence: dcc module/spell-result.js. */
  getResultsForRoll(total) {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && total >= low && total <= high);
  }

  /** A blank formula would make Foundry rewrite the table's ranges. Evidence: foundryvtt issue 13394. */
  async roll({ roll } = {}) {
    if (!this.formula) throw new Error(`The table ${this.name} has no formula`);
    const rolled = await (roll ?? Roll.create(this.formula)).reroll();
    return { roll: rolled, results: this.getResultsForRoll(rolled.total) };
  }
}

export class TableResult extends Document {
  static documentName = "TableResult";
  static _retiredKeys = ["text", "documentCollection", "documentId"];

  static defineSchema() {
    const ascending = ([low, high]) => high >= low;
    return {
      ...base(),
      type: new StringField({ required: true, choices: ["text", "document"], initial: "text" }),
      name: text(),
      img: image(),
      description: new HTMLField(),
      documentUuid: new DocumentUUIDField(),
      weight: new NumberField({ required: true, integer: true, positive: true, nullable: false, initial: 1 }),
      range: new ArrayField(new NumberField({ integer: true }), { min: 2, max: 2, validate: ascending }),
      drawn: flag(),
    };
  }
}

forbid(TableResult.prototype, "TableResult#", [...TableResult._retiredKeys, "getChatText"]);

export class JournalEntry extends Document {
  static documentName = "JournalEntry";

  static defineSchema() {
    return { ...listed(), pages: new EmbeddedField("JournalEntryPage") };
  }
}

export class JournalEntryPage extends Document {
  static documentName = "JournalEntryPage";

  static defineSchema() {
    return {
      ...base(),
      ...typed("JournalEntryPage", ["text", "image"]),
      name: name(),
      sort: integer(),
      src: nullableText(),
      title: new SchemaField({ show: flag(true), level: integer(1) }),
      text: new SchemaField({ content: new HTMLField(), format: integer(1) }),
    };
  }

  get sheet() {
    return this.parent.sheet;
  }
}

export class Folder extends Document {
  static documentName = "Folder";

  static defineSchema() {
    const { ownership: _none, ...fields } = listed();
    return { ...fields, type: name(), description: text(), sorting: text("a"), color: nullableText() };
  }

  get contents() {
    const collection = this.compendium?.index ?? game.collections.get(this.type);
    return collection.filter((entry) => (entry._source ?? entry).folder === this.id);
  }
}

const AsyncFunction = (async () => {}).constructor;

/** Evidence: dnd5e module/documents/macro.mjs. */
export class Macro extends Document {
  static documentName = "Macro";

  static defineSchema() {
    return {
      ...listed(),
      type: new StringField({ required: true, choices: ["script", "chat"], initial: "chat" }),
      author: new ForeignField("users", { initial: () => game.userId }),
      img: image("icons/svg/d20-black.svg"),
      scope: text("global"),
      command: text(),
    };
  }

  get isAuthor() {
    return this._source.author === game.userId;
  }

  async execute(scope = {}) {
    if (!this.visible) return void ui.notifications.warn(`You may not execute the macro "${this.name}".`);
    const speaker = ChatMessage.getSpeaker(scope);
    if (this.type === "chat") return ChatMessage.create({ speaker, content: this.command });
    const token = canvas.scene?.tokens.get(speaker.token)?.object;
    const names = {
      speaker,
      actor: ChatMessage.getSpeakerActor(speaker),
      token,
      character: game.user.character,
      scope,
      ...scope,
    };
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).apply(this, Object.values(names));
  }
}

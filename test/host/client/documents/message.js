// Evidence: dnd5e module/documents/chat-message.mjs and module/dice/basic-roll.mjs; release notes 13.332 and 14.355.
import { LEVELS } from "../../common/permissions.js";
import { ArrayField, DataField, HTMLField, NumberField, SchemaField, StringField } from "../data/fields.js";
import { Roll } from "../dice/roll.js";
import { Hooks } from "../hooks.js";
import { h, iconButton, parse } from "../html.js";
import { forbid, refuseKeys, report, unsupported, V14 } from "../strict.js";
import { Document } from "./document.js";
import { base, flag, ForeignField, id, integer, nullableText, typed } from "./schema.js";

/** This core's name for each visibility. */
export const MODES = V14
  ? { public: "public", gm: "gm", blind: "blind", self: "self", ic: "ic" }
  : { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" };

export const MODE_SETTING = V14 ? "messageMode" : "rollMode";

/** A private mode keeps any whisper list that is already there. */
export function applyMode(data, given) {
  const chosen = given === (V14 ? undefined : "roll") ? game.settings.get("core", MODE_SETTING) : given;
  const mode = Object.keys(MODES).find((key) => MODES[key] === chosen);
  if (!mode) throw unsupported(`The visibility "${chosen}"`);
  const gms = game.users.filter((user) => user.isGM).map((user) => user.id);
  if (mode === "public" || mode === "ic") data.whisper = [];
  else if (mode === "self") data.whisper = [game.userId];
  else if (!data.whisper?.length) data.whisper = gms;
  data.blind = mode === "blind";
  return data;
}

class RollField extends DataField {
  _cast(roll) {
    return typeof roll === "string" ? roll : JSON.stringify(roll);
  }
  _fault(json) {
    return !JSON.parse(json).evaluated && "Roll objects added to ChatMessage documents must be evaluated";
  }
}

/** The formulas and totals that Dice So Nice would animate for this user. */
export const animated = [];

export class ChatMessage extends Document {
  static documentName = "ChatMessage";
  static _retiredKeys = ["user", "roll"];

  static defineSchema() {
    return {
      ...base(),
      ...typed("ChatMessage"),
      style: integer(),
      author: new ForeignField("users", { nullable: false, initial: () => game.userId }),
      timestamp: new NumberField({ required: true, nullable: false, initial: Date.now }),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({ scene: id(), actor: id(), token: id(), alias: new StringField() }),
      whisper: new ArrayField(id()),
      blind: flag(),
      rolls: new ArrayField(new RollField()),
      sound: nullableText(),
    };
  }

  prepareDerivedData() {
    this.rolls = this._source.rolls.flatMap((json) => {
      try {
        return [Roll.fromJSON(json)];
      } catch (error) {
        report(error);
        return [];
      }
    });
  }

  get isAuthor() {
    return this._source.author === game.userId;
  }
  get isRoll() {
    return this.rolls.length > 0;
  }
  get alias() {
    return this.speaker.alias || (this.speakerActor ?? this.author)?.name || "";
  }
  get speakerActor() {
    return this.constructor.getSpeakerActor(this.speaker);
  }

  /** Everyone sees that a private roll was made. Evidence: foundryvtt issue 7909. */
  get visible() {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  /** `blind` hides a message from its author only if it has rolls. */
  get isContentVisible() {
    if (!this.isRoll) return this.visible;
    return !this.whisper.length || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  getUserLevel(user) {
    return this._source.author === user.id ? LEVELS.OWNER : LEVELS.NONE;
  }

  static getSpeaker({ actor, token, alias } = {}) {
    const speaking = actor ?? (token ? token.actor : (canvas.tokens.controlled[0]?.actor ?? game.user.character));
    const placed = token?.document ?? token ?? speaking?.token ?? speaking?.getActiveTokens(false, true)[0];
    return {
      scene: (placed?.parent ?? canvas.scene)?.id ?? null,
      token: placed?.id ?? null,
      actor: speaking?.id ?? null,
      alias: alias ?? (placed ?? speaking ?? game.user).name,
    };
  }

  static getSpeakerActor({ scene, token, actor } = {}) {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  /** Evidence: SR5-FoundryVTT src/module/tests/flows/MatrixOpposedTargetFlow.ts. */
  static getWhisperRecipients(name) {
    if (/^[gd]m$/i.test(name)) return game.users.filter((user) => user.isGM);
    return name === "players" ? game.users.players : game.users.filter((user) => user.name === name);
  }

  /** No visibility applies unless one is passed. */
  async _preCreate(data, options, user) {
    refuseKeys(options, "The ChatMessage option", [V14 ? "rollMode" : "messageMode"]);
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (options[MODE_SETTING]) this.updateSource(applyMode({ whisper: this.whisper }, options[MODE_SETTING]));
  }

  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    this.#animateNewRolls(0);
  }

  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    if (changes.rolls) this.#animateNewRolls();
  }

  #rollsSeen = this.rolls.length;

  /** Only appended rolls are animated. Evidence: Dice So Nice, module/main.js. */
  #animateNewRolls(from = this.#rollsSeen) {
    const rolls = this.isContentVisible ? this.rolls.slice(from).filter((roll) => roll.dice.length) : [];
    for (const { formula, total, dice } of rolls) {
      animated.push({
        messageId: this.id,
        formula,
        total,
        faces: dice.flatMap((die) => die.results.map(({ result }) => result)),
      });
    }
    this.#rollsSeen = this.rolls.length;
  }

  /** Core draws the rolls itself unless the content has markup, and always for those who may not see them. */
  async #body() {
    const isPrivate = !this.isContentVisible;
    const rolls = async () =>
      (await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate, message: this })))).join("");
    if (isPrivate || (this.isRoll && !parse(this.content).content.childElementCount)) return rolls();
    const { enrichHTML } = foundry.applications.ux.TextEditor.implementation;
    return enrichHTML(this.content, { secrets: this.speakerActor?.isOwner ?? game.user.isGM });
  }

  async #frame(canDelete) {
    const open = this.isContentVisible;
    const recipients = this.whisper.map((userId) => game.users.get(userId)?.name).join(", ");
    const time = new Date(this.timestamp).toLocaleTimeString("en-GB", { timeStyle: "short" });
    const remove = canDelete && iconButton("trash", "Delete message", { onclick: () => this.delete() });
    const flavor = open ? { html: this.flavor } : {};
    return h(
      `li.chat-message.message.flexcol${this.whisper.length ? ".whisper" : ""}${this.blind ? ".blind" : ""}`,
      { "data-message-id": this.id },
      h(
        "header.message-header.flexrow",
        {},
        h("h4.message-sender", { "aria-level": 2 }, open ? this.alias : this.author?.name),
        h("span.message-metadata", {}, h("time.message-timestamp", {}, time), remove),
        open && recipients && h("span.whisper-to", {}, `To: ${recipients}`),
        (!open || this.flavor) &&
          h("span.flavor-text", flavor, !open && `${this.author?.name} privately rolled some dice`),
      ),
      h("div.message-content", { html: await this.#body() }),
    );
  }

  /** A subtype's own `renderHTML` replaces all of core's. Evidence: draw-steel src/module/data/message/standard.mjs. */
  async renderHTML({ canDelete = game.user.isGM, canClose = false, ...rest } = {}) {
    const element = await (this.system.renderHTML?.({ canDelete, canClose, ...rest }) ?? this.#frame(canDelete));
    Hooks.callAll("renderChatMessageHTML", this, element, {
      message: this.toObject(),
      user: game.user,
      author: this.author,
    });
    return element;
  }
}

ChatMessage[V14 ? "applyMode" : "applyRollMode"] = applyMode;
forbid(ChatMessage, "ChatMessage.", [V14 ? "applyRollMode" : "applyMode"]);
forbid(ChatMessage.prototype, "ChatMessage#", ["user", "roll", "getHTML"]);

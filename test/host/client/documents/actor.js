// Evidence: dnd5e module/documents/actor/actor.mjs and module/documents/item.mjs.
import { expandObject } from "../../common/objects.js";
import { SchemaField } from "../data/fields.js";
import { unsupported, V14 } from "../strict.js";
import { Document } from "./document.js";
import { changesOf } from "./effect.js";
import { documentClass, EmbeddedField, image, listed, typed } from "./schema.js";
import { tokenFields } from "./scene.js";

export class Actor extends Document {
  static documentName = "Actor";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";
  static _retiredKeys = ["data", "token"];

  static defineSchema() {
    return {
      ...listed(),
      ...typed("Actor", []),
      img: image((data) => this.implementation.getDefaultArtwork(data).img),
      prototypeToken: new SchemaField(tokenFields()),
      items: new EmbeddedField("Item"),
      effects: new EmbeddedField("ActiveEffect"),
    };
  }

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get isToken() {
    return this.parent !== null;
  }
  get token() {
    return this.parent;
  }
  get itemTypes() {
    const types = Object.keys(game.system.documentTypes.Item);
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }
  get appliedEffects() {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }
  get inCombat() {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  *allApplicableEffects() {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }

  _clearEffectState() {
    Object.assign(this, { overrides: {}, statuses: new Set(), _phasesDone: [] });
  }

  prepareData() {
    if (!V14) this._clearEffectState();
    super.prepareData();
    if (V14) this.applyActiveEffects("final");
  }

  /** On v14 this resets the effects, so an override must call it. Evidence: wintersleepAI/swnr pull 231. */
  prepareBaseData() {
    if (V14) this._clearEffectState();
  }

  prepareEmbeddedDocuments() {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(...(V14 ? ["initial"] : []));
  }

  applyActiveEffects(phase) {
    if (V14 && !phase) throw unsupported("applyActiveEffects without a phase");
    if (V14 && (this._phasesDone?.includes(phase) ?? true))
      throw new Error(`The "${phase}" effect phase cannot run: prepareBaseData must call super`);
    this._phasesDone.push(phase);
    const effects = this.appliedEffects;
    if (phase !== "final")
      for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = effects.flatMap(changesOf).filter((change) => change.key && change.phase === phase);
    for (const change of changes.sort((a, b) => a.priority - b.priority)) {
      const applied = V14 ? change.effect.constructor.applyChange(this, change) : change.effect.apply(this, change);
      foundry.utils.mergeObject(this.overrides, expandObject(applied));
    }
  }

  /** Evidence: foundryvtt-shadowdark system/src/documents/ActorSD.mjs. */
  async toggleStatusEffect(statusId, { active, overlay = false } = {}) {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect`);
    const existing = this.effects.filter((effect) =>
      status._id ? effect.id === status._id : effect.statuses.size === 1 && effect.statuses.has(statusId),
    );
    if (existing.length) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          existing.map(({ id }) => id),
        );
      return Boolean(active);
    }
    if (active === false) return undefined;
    const effect = await documentClass("ActiveEffect").fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return documentClass("ActiveEffect").create(effect, { parent: this, keepId: true });
  }

  getActiveTokens(linked = false, asDocuments = false) {
    const mine = (token) =>
      this.isToken ? token === this.token : token.actorId === this.id && (token.actorLink || !linked);
    return (canvas.scene?.tokens.filter(mine) ?? []).map((token) => (asDocuments ? token : token.object));
  }

  /** Evidence: dnd5e module/documents/activity/summon.mjs. */
  async getTokenDocument(data = {}, context = {}) {
    const { prototypeToken } = this.toObject();
    const source = { ...prototypeToken, name: prototypeToken.name || this.name, actorId: this.id };
    return new (documentClass("Token"))(foundry.utils.mergeObject(source, data), context);
  }

  /** The live `system` object, not a copy. */
  getRollData() {
    return this.system;
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this.prototypeToken;
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src: texture.src ?? this.img } } });
  }
}

export class Item extends Document {
  static documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";
  static _retiredKeys = ["data"];

  static defineSchema() {
    return {
      ...listed(),
      ...typed("Item", []),
      img: image((data) => this.implementation.getDefaultArtwork(data).img),
      effects: new EmbeddedField("ActiveEffect"),
    };
  }

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON };
  }

  get actor() {
    return this.parent;
  }
  get isOwned() {
    return this.isEmbedded;
  }
  getRollData() {
    return this.system;
  }
}

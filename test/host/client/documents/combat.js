// Evidence: dnd5e module/documents/combat.mjs and combatant.mjs; crucible module/documents/combat.mjs for turn events.
import { LEVELS } from "../../common/permissions.js";
import { NumberField } from "../data/fields.js";
import { Roll } from "../dice/roll.js";
import { Hooks } from "../hooks.js";
import { escapeHTML } from "../html.js";
import { forbid, report, work } from "../strict.js";
import { Document } from "./document.js";
import { MODE_SETTING, MODES } from "./message.js";
import { base, EmbeddedField, flag, ForeignField, id, image, integer, text, typed } from "./schema.js";

export class Combatant extends Document {
  static documentName = "Combatant";

  static defineSchema() {
    const initiative = new NumberField({ required: true });
    return {
      ...base(),
      ...typed("Combatant"),
      actorId: id(),
      tokenId: id(),
      sceneId: id(),
      name: text(),
      img: image(),
      initiative,
      hidden: flag(),
      defeated: flag(),
    };
  }

  prepareDerivedData() {
    this.name ||= (this.token ?? this.actor)?.name ?? "Unknown Participant";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? "icons/svg/mystery-man.svg";
  }

  get combat() {
    return this.parent;
  }
  get token() {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }
  get actor() {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }
  get players() {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }
  get isNPC() {
    return !this.actor || !this.hasPlayerOwner;
  }
  get visible() {
    return this.isOwner || !this.hidden;
  }
  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }
  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? LEVELS.NONE;
  }
  _getInitiativeFormula() {
    return String(CONFIG.Combat.initiative.formula || game.system.initiative);
  }
  getInitiativeRoll(formula) {
    return Roll.create(formula || this._getInitiativeFormula(), this.actor?.getRollData() ?? {});
  }
}

export class Combat extends Document {
  static documentName = "Combat";

  static defineSchema() {
    const state = { active: flag(), round: integer(), turn: integer(null), sort: integer() };
    return {
      ...base(),
      ...typed("Combat"),
      ...state,
      scene: new ForeignField("scenes"),
      combatants: new EmbeddedField("Combatant"),
    };
  }

  prepareDerivedData() {
    this.setupTurns();
  }

  /** The comparator is passed unbound. */
  setupTurns() {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    if (this.turn !== null) this.turn = Math.clamp(this.turn, 0, Math.max(0, this.turns.length - 1));
    this.current ??= this._state();
    return this.turns;
  }

  _sortCombatants(a, b) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  _state() {
    return {
      round: this.round,
      turn: this.turn,
      combatantId: this.combatant?.id ?? null,
      tokenId: this.combatant?.tokenId ?? null,
    };
  }

  get combatant() {
    return this.turn === null ? undefined : this.turns[this.turn];
  }
  get started() {
    return this.round > 0;
  }
  get isActive() {
    return this.active;
  }
  get visible() {
    return true;
  }
  get settings() {
    return game.settings.get("core", "combatTrackerConfig");
  }

  getCombatantsByToken(token) {
    return this.combatants.filter(({ tokenId }) => tokenId === (token.id ?? token));
  }
  getCombatantsByActor(actor) {
    return actor.isToken
      ? this.getCombatantsByToken(actor.token)
      : this.combatants.filter(({ actorId }) => actorId === (actor.id ?? actor));
  }

  async _moveTo(hook, changes, direction) {
    const options = { direction };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }
  _nextInPlay(after) {
    return this.turns.findIndex((combatant, at) => at > after && !(this.settings.skipDefeated && combatant.isDefeated));
  }
  async startCombat() {
    return this._moveTo("combatStart", { round: 1, turn: 0 }, 1);
  }
  async nextRound() {
    const turn = this.turn === null || !this.turns.length ? null : Math.max(0, this._nextInPlay(-1));
    return this._moveTo("combatRound", { round: this.round + 1, turn }, 1);
  }
  async nextTurn() {
    const turn = this._nextInPlay(this.turn ?? -1);
    return !this.started || turn < 0 ? this.nextRound() : this._moveTo("combatTurn", { round: this.round, turn }, 1);
  }
  async previousRound() {
    if (!this.started) return this;
    return this._moveTo(
      "combatRound",
      { round: this.round - 1, turn: this.round > 1 ? this.turns.length - 1 : null },
      -1,
    );
  }
  async previousTurn() {
    return this.turn
      ? this._moveTo("combatTurn", { round: this.round, turn: this.turn - 1 }, -1)
      : this.previousRound();
  }
  async endCombat() {
    const question = {
      window: { title: "End encounter?" },
      content: "<p>End this encounter and empty the tracker?</p>",
    };
    if (await foundry.applications.api.DialogV2.confirm(question)) await this.delete();
    return this;
  }

  async rollInitiative(ids, { formula = null, messageOptions = {} } = {}) {
    const updates = [];
    const messages = [];
    for (const combatant of [ids]
      .flat()
      .map((key) => this.combatants.get(key))
      .filter((found) => found?.isOwner)) {
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      updates.push({ _id: combatant.id, initiative: roll.total });
      const speaker = ChatMessage.getSpeaker({ actor: combatant.actor, token: combatant.token, alias: combatant.name });
      const data = {
        speaker,
        flavor: `${escapeHTML(combatant.name)} rolls for Initiative!`,
        flags: { core: { initiativeRoll: true } },
        ...messageOptions,
      };
      messages.push(
        await roll.toMessage(data, { create: false, [MODE_SETTING]: combatant.hidden ? MODES.gm : undefined }),
      );
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    await ChatMessage.createDocuments(messages);
    return this;
  }
  _unrolled(test) {
    return this.combatants
      .filter((entry) => entry.isOwner && entry.initiative === null && test(entry))
      .map((entry) => entry.id);
  }
  async rollAll(options) {
    return this.rollInitiative(
      this._unrolled(() => true),
      options,
    );
  }
  async rollNPC(options) {
    return this.rollInitiative(
      this._unrolled((entry) => entry.isNPC),
      options,
    );
  }
  async setInitiative(combatantId, initiative) {
    await this.combatants.get(combatantId, { strict: true }).update({ initiative });
  }
  async resetAll() {
    await this.updateEmbeddedDocuments(
      "Combatant",
      this.combatants.map(({ _id }) => ({ _id, initiative: null })),
    );
    return this;
  }

  /** Turn events run on the active GM's page alone, and not at all with no GM online. */
  _asActiveGM(events) {
    if (game.user.isActiveGM) work.track(events()).catch(report);
  }

  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    const [previous, current] = [this.current, this._state()];
    Object.assign(this, { previous, current });
    if (!("round" in changes || "turn" in changes) || options.turnEvents === false) return;
    const newRound = current.round > previous.round;
    const forward = newRound || (current.round === previous.round && current.turn > (previous.turn ?? -1));
    const context = ({ round, turn }) => ({ round, turn, skipped: false });
    const [ending, starting] = [this.combatants.get(previous.combatantId), this.combatant];
    if (forward) {
      this._asActiveGM(async () => {
        if (ending && previous.round) await this._onEndTurn(ending, context(previous));
        if (newRound && previous.round) await this._onEndRound(context(previous));
        if (newRound) await this._onStartRound(context(current));
        if (starting) await this._onStartTurn(starting, context(current));
      });
    }
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  _onCreateDescendantDocuments(parent, collection, documents, ...rest) {
    super._onCreateDescendantDocuments(parent, collection, documents, ...rest);
    this.current = this._state();
    this._asActiveGM(() => Promise.all(documents.map((combatant) => this._onEnter(combatant))));
  }
  _onUpdateDescendantDocuments(...args) {
    super._onUpdateDescendantDocuments(...args);
    this.current = this._state();
  }
  _onDeleteDescendantDocuments(parent, collection, documents, ...rest) {
    super._onDeleteDescendantDocuments(parent, collection, documents, ...rest);
    this.current = this._state();
    this._asActiveGM(() => Promise.all(documents.map((combatant) => this._onExit(combatant))));
  }

  /** A change of order keeps the same combatant active. Evidence: foundryvtt issue 12990. */
  _turnAfter(action, entries) {
    const active = this.combatant;
    if (!active) return undefined;
    const byId = new Map(entries.map((entry) => [entry._id, entry]));
    const after = this.combatants.contents.flatMap((combatant) => {
      if (!byId.has(combatant.id)) return [combatant];
      return action === "delete" ? [] : [combatant.clone(byId.get(combatant.id), { keepId: true })];
    });
    if (action === "create")
      after.push(...entries.map((entry) => new Combatant.implementation(entry, { parent: this })));
    const turn = after.sort(this._sortCombatants).findIndex((combatant) => combatant.id === active.id);
    return turn < 0 ? undefined : turn;
  }

  async _onEnter() {}
  async _onExit() {}
  async _onStartRound() {}
  async _onEndRound() {}
  async _onStartTurn() {}
  async _onEndTurn() {}
}

forbid(Combat.prototype, "Combat#", ["getCombatantByActor", "getCombatantByToken"]);

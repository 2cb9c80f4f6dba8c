// Scenes, tokens and regions, with no canvas. Evidence: dnd5e module/documents/token.mjs; knowledge base, v11-actor-delta.
import { actorOfToken } from "../../common/delta.js";
import { LEVELS } from "../../common/permissions.js";
import { ArrayField, NumberField, ObjectField, SchemaField, SetField, StringField } from "../data/fields.js";
import { TypeDataModel } from "../data/model.js";
import { Hooks } from "../hooks.js";
import { report, strict } from "../strict.js";
import { Document } from "./document.js";
import {
  base,
  documentClass,
  EmbeddedField,
  flag,
  id,
  image,
  integer,
  listed,
  name,
  nullableText,
  text,
  typed,
} from "./schema.js";

const number = (initial) => new NumberField({ required: true, initial });

export const tokenFields = () => ({
  name: text(),
  actorLink: flag(),
  appendNumber: flag(),
  disposition: integer(-1),
  displayName: integer(),
  displayBars: integer(),
  width: number(1),
  height: number(1),
  lockRotation: flag(),
  texture: new SchemaField({ src: image() }),
  bar1: new SchemaField({ attribute: nullableText(() => game.system.primaryTokenAttribute ?? null) }),
  bar2: new SchemaField({ attribute: nullableText(() => game.system.secondaryTokenAttribute ?? null) }),
  sight: new SchemaField({ enabled: flag(), range: number(0) }),
  flags: new ObjectField(),
});

/** The tokens that this user has selected. */
export const controlled = new Set();

/** What Foundry would draw on the canvas. Evidence: dnd5e module/utils.mjs. */
function placeableFor(document) {
  const toggle = (set, on) => (on ? set.add(token) : set.delete(token));
  const token = strict("Token", {
    document,
    id: document.id,
    get name() {
      return document.name;
    },
    get actor() {
      return document.actor;
    },
    get isOwner() {
      return document.isOwner;
    },
    get controlled() {
      return controlled.has(token);
    },
    get isTargeted() {
      return game.user.targets.has(token);
    },
    control({ releaseOthers = true } = {}) {
      if (releaseOthers) for (const other of controlled) other.release();
      toggle(controlled, document.isOwner);
      Hooks.callAll("controlToken", token, token.controlled);
      return token.controlled;
    },
    release() {
      if (controlled.delete(token)) Hooks.callAll("controlToken", token, false);
    },
    setTarget(targeted = true, { releaseOthers = true } = {}) {
      if (releaseOthers) game.user.targets.clear();
      toggle(game.user.targets, targeted);
      Hooks.callAll("targetToken", game.user, token, targeted);
    },
  });
  return token;
}

export class TokenDocument extends Document {
  static documentName = "Token";

  static defineSchema() {
    const placement = {
      x: integer(),
      y: integer(),
      elevation: number(0),
      hidden: flag(),
      _regions: new ArrayField(id()),
    };
    return { ...base(), ...tokenFields(), ...placement, actorId: id(), delta: new ObjectField() };
  }

  _configure(context) {
    super._configure(context);
    Object.defineProperty(this, "_held", { value: {} });
  }

  _initialize() {
    this._held.regionsBefore = this._regions ?? [];
    super._initialize();
    const delta = JSON.stringify([this.actorId, this._source.delta]);
    if (delta !== this._held.delta) Object.assign(this._held, { delta, stale: true });
  }

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }
  get isLinked() {
    return this.actorLink;
  }

  /** An unlinked token's actor shares its base actor's id, and is absent from `game.actors`. */
  get actor() {
    const { baseActor, _held: held } = this;
    if (this.actorLink || !baseActor) return baseActor;
    if (held.stale) {
      held.stale = false;
      try {
        const source = actorOfToken(baseActor._source, this._source.delta);
        if (held.actor?.id === source._id) held.actor._replaceSource(source);
        else held.actor = new (documentClass("Actor"))(source, { parent: this, deferPrepare: true });
        held.actor._safePrepareData();
      } catch (error) {
        report(error);
      }
    }
    return held.actor ?? null;
  }

  /** Code may hold the actor already, so it cannot wait to be asked for. */
  prepareDerivedData() {
    if (this._held.actor) this._held.actor = this.actorLink ? undefined : this.actor;
    this._held.stale ||= !this._held.actor;
  }

  _onBaseActorChange() {
    this._held.stale = true;
    if (this._held.actor && !this.actorLink) this.actor?.render();
  }

  get object() {
    return this.parent === canvas.scene ? (this._held.object ??= placeableFor(this)) : null;
  }
  get regions() {
    return new Set(this.parent.regions.filter((region) => this._regions.includes(region.id)));
  }
  get combatant() {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }
  get inCombat() {
    return this.combatant !== null;
  }
  hasStatusEffect(statusId) {
    return this.actor?.statuses.has(statusId) ?? false;
  }
  getUserLevel(user) {
    return this.baseActor?.getUserLevel(user) ?? LEVELS.NONE;
  }

  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    if (changes._regions) announceCrossings(this, this._held.regionsBefore, game.users.get(userId));
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    controlled.delete(this._held.object);
    game.user.targets.delete(this._held.object);
    for (const app of Object.values(this._held.actor?.apps ?? {})) void app.close();
    if (userId === game.userId) void this.combatant?.delete();
  }
}

export class Scene extends Document {
  static documentName = "Scene";

  static defineSchema() {
    return {
      ...listed(),
      active: flag(),
      navigation: flag(true),
      // Evidence: dnd5e module/canvas/token-placement.mjs; dcc module/weapon-range.mjs.
      grid: new SchemaField({ size: integer(100), distance: number(() => game.system.grid.distance) }),
      tokens: new EmbeddedField("Token"),
      regions: new EmbeddedField("Region"),
    };
  }

  /** A world's first scene is activated unless told otherwise. Evidence: general knowledge only. */
  async _preCreate(data) {
    if (!("active" in data) && !game.scenes.active) this.updateSource({ active: true });
  }
}

export class RegionDocument extends Document {
  static documentName = "Region";

  static defineSchema() {
    return {
      ...base(),
      name: name(),
      shapes: new ArrayField(new ObjectField()),
      behaviors: new EmbeddedField("RegionBehavior"),
    };
  }

  get tokens() {
    return new Set(this.parent.tokens.filter((token) => token._regions.includes(this.id)));
  }
}

export class RegionBehavior extends Document {
  static documentName = "RegionBehavior";

  static defineSchema() {
    return { ...base(), ...typed("RegionBehavior", []), name: text(), disabled: flag() };
  }

  get region() {
    return this.parent;
  }
  get scene() {
    return this.parent.parent;
  }
  get active() {
    return !this.disabled;
  }
}

/** Evidence: dnd5e module/data/region-behavior/difficult-terrain.mjs; crucible module/models/behavior-hazard.mjs. */
export class RegionBehaviorType extends TypeDataModel {
  static events = {};

  static _createEventsField({ events, initial } = {}) {
    return new SetField(new StringField({ required: true, choices: events }), { initial });
  }

  get behavior() {
    return this.parent;
  }
  get region() {
    return this.parent.region;
  }
  get scene() {
    return this.parent.scene;
  }
  async _handleRegionEvent() {}
}

/** Region events run on every page. */
function announceCrossings(token, before, user) {
  for (const region of token.parent.regions) {
    const inside = token._regions.includes(region.id);
    if (inside === before.includes(region.id)) continue;
    const event = { name: inside ? "tokenEnter" : "tokenExit", data: { token, movement: null }, region, user };
    for (const { system } of region.behaviors.filter((behavior) => behavior.active)) {
      void system.constructor.events?.[event.name]?.call(system, event);
      if (system.events?.has(event.name)) void system._handleRegionEvent(event);
    }
  }
}

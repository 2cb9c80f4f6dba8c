// Active effects in each core's shape. Evidence: release notes 14.353 and 14.360; dnd5e module/documents/active-effect.mjs.
import { deepClone, getProperty, setProperty } from "../../common/objects.js";
import {
  ArrayField,
  DataField,
  HTMLField,
  NumberField,
  ObjectField,
  SchemaField,
  SetField,
  StringField,
} from "../data/fields.js";
import { TypeDataModel } from "../data/model.js";
import { forbid, V14 } from "../strict.js";
import { Document } from "./document.js";
import { base, flag, id, image, integer, name, nullableText, text, typed } from "./schema.js";

export const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const OPERATIONS = {
  multiply: (value, by) => (typeof value === "boolean" ? value && by : value * by),
  add(value, by) {
    if (value instanceof Set || Array.isArray(value)) return [...value, ...[by].flat()];
    return typeof value === "boolean" ? value || by : (value ?? (typeof by === "number" ? 0 : "")) + by;
  },
  subtract: (value, by) => value - by,
  downgrade: (value, by) => (by < value ? by : value),
  upgrade: (value, by) => (by > value ? by : value),
  override: (_value, by) => by,
};

const changeList = (fields) => new ArrayField(new SchemaField({ key: text(), ...fields, priority: new NumberField() }));

/** Evidence: crucible module/models/effect-base.mjs. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static defineSchema() {
    return {
      changes: changeList({
        type: text("add"),
        value: new DataField({ required: true, initial: "" }),
        phase: text("initial"),
      }),
    };
  }
}

export function changesOf(effect) {
  return (V14 ? effect.system.changes : effect.changes).map((change) => {
    const rank = V14 ? MODES.indexOf(change.type.replace("subtract", "add")) : change.mode;
    return { ...change, effect, priority: change.priority ?? rank * 10 };
  });
}

function parsed(value) {
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/** On v14 the key's field cleans the result, so its bounds hold. Nothing shows that they do on v13. */
function applyTo(actor, { key, value }, type) {
  if (!OPERATIONS[type]) return {};
  const field = key.startsWith("system.")
    ? actor.system.schema?.getField(key.slice("system.".length))
    : actor.schema.getField(key);
  const current = getProperty(actor, key);
  const by = typeof current === "string" ? String(value) : typeof current === "number" ? Number(value) : parsed(value);
  let result = OPERATIONS[type](current, by);
  if (field) {
    const cleaned = !V14 && typeof result === "number" ? result : field.clean(result);
    if (field.problems(cleaned, key).length) return {};
    result = field.initialize(cleaned, actor);
  }
  setProperty(actor, key, result);
  return { [key]: result };
}

function durationFields() {
  if (V14) return { value: integer(null), units: text("seconds"), expiry: nullableText(), expired: flag() };
  const counts = ["startTime", "seconds", "rounds", "turns", "startRound", "startTurn"].map((key) => [
    key,
    integer(null),
  ]);
  return { combat: id(), ...Object.fromEntries(counts) };
}

export class ActiveEffect extends Document {
  static documentName = "ActiveEffect";
  static _retiredKeys = ["icon", "label"];

  static defineSchema() {
    return {
      ...base(),
      ...typed("ActiveEffect"),
      name: name(),
      img: image(),
      description: new HTMLField(),
      disabled: flag(),
      transfer: flag(true),
      origin: nullableText(),
      tint: nullableText("#ffffff"),
      sort: integer(),
      statuses: new SetField(new StringField({ required: true, blank: false })),
      duration: new SchemaField(durationFields()),
      ...(V14
        ? { showIcon: integer(1), start: new ObjectField({ nullable: true }) }
        : { changes: changeList({ mode: integer(2), value: text() }) }),
    };
  }

  /** v14 takes a whole effect in the v13 shape, but not a partial update in it. */
  static _migrate(data, stored = data) {
    if (!V14) return super._migrate(data, stored);
    const unit = ["seconds", "turns", "rounds"].find((key) => typeof data.duration?.[key] === "number");
    if (stored !== data && (data.changes || unit))
      throw new Error("On core 14, update system.changes and duration.value");
    if (data.changes && !data.system?.changes) {
      setProperty(
        data,
        "system.changes",
        data.changes.map(({ mode = 2, value, ...change }) => ({ type: MODES[mode], value: parsed(value), ...change })),
      );
    }
    if (unit && !("value" in data.duration)) data.duration = { value: data.duration[unit], units: unit };
    return super._migrate(data, stored);
  }

  /** Evidence: dnd5e module/applications/components/effects.mjs. */
  static async fromStatusEffect(statusId, context) {
    const status = CONFIG.statusEffects.find((entry) => entry.id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`);
    const { id: _key, statuses = [], ...data } = deepClone(status);
    return new this(
      { ...data, name: game.i18n.localize(data.name), statuses: [statusId, ...statuses], showIcon: 2 },
      context,
    );
  }

  get isSuppressed() {
    return this.system.isSuppressed ?? false;
  }
  get active() {
    return !this.disabled && !this.isSuppressed;
  }
  get target() {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }
  get isTemporary() {
    const { value, seconds, rounds, turns } = this.duration;
    return Boolean(value || seconds || rounds || turns || (!V14 && this.statuses.size));
  }
}

if (V14) {
  ActiveEffect.applyChange = (actor, change) => applyTo(actor, change, change.type);
  forbid(ActiveEffect.prototype, "ActiveEffect#", ["changes", "apply"]);
} else {
  ActiveEffect.prototype.apply = (actor, change) => applyTo(actor, change, MODES[change.mode]);
}
forbid(ActiveEffect.prototype, "ActiveEffect#", ActiveEffect._retiredKeys);

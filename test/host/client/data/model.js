// foundry.abstract.DataModel and TypeDataModel. Evidence: dnd5e module/data/abstract/; knowledge base, system-data-models.
import {
  applyChanges,
  changesBetween,
  deepClone,
  expandObject,
  isPlain,
  mapValues,
  overwriteInPlace,
} from "../../common/objects.js";
import { unsupported, V14 } from "../strict.js";
import { SchemaField } from "./fields.js";

// The update operators of v14. Evidence: release notes 14.349; dnd5e module/documents/item.mjs.
export class ForcedDeletion {}

export class ForcedReplacement {
  constructor(value) {
    this.value = value;
  }
  static create(value) {
    return new ForcedReplacement(value);
  }
}

/** Turns this core's way of deleting and replacing keys into the one that the host stores by. */
function readOperators(changes) {
  if (!isPlain(changes)) return changes;
  const entries = Object.entries(changes).map(([key, value]) => {
    if (V14 && /^[-=]=/.test(key)) throw unsupported(`The update key "${key}"`);
    if (key.startsWith("-=") && value !== null) throw new Error(`Removing a key with "${key}" needs the value null`);
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    return value instanceof ForcedReplacement ? [`==${key}`, value.value] : [key, readOperators(value)];
  });
  return Object.fromEntries(entries);
}

export class DataModelValidationError extends Error {}

const schemas = new WeakMap();

export class DataModel {
  static LOCALIZATION_PREFIXES = [];

  /** `cleaned` marks data that its parent has already cleaned and checked, and shares with this model. */
  constructor(data = {}, { parent = null, cleaned = false, ...context } = {}) {
    const source = cleaned ? data : this.constructor._prepareSource(deepClone(data.toObject?.() ?? data));
    Object.defineProperties(this, { _source: { value: source }, parent: { value: parent } });
    this._configure(context);
    this._initialize();
  }

  static defineSchema() {
    throw new Error(`${this.name} must define its schema`);
  }

  static get schema() {
    if (!schemas.has(this)) schemas.set(this, new SchemaField(this.defineSchema()));
    return schemas.get(this);
  }

  get schema() {
    return this.constructor.schema;
  }

  static migrateData(source) {
    return source;
  }

  static _migrate(source) {
    const migrated = this.migrateData(source);
    if (!migrated) throw new Error(`${this.name}.migrateData must return the source`);
    return migrated;
  }

  static cleanData(source = {}) {
    return this.schema.clean(source);
  }

  static validateJoint() {}

  static _checked(source) {
    const problems = this.schema.problems(source, "");
    if (problems.length)
      throw new DataModelValidationError(`${this.name} validation errors:\n  ${problems.join("\n  ")}`);
    this.validateJoint(source);
    return source;
  }

  static _prepareSource(data) {
    return this._checked(this.cleanData(this._migrate(data)));
  }

  _configure() {}

  _initialize() {
    for (const [name, field] of Object.entries(this.schema.fields))
      this[name] = field.initialize(this._source[name], this);
  }

  reset() {
    this._initialize();
  }

  /** Returns what really changed. `migrateData` sees the partial update, as it does in Foundry. */
  updateSource(changes = {}, { dryRun = false, recursive = true } = {}) {
    let update = readOperators(this.constructor._migrate(expandObject(changes), this._source));
    if (!recursive) update = Object.fromEntries(Object.entries(update).map(([key, value]) => [`==${key}`, value]));
    const next = this.constructor._checked(this.constructor.cleanData(this._merged(update)));
    const diff = changesBetween(this._source, next);
    if (!dryRun) {
      overwriteInPlace(this._source, next);
      this.reset();
    }
    return diff;
  }

  _merged(update) {
    return applyChanges(deepClone(this._source), update);
  }

  toObject(source = true) {
    if (source) return deepClone(this._source);
    const plain = (value) => {
      if (value?.toObject) return value.toObject(false);
      if (Array.isArray(value) || value instanceof Set) return [...value].map(plain);
      return isPlain(value) ? mapValues(value, plain) : value;
    };
    const pick = (field, value) =>
      field.fields && value ? mapValues(field.fields, (inner, name) => pick(inner, value[name])) : plain(value);
    return pick(this.schema, this);
  }

  toJSON() {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  static get schema() {
    return Object.assign(super.schema, { name: "system" });
  }
  prepareBaseData() {}
  prepareDerivedData() {}
  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}

// foundry.data.fields. Cleaning casts and clamps in silence, and drops keys that the schema lacks.
// Evidence: dcc module/__integration__/data-models.test.js; dnd5e module/data/.
import { deepClone, isId, isPlain, mapValues } from "../../common/objects.js";

export class DataField {
  static defaults = {};

  constructor(options = {}) {
    Object.assign(this, { required: false, nullable: false, label: "", hint: "" }, this.constructor.defaults, options);
    this.options = options;
  }

  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(data) {
    if (typeof this.initial === "function") return this.initial(data);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._empty();
  }

  _empty() {}

  clean(value, source) {
    if (value === null && this.nullable) return null;
    const given = value ?? this.getInitialValue(source);
    return given === undefined || given === null ? given : this._cast(given, source);
  }

  _cast(value) {
    return value;
  }

  /** Returns a line for each thing wrong with a cleaned value. */
  problems(value, path, source) {
    if (value === undefined) return this.required ? [`${path}: may not be undefined`] : [];
    if (value === null) return this.nullable ? [] : [`${path}: may not be null`];
    const fault =
      this._fault(value) || (this.options.validate?.(value) === false && (this.validationError ?? "is not valid"));
    return fault ? [`${path}: ${fault}`] : this._innerProblems(value, path, source);
  }

  _fault() {}

  _innerProblems() {
    return [];
  }

  _choiceFault(value) {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (!choices) return false;
    const allowed = (Array.isArray(choices) ? choices : Object.keys(choices)).map(String);
    return !allowed.includes(String(value)) && `${value} is not a valid choice`;
  }

  initialize(value) {
    return deepClone(value);
  }

  _adopt(field, name) {
    if (!(field instanceof DataField)) throw new Error(`The field "${name}" is not a DataField`);
    if (field.parent) throw new Error(`The field "${name}" already belongs to another parent and may not be reused`);
    return Object.assign(field, { parent: this, name });
  }
}

export class SchemaField extends DataField {
  static defaults = { required: true };

  constructor(fields, options) {
    super(options);
    this.fields = mapValues(fields, (field, name) => this._adopt(field, name));
  }

  _empty() {
    return {};
  }

  _cast(value) {
    const data = isPlain(value) ? value : (value.toObject?.() ?? {});
    for (const key of Object.keys(data)) if (!Object.hasOwn(this.fields, key)) delete data[key];
    for (const [name, field] of Object.entries(this.fields)) data[name] = field.clean(data[name], data);
    return data;
  }

  _innerProblems(data, path) {
    return Object.entries(this.fields).flatMap(([name, field]) =>
      field.problems(data[name], path ? `${path}.${name}` : name, data),
    );
  }

  initialize(data, model) {
    return data && mapValues(this.fields, (field, name) => field.initialize(data[name], model));
  }

  getField(path) {
    return (Array.isArray(path) ? path : path.split(".")).reduce((field, name) => field?.fields?.[name], this);
  }
}

export class BooleanField extends DataField {
  static defaults = { required: true, initial: false };

  _cast(value) {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  static defaults = { nullable: true };

  constructor(options = {}) {
    super(options);
    if (this.choices) this.nullable = options.nullable ?? false;
  }

  _cast(value) {
    if (value === "" && this.nullable) return null;
    const number = this.integer ? Math.round(Number(value)) : Number(value);
    return Math.min(this.max ?? Infinity, Math.max(number, this.min ?? -Infinity));
  }

  _fault(value) {
    if (!Number.isFinite(value)) return "must be a finite number";
    return this.positive && value <= 0 ? "must be a positive number" : this._choiceFault(value);
  }
}

export class StringField extends DataField {
  static defaults = { blank: true, trim: true };

  constructor(options = {}) {
    super(options);
    if (this.choices) this.blank = options.blank ?? false;
  }

  _empty() {
    return this.blank ? "" : undefined;
  }

  _cast(value) {
    return this.trim ? String(value).trim() : String(value);
  }

  _fault(value) {
    return value === "" ? !this.blank && "may not be a blank string" : this._choiceFault(value);
  }
}

export class HTMLField extends StringField {
  static defaults = { ...StringField.defaults, required: true };
}

export class DocumentIdField extends StringField {
  static defaults = { required: true, nullable: true };

  _cast(value) {
    return value.id ?? (String(value) || null);
  }

  _fault(value) {
    return !isId(value) && "must be a valid 16-character alphanumeric ID";
  }
}

export class DocumentUUIDField extends StringField {
  static defaults = { required: true, nullable: true };

  _cast(value) {
    return String(value) || null;
  }

  _fault(value) {
    const [type, id] = value.split(".").slice(-2);
    return (
      (!isId(id) || (this.type && this.type !== type)) && `${value} is not a valid ${this.type ?? "document"} UUID`
    );
  }
}

export class ObjectField extends DataField {
  static defaults = { required: true };

  _empty() {
    return {};
  }

  _cast(value) {
    return isPlain(value) ? value : (value.toObject?.() ?? {});
  }
}

export class ArrayField extends DataField {
  static defaults = { required: true };

  constructor(element, options) {
    super(options);
    this.element = this._adopt(element, "element");
  }

  _empty() {
    return [];
  }

  /** A form sends an array as an object with numbered keys, and that replaces the whole array. */
  _cast(value) {
    const list = [];
    if (isPlain(value)) Object.assign(list, value);
    else list.push(...(Array.isArray(value) || value instanceof Set ? value : [value]));
    return Array.from(list, (entry) => this.element.clean(entry));
  }

  _fault({ length }) {
    return (length < (this.min ?? 0) || length > (this.max ?? Infinity)) && `may not hold ${length} elements`;
  }

  _innerProblems(list, path) {
    return list.flatMap((entry, at) => this.element.problems(entry, `${path}.${at}`));
  }

  initialize(list, model) {
    return list && list.map((entry) => this.element.initialize(entry, model));
  }
}

export class SetField extends ArrayField {
  initialize(list, model) {
    return list && new Set(super.initialize(list, model));
  }
}

// The fields that core documents share. Evidence: the stored documents in dnd5e packs/_source.
import { randomID } from "../../common/objects.js";
import { ArrayField, BooleanField, DocumentIdField, NumberField, ObjectField, StringField } from "../data/fields.js";
import { report } from "../strict.js";
import { Collection } from "../utils.js";

export const documentClass = (name) => CONFIG[name].documentClass;

export const text = (initial = "") => new StringField({ required: true, initial });
export const nullableText = (initial = null) => new StringField({ required: true, nullable: true, initial });
export const name = () => new StringField({ required: true, blank: false });
export const flag = (initial = false) => new BooleanField({ initial });
export const integer = (initial = 0) =>
  new NumberField({ required: true, integer: true, nullable: initial === null, initial });
export const id = () => new DocumentIdField();

export const image = (initial = null) =>
  new StringField({
    required: true,
    nullable: true,
    initial,
    validate: (path) => !path || /^data:image\/|\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i.test(path),
    validationError: "does not have a valid file extension",
  });

/** Stored as an id and read as the document. */
export class ForeignField extends DocumentIdField {
  constructor(collection, options) {
    super(options);
    this.collection = collection;
  }

  resolve(key, document) {
    const inPack = this.collection === "folders" && document.compendium?.folders;
    return (inPack || game[this.collection]).get(key) ?? null;
  }
}

export const base = () => ({ _id: id(), flags: new ObjectField(), _stats: new ObjectField() });

export const listed = () => ({
  ...base(),
  name: name(),
  folder: new ForeignField("folders"),
  sort: integer(),
  ownership: new ObjectField({ initial: { default: 0 } }),
});

/** `system`: cleaned and checked by the data model that is registered for the document's type. */
class SystemField extends ObjectField {
  constructor(documentName) {
    super();
    this.documentName = documentName;
  }

  modelFor(type) {
    return CONFIG[this.documentName].dataModels[type];
  }

  _cast(value, source) {
    const data = super._cast(value);
    return this.modelFor(source.type)?.cleanData(data) ?? data;
  }

  _innerProblems(value, path, source) {
    const model = this.modelFor(source.type);
    const problems = model?.schema.problems(value, path) ?? [];
    if (!problems.length) model?.validateJoint(value);
    return problems;
  }

  initialize(value, parent) {
    const Model = this.modelFor(parent._source.type);
    return Model ? new Model(value, { parent, cleaned: true }) : super.initialize(value);
  }
}

/** Only the subtypes that the manifest declares are valid, besides core's own. */
export function typed(documentName, coreTypes = ["base"]) {
  const choices = () => [...coreTypes, ...Object.keys(game.system.documentTypes?.[documentName] ?? {})];
  return {
    type: new StringField({ required: true, choices, initial: coreTypes[0] }),
    system: new SystemField(documentName),
  };
}

export class DocumentCollection extends Collection {
  invalidDocumentIds = new Set();

  /** Adds or refreshes a document from stored data. One that fails validation is logged and left out. */
  _load(source, Class, context) {
    try {
      const known = this.get(source._id);
      known?._replaceSource(source);
      const document = known ?? new Class(source, context);
      this.set(source._id, document);
      this.invalidDocumentIds.delete(source._id);
      return document;
    } catch (error) {
      if (context?.refuseInvalid) throw error;
      if (!this.invalidDocumentIds.has(source._id))
        report(`Failed to initialize ${Class.documentName} [${source._id}]: ${error.stack}`);
      this.invalidDocumentIds.add(source._id);
      this.delete(source._id);
    }
  }

  toObject(source = true) {
    return this.map((document) => document.toObject(source));
  }
}

export class EmbeddedField extends ArrayField {
  constructor(documentName) {
    super(new ObjectField());
    this.documentName = documentName;
  }

  _cast(value) {
    return super._cast(value).map((child) => Object.assign(child, { _id: child._id ?? randomID() }));
  }

  /** Children keep their identity over updates, and their `_source` is the entry in their parent's. */
  initialize(list, parent) {
    const collection = parent[this.name] ?? new DocumentCollection();
    const ids = new Set(list.map(({ _id }) => _id));
    for (const child of collection.contents) if (!ids.has(child.id)) collection.delete(child.id);
    const context = { parent, pack: parent.pack, deferPrepare: true, refuseInvalid: parent._refuseInvalid };
    for (const [at, source] of list.entries()) {
      list[at] = collection._load(source, documentClass(this.documentName), context)?._source ?? source;
    }
    return collection;
  }
}

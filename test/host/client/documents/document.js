// What every document can do. Evidence: dnd5e module/documents/.
import { deepClone, getProperty, overwriteInPlace, applyChanges } from "../../common/objects.js";
import { LEVELS, levelOn, mayWrite } from "../../common/permissions.js";
import { embeddedIn, WORLD_COLLECTIONS } from "../../common/types.js";
import { DataModel, ForcedDeletion } from "../data/model.js";
import { h, icon } from "../html.js";
import { refuseKeys, report, V14 } from "../strict.js";
import { createDocuments, deleteDocuments, updateDocuments } from "./requests.js";
import { documentClass, ForeignField } from "./schema.js";

const hidden = (value) => ({ value, writable: true });

export class Document extends DataModel {
  /** Keys of stored data that core has removed or warns about. */
  static _retiredKeys = [];

  constructor(data, context = {}) {
    super(data, context);
    this._refuseInvalid = false;
    if (!context.deferPrepare) this._safePrepareData();
  }

  _configure({ pack, refuseInvalid }) {
    Object.defineProperties(this, {
      pack: hidden(pack ?? this.parent?.pack ?? null),
      apps: hidden({}),
      _sheet: hidden(null),
      _refuseInvalid: hidden(refuseInvalid),
    });
  }

  _initialize() {
    for (const [name, field] of Object.entries(this.schema.fields)) {
      if (field instanceof ForeignField) {
        Object.defineProperty(this, name, { get: () => field.resolve(this._source[name], this), configurable: true });
      } else this[name] = field.initialize(this._source[name], this);
    }
  }

  static _migrate(data, stored = data) {
    refuseKeys(data, `${this.documentName} data`, this._retiredKeys);
    const migrated = super._migrate(data);
    const model = this.schema.fields.system?.modelFor(stored.type);
    if (model && migrated.system && !(migrated.system instanceof DataModel))
      migrated.system = model._migrate(migrated.system);
    return migrated;
  }

  /** An update to a list of children merges by id, and removes none. */
  _merged(update) {
    const next = super._merged(update);
    for (const field of Object.values(embeddedIn(this.documentName)).filter((name) => name in update)) {
      next[field] = deepClone(this._source[field]);
      for (const changes of update[field]) {
        const child = next[field].find(({ _id }) => _id === changes._id);
        if (child) applyChanges(child, changes);
        else next[field].push(changes);
      }
    }
    return next;
  }

  _replaceSource(source) {
    if (source !== this._source) overwriteInPlace(this._source, this.constructor._prepareSource(source));
    this._initialize();
  }

  reset() {
    this._initialize();
    this._safePrepareData();
  }

  _safePrepareData() {
    try {
      this.prepareData();
    } catch (error) {
      report(`Failed data preparation for ${this.uuid}: ${error.stack}`);
    }
  }

  /** Evidence for the order: dnd5e module/data/abstract/actor-data-model.mjs. */
  prepareData() {
    this.system?.prepareBaseData?.();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.system?.prepareDerivedData?.();
    this.prepareDerivedData();
  }

  prepareBaseData() {}

  prepareEmbeddedDocuments() {
    for (const field of Object.values(embeddedIn(this.documentName)))
      for (const child of this[field]) child._safePrepareData();
  }

  prepareDerivedData() {}

  static get implementation() {
    return documentClass(this.documentName);
  }
  get documentName() {
    return this.constructor.documentName;
  }
  get id() {
    return this._source._id;
  }
  get isEmbedded() {
    return this.parent !== null;
  }
  get compendium() {
    return game.packs.get(this.pack);
  }
  get inCompendium() {
    return this.pack !== null;
  }
  get collection() {
    return (
      this.parent?.getEmbeddedCollection(this.documentName) ??
      this.compendium ??
      game[WORLD_COLLECTIONS[this.documentName]]
    );
  }
  get uuid() {
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [prefix, this.documentName, this.id].filter(Boolean).join(".");
  }
  get link() {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  getUserLevel(user = game.user) {
    if (this.parent) return this.parent.getUserLevel(user);
    return this.pack ? this.compendium.getUserLevel(user) : levelOn(this._source, user);
  }
  testUserPermission(user, permission, { exact = false } = {}) {
    const wanted = LEVELS[permission] ?? permission;
    if (typeof wanted !== "number") throw new Error(`${permission} is not an ownership level`);
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    return exact ? level === wanted : level >= wanted;
  }
  canUserModify(user, action, changes) {
    const owner = this.testUserPermission(user, "OWNER");
    return mayWrite({
      user,
      action,
      type: this.documentName,
      source: this._source,
      changes,
      embedded: this.isEmbedded,
      owner,
    });
  }
  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }
  get limited() {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }
  get visible() {
    return this.testUserPermission(game.user, "LIMITED");
  }
  get hasPlayerOwner() {
    return game.users.players.some((user) => this.testUserPermission(user, "OWNER"));
  }

  static createDocuments(data = [], operation = {}) {
    return createDocuments(this.implementation, data, operation);
  }
  static updateDocuments(updates = [], operation = {}) {
    return updateDocuments(this.implementation, updates, operation);
  }
  static deleteDocuments(ids = [], operation = {}) {
    return deleteDocuments(this.implementation, ids, operation);
  }
  static async create(data, operation) {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }
  async update(changes = {}, operation = {}) {
    const { parent, pack } = this;
    return (await this.constructor.updateDocuments([{ ...changes, _id: this.id }], { ...operation, parent, pack }))[0];
  }
  async delete(operation = {}) {
    const { parent, pack } = this;
    return (await this.constructor.deleteDocuments([this.id], { ...operation, parent, pack }))[0];
  }
  clone(changes = {}, { keepId = false } = {}) {
    const copy = new this.constructor(
      { ...this.toObject(), _id: keepId ? this.id : null },
      { parent: this.parent, pack: this.pack },
    );
    copy.updateSource(changes);
    return copy;
  }

  getEmbeddedCollection(name) {
    const field = embeddedIn(this.documentName)[name];
    if (!field) throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
    return this[field];
  }
  getEmbeddedDocument(name, id, options) {
    return this.getEmbeddedCollection(name).get(id, options);
  }
  createEmbeddedDocuments(name, data, operation) {
    return documentClass(name).createDocuments(data, { ...operation, parent: this });
  }
  updateEmbeddedDocuments(name, updates, operation) {
    return documentClass(name).updateDocuments(updates, { ...operation, parent: this });
  }
  deleteEmbeddedDocuments(name, ids, operation) {
    return documentClass(name).deleteDocuments(ids, { ...operation, parent: this });
  }

  _flagPath(scope, key) {
    if (!["core", "world", game.system.id].includes(scope))
      throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
    return `flags.${scope}.${key}`;
  }
  getFlag(scope, key) {
    return getProperty(this, this._flagPath(scope, key));
  }
  async setFlag(scope, key, value) {
    return this.update({ [this._flagPath(scope, key)]: value });
  }
  async unsetFlag(scope, key) {
    const path = this._flagPath(scope, key);
    return this.update(V14 ? { [path]: new ForcedDeletion() } : { [path.replace(/[^.]+$/, "-=$&")]: null });
  }

  async _preCreate(data, options, user) {
    return this.system?._preCreate?.(data, options, user);
  }
  async _preUpdate(changes, options, user) {
    return this.system?._preUpdate?.(changes, options, user);
  }
  async _preDelete(options, user) {
    return this.system?._preDelete?.(options, user);
  }
  _onCreate(data, options, userId) {
    if (options.renderSheet && userId === game.userId) void this.sheet?.render({ force: true });
    this.system?._onCreate?.(data, options, userId);
  }
  _onUpdate(changes, options, userId) {
    if (options.render !== false) this.render();
    this.system?._onUpdate?.(changes, options, userId);
  }
  _onDelete(options, userId) {
    for (const app of Object.values(this.apps)) void app.close();
    this.system?._onDelete?.(options, userId);
  }
  _onCreateDescendantDocuments(parent, collection, documents, data, options) {
    if (options.render !== false) this.render();
  }
  _onUpdateDescendantDocuments(parent, collection, documents, changes, options) {
    if (options.render !== false) this.render();
  }
  _onDeleteDescendantDocuments(parent, collection, documents, ids, options) {
    if (options.render !== false) this.render();
  }

  get sheet() {
    const Sheet = foundry.applications.apps.DocumentSheetConfig._sheetFor(this);
    return Sheet ? (this._sheet ??= new Sheet({ document: this })) : null;
  }
  render(force = false) {
    for (const app of Object.values(this.apps)) void app.render({ force });
  }

  toDragData() {
    return { type: this.documentName, uuid: this.uuid };
  }

  /** Evidence: draw-steel src/module/helpers/macros.mjs. */
  static async fromDropData({ uuid, data }) {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (!document) throw new Error("Failed to resolve a document from the drop data");
    return document;
  }

  /** Evidence: dnd5e module/utils.mjs. */
  toAnchor({ name = this.name } = {}) {
    const data = { "data-link": "", "data-uuid": this.uuid, "data-id": this.id, "data-type": this.documentName };
    return h("a.content-link", { draggable: "true", ...data }, icon("suitcase"), name);
  }
}

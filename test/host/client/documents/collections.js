// World collections and compendiums.
import { deepClone, getProperty, setProperty } from "../../common/objects.js";
import { LEVELS, levelOnPack } from "../../common/permissions.js";
import { request } from "../socket.js";
import { Collection } from "../utils.js";
import { documentClass, DocumentCollection } from "./schema.js";

export class WorldCollection extends DocumentCollection {
  _remove(id) {
    this.delete(id);
  }

  /** Evidence: dnd5e module/documents/item.mjs. */
  fromCompendium(document, { keepId = false, clearFolder = false } = {}) {
    const { _id, sort: _sort, ownership: _ownership, ...data } = document.toObject?.() ?? deepClone(document);
    if (document.pack) setProperty(data, "_stats.compendiumSource", document.uuid);
    return { ...data, ...(keepId && { _id }), ...(clearFolder && { folder: null }) };
  }
}

export class Users extends WorldCollection {
  /** Evidence: draw-steel src/module/helpers/sockets.mjs. */
  get activeGM() {
    return this.filter((user) => user.active && user.isGM).sort((a, b) => (a.id < b.id ? -1 : 1))[0] ?? null;
  }
  get players() {
    return this.filter((user) => !user.isGM);
  }
}

export class ActiveCollection extends WorldCollection {
  get active() {
    return this.find((document) => document.active);
  }
  get viewed() {
    return this.active;
  }
  get current() {
    return this.active;
  }
}

const INDEXED = ["_id", "name", "img", "type", "sort", "folder"];

/** Evidence: dnd5e module/applications/compendium-browser.mjs; SR5-FoundryVTT src/module/apps/itemImport/. */
export class CompendiumCollection extends DocumentCollection {
  index = new Collection();
  folders = new WorldCollection();
  #indexed = new Set(INDEXED);

  constructor({ metadata, locked, index, folders }) {
    super();
    Object.assign(this, { metadata, locked });
    for (const entry of index) this.#addToIndex(entry);
    for (const folder of folders) this.folders._load(folder, documentClass("Folder"), { pack: this.collection });
  }

  get collection() {
    return this.metadata.id;
  }
  get documentName() {
    return this.metadata.type;
  }
  get documentClass() {
    return documentClass(this.documentName);
  }
  get title() {
    return this.metadata.label;
  }
  get visible() {
    return this.getUserLevel(game.user) >= LEVELS.OBSERVER;
  }
  getUserLevel(user = game.user) {
    return levelOnPack(this.metadata, user);
  }
  getUuid(id) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  /** Index entries are stored data: no default is filled in. */
  #addToIndex(source) {
    const entry = { uuid: this.getUuid(source._id) };
    for (const path of this.#indexed) {
      const value = getProperty(source, path);
      if (value !== undefined) setProperty(entry, path, deepClone(value));
    }
    this.index.set(source._id, entry);
  }

  _load(source, Class, context) {
    this.#addToIndex(source);
    return super._load(source, Class, context);
  }

  _remove(id) {
    this.delete(id);
    this.index.delete(id);
  }

  async getIndex({ fields = [] } = {}) {
    if (fields.every((field) => this.#indexed.has(field))) return this.index;
    const sources = await request("packDocuments", { pack: this.collection });
    for (const field of fields) this.#indexed.add(field);
    for (const source of sources) this.#addToIndex(source);
    return this.index;
  }

  async #fetch(ids) {
    const pack = this.collection;
    const sources = await request("packDocuments", { pack, ids });
    return sources
      .map((source) => this.get(source._id) ?? this._load(source, this.documentClass, { pack }))
      .filter(Boolean);
  }

  async getDocument(id) {
    return this.get(id) ?? (await this.#fetch([id]))[0] ?? null;
  }

  async getDocuments({ _id__in: ids, ...query } = {}) {
    const matches = (document) =>
      Object.entries(query).every(([path, value]) => getProperty(document._source, path) === value);
    return (await this.#fetch(ids)).filter(matches);
  }

  static createCompendium(metadata) {
    const name = metadata.name ?? metadata.label.toLowerCase().replace(/[^a-z0-9]+/g, "-");
    return request("compendium", { action: "create", id: `world.${name}`, metadata: { ...metadata, name } });
  }

  /** Evidence: draw-steel src/module/data/migrations.mjs. */
  async configure({ locked = this.locked }) {
    await request("compendium", { action: "update", id: this.collection, locked });
  }

  async deleteCompendium() {
    if (this.locked) throw new Error(`You may not delete the locked compendium ${this.collection}`);
    return request("compendium", { action: "delete", id: this.collection });
  }
}

export function applyCompendiumChange({ action, id, pack }) {
  if (action === "create") game.packs.set(id, new CompendiumCollection(pack));
  const collection = Object.assign(game.packs.get(id), { locked: pack.locked });
  if (action === "delete") game.packs.delete(id);
  return collection;
}

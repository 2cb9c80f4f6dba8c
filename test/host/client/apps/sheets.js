// Document sheets. Evidence: dnd5e module/applications/actor/api/base-actor-sheet.mjs; dcc docs/dev/V13.md.
import { expandObject, getProperty } from "../../common/objects.js";
import { LEVELS } from "../../common/permissions.js";
import { documentClass } from "../documents/schema.js";
import { Hooks } from "../hooks.js";
import { h } from "../html.js";
import { performIntegerSort } from "../utils.js";
import { ApplicationV2 } from "./application.js";
import { DialogV2 } from "./dialog.js";
import { setDragData, TextEditor } from "./text-editor.js";

const registered = [];

/** Neither core has a default Actor or Item sheet. Evidence: release notes 13.341; dnd5e dnd5e.mjs. */
export class DocumentSheetConfig {
  static registerSheet({ documentName }, _scope, Sheet, { types, makeDefault = false } = {}) {
    if (!(Sheet.prototype instanceof DocumentSheetV2)) throw new Error(`${Sheet.name} is not a DocumentSheetV2`);
    registered.push({ documentName, Sheet, types, makeDefault });
  }

  static _sheetFor({ documentName, type }) {
    const fitting = registered.filter(
      (entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true),
    );
    return (fitting.findLast((entry) => entry.makeDefault) ?? fitting.at(-1))?.Sheet;
  }
}

/** Stands in for the file picker. */
async function editImage(_event, target) {
  if (target.nodeName !== "IMG") throw new Error("The editImage action is available only for IMG elements.");
  const field = h(
    "label.form-group",
    {},
    "Image path",
    h("input", { name: "path", value: getProperty(this.document._source, target.dataset.edit) }),
  );
  const answer = await DialogV2.input({ window: { title: "Choose an image" }, content: field.outerHTML });
  if (!answer) return;
  target.src = answer.path;
  if (this.options.form.submitOnChange) await this.submit();
}

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: LEVELS.LIMITED,
    editPermission: LEVELS.OWNER,
    actions: { editImage },
    form: {
      async handler(event, form, formData, { updateData, ...options } = {}) {
        if (this.isEditable)
          await this._processSubmitData(
            event,
            form,
            this._prepareSubmitData(event, form, formData, updateData),
            options,
          );
      },
    },
  };

  _initializeApplicationOptions(given) {
    const uniqueId = `${this.constructor.name}-${given.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(given), uniqueId };
  }

  get document() {
    return this.options.document;
  }
  get title() {
    const { documentName, type, name } = this.document;
    return `${game.i18n.localize(CONFIG[documentName].typeLabels[type] ?? documentName)}: ${name}`;
  }
  get isVisible() {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }
  get isEditable() {
    return (
      !this.document.compendium?.locked && this.document.testUserPermission(game.user, this.options.editPermission)
    );
  }

  _canRender() {
    if (!this.isVisible) throw new Error(`You do not have permission to view this ${this.document.documentName}.`);
  }

  _configureRenderOptions(options) {
    super._configureRenderOptions(options);
    options.window = { title: this.title, ...options.window };
  }

  async _prepareContext(options) {
    const { document } = this;
    const own = {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: game.user,
      rootId: this.id,
    };
    return Object.assign(await super._prepareContext(options), own);
  }

  async _onFirstRender() {
    this.document.apps[this.id] = this;
  }

  /** Buttons are disabled too, tabs among them, while links still fire their actions. */
  async _onRender() {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _toggleDisabled(disabled) {
    for (const control of this.form?.elements ?? [])
      if (control.closest(".window-content")) control.disabled = disabled;
  }

  _onClose() {
    delete this.document.apps[this.id];
  }

  /** Evidence: dnd5e module/applications/api/primary-sheet-mixin.mjs. */
  _onChangeForm(config, event) {
    if (!event.target.matches("secret-block")) return super._onChangeForm(config, event);
    const { name } = event.target.closest("prose-mirror") ?? {};
    if (name) void this.document.update({ [name]: event.target.toggleRevealed(getProperty(this.document, name)) });
  }

  _processFormData(_event, _form, formData) {
    return expandObject(formData.object);
  }

  _prepareSubmitData(event, form, formData, updateData) {
    const data = foundry.utils.mergeObject(this._processFormData(event, form, formData), updateData);
    this.document.updateSource(data, { dryRun: true });
    return data;
  }

  async _processSubmitData(_event, _form, data, options) {
    await this.document.update(data, options);
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  get item() {
    return this.document;
  }
  get actor() {
    return this.document.actor;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 600 } };

  get actor() {
    return this.document;
  }
  get token() {
    return this.document.token;
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    const [mayDrag, mayDrop] = [this._canDragStart(".draggable"), this._canDragDrop()];
    for (const row of this.element.querySelectorAll(".draggable")) {
      row.draggable = mayDrag;
      row.ondragstart = mayDrag ? (event) => this.#startDrag(event) : null;
    }
    this.element.ondragover = mayDrop ? (event) => void event.preventDefault() : null;
    this.element.ondrop = mayDrop ? (event) => this.#drop(event) : null;
  }

  #startDrag(event) {
    void this._onDragStart(event);
    if (event.dataTransfer.items.length) event.stopPropagation();
  }

  #drop(event) {
    event.preventDefault();
    void this._onDrop(event);
  }

  _canDragStart() {
    return this.isEditable;
  }
  _canDragDrop() {
    return this.isEditable;
  }

  async _onDragStart(event) {
    if ("link" in event.target.dataset) return;
    const { itemId, effectId, parentId } = event.currentTarget.dataset;
    const dragged = effectId
      ? (this.actor.items.get(parentId) ?? this.actor).effects.get(effectId)
      : this.actor.items.get(itemId);
    if (dragged) setDragData(event, dragged.toDragData());
  }

  async _onDrop(event) {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data) || !(data.type in CONFIG)) return null;
    return this._onDropDocument(event, await documentClass(data.type).fromDropData(data));
  }

  async _onDropDocument(event, document) {
    return (await this[`_onDrop${document.documentName}`]?.(event, document)) ?? null;
  }

  async _onDropActor() {}
  async _onDropFolder() {}

  async _onDropActiveEffect(_event, effect) {
    if (!this.actor.isOwner || effect.target === this.actor) return null;
    return documentClass("ActiveEffect").create(effect.toObject(), { parent: this.actor });
  }

  async _onDropItem(event, item) {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    return documentClass("Item").create(item.toObject(), {
      parent: this.actor,
      keepId: !this.actor.items.has(item.id),
    });
  }

  /** The siblings are the rows beside the one dropped on. */
  _onSortItem(event, item) {
    const row = event.target.closest("[data-item-id]");
    const itemOf = (element) => this.actor.items.get(element.dataset.itemId);
    if (!row || itemOf(row) === item) return undefined;
    const siblings = [...row.parentElement.children].map(itemOf).filter((other) => other && other !== item);
    const sorted = performIntegerSort(item, { target: itemOf(row), siblings });
    return this.actor.updateEmbeddedDocuments(
      "Item",
      sorted.map(({ target, update }) => ({ ...update, _id: target.id })),
    );
  }
}

// Evidence: dnd5e module/applications/api/; dcc docs/dev/V13.md.
import { deepClone, isPlain } from "../../common/objects.js";
import { Hooks } from "../hooks.js";
import { h } from "../html.js";
import { report, work } from "../strict.js";
import { FormDataExtended } from "./form-data.js";
import { buildFrame, drawControls, place } from "./frame.js";

export const instances = new Map();

/** Members of core's that the host has no use for. A subclass that took one of the names would break core. */
const RESERVED = ["state", "classList", "children", "parent", "maximized", "toggleControls", "dispatchEvent"];
const GETTERS = ["id", "title", "element", "window", "form", "rendered", "hasFrame", "minimized", "parts", "document"];

function refuseTakenNames(app) {
  const shadowed = (name) => Object.hasOwn(app, name) && name in Object.getPrototypeOf(app);
  const taken = RESERVED.find((name) => name in app) ?? GETTERS.find(shadowed);
  if (taken) throw new Error(`${app.constructor.name} defines "${taken}", which is a member of ApplicationV2`);
}

let appCount = 0;
let topmost = 100;

/** Objects merge and arrays join, so a subclass lists only its additions. */
function mergeOptions(target, source) {
  for (const [key, value] of Object.entries(source)) {
    if (Array.isArray(value) && Array.isArray(target[key])) target[key].push(...value);
    else if (isPlain(value) && isPlain(target[key])) mergeOptions(target[key], value);
    else target[key] = deepClone(value);
  }
  return target;
}

export class ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };
  static TABS = {};

  tabGroups = {};
  #element = null;
  #window = {};
  #queue = Promise.resolve();

  constructor(options = {}) {
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  static *inheritanceChain() {
    yield this;
    if (this !== ApplicationV2) yield* Object.getPrototypeOf(this).inheritanceChain();
  }

  _initializeApplicationOptions(given) {
    const chain = [...this.constructor.inheritanceChain()]
      .reverse()
      .filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"));
    const options = [...chain.map((Class) => Class.DEFAULT_OPTIONS), given].reduce(mergeOptions, {
      uniqueId: String(++appCount),
    });
    options.classes = [...new Set([...(options.window.frame ? ["application"] : []), ...options.classes])];
    return options;
  }

  get id() {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title() {
    return game.i18n.localize(this.options.window.title);
  }
  get element() {
    return this.#element;
  }
  get window() {
    return this.#window;
  }
  get form() {
    return this.options.tag === "form" ? this.#element : (this.#element?.querySelector("form.window-content") ?? null);
  }
  get rendered() {
    return this.#element?.isConnected ?? false;
  }
  get hasFrame() {
    return this.options.window.frame;
  }

  #inTurn(step) {
    const result = work.track(this.#queue.then(step));
    this.#queue = result.catch(() => {});
    // A fresh promise, so that a failure nobody awaits is still an unhandled rejection.
    return result.then(() => this);
  }

  #callHooks(event, ...args) {
    for (const { name } of this.constructor.inheritanceChain()) if (name) Hooks.callAll(event + name, this, ...args);
  }

  render(options = {}, legacy = {}) {
    return this.#inTurn(() =>
      this.#render(typeof options === "boolean" ? { ...legacy, force: options } : { ...options }),
    );
  }

  async #render(options) {
    options.isFirstRender = !this.rendered;
    if (options.isFirstRender && !options.force) return;
    try {
      if (this._canRender(options) === false) return;
    } catch (error) {
      return void ui.notifications.warn(error.message);
    }
    if (options.isFirstRender) refuseTakenNames(this);
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    if (options.isFirstRender) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    this._replaceHTML(await this._renderHTML(context, options), this.#window.content ?? this.#element, options);
    if (this.hasFrame) this.#updateFrame(options);
    if (options.isFirstRender) {
      instances.set(this.id, this);
      this._insertElement(this.#element);
    }
    if (options.isFirstRender || options.position) this.setPosition(options.position);
    if (options.force) this.bringToFront();
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", this.#element, context, options);
  }

  /** The title is drawn once, and again only when a render asks for it. */
  #updateFrame({ isFirstRender, window: { title } = {} }) {
    if (title !== undefined) this.#window.title.textContent = title;
    if (!isFirstRender) return;
    this.#window.icon.className = `window-icon ${this.options.window.icon}`;
    const controls = this._getHeaderControls();
    this.#callHooks("getHeaderControls", controls);
    drawControls(this, controls);
  }

  _canRender() {}
  _configureRenderOptions(options) {
    if (options.isFirstRender && this.hasFrame) options.window = { title: this.title, ...options.window };
  }
  async _prepareContext() {
    const groups = Object.keys(this.constructor.TABS);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }
  async _renderFrame() {
    const element = h([this.options.tag, ...this.options.classes].join("."), { id: this.id });
    if (this.options.tag === "form") element.autocomplete = "off";
    if (this.hasFrame) this.#window = buildFrame(this, element);
    return element;
  }
  async _renderHTML() {
    throw new Error(`${this.constructor.name} is not renderable: it needs _renderHTML and _replaceHTML`);
  }
  _replaceHTML(result, content) {
    content.replaceChildren(...[result].flat().filter(Boolean));
  }
  _insertElement(element) {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.getElementById("windows").append(element);
  }
  _getHeaderControls() {
    return [...this.options.window.controls];
  }
  async _preFirstRender() {}
  async _preRender() {}
  async _onFirstRender() {}
  async _onRender() {}
  async _preClose() {}
  _onClose() {}
  _onClickAction() {}

  close(options = {}) {
    return this.#inTurn(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      const element = this.#element;
      this.#element = null;
      element.remove();
      instances.delete(this.id);
      this._onClose(options);
      this.#callHooks("close");
    });
  }

  setPosition(position = {}) {
    Object.assign(this.position, position);
    if (this.hasFrame && this.options.window.positioned) place(this.#element, this.position);
    return this.position;
  }

  get minimized() {
    return this.#element?.classList.contains("minimized") ?? false;
  }

  /** Only a class changes. Evidence: draw-steel src/styles/system/applications/sheets/actor-sheet.css. */
  async minimize() {
    this.#element.classList.add("minimized");
  }
  async maximize() {
    this.#element.classList.remove("minimized");
  }

  bringToFront() {
    if (this.hasFrame && this.#element) this.#element.style.zIndex = ++topmost;
  }

  _getTabsConfig(group) {
    return this.constructor.TABS[group] ?? null;
  }

  _prepareTabs(group) {
    const { tabs = [], initial = null, labelPrefix } = this._getTabsConfig(group) ?? {};
    this.tabGroups[group] ??= initial;
    const prepared = tabs.map(({ id, cssClass, ...tab }) => {
      const active = this.tabGroups[group] === id;
      const label = labelPrefix && `${labelPrefix}.${id}`;
      return [
        id,
        { id, group, active, label, ...tab, cssClass: [cssClass, active && "active"].filter(Boolean).join(" ") },
      ];
    });
    return Object.fromEntries(prepared);
  }

  /** Only classes change. Evidence for the markup that it needs: foundryvtt issue 10506. */
  changeTab(tab, group, { force = false } = {}) {
    if (!tab || !group) throw new Error("You must pass both the tab and tab group identifier");
    if (this.tabGroups[group] === tab && !force) return;
    if (!this.#element.querySelector(`.tabs [data-group="${group}"][data-tab="${tab}"]`)) {
      throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
    }
    for (const element of this.#element.querySelectorAll(
      `.tabs [data-group="${group}"], .tab[data-group="${group}"]`,
    )) {
      const active = element.classList.toggle("active", element.dataset.tab === tab);
      if (element.matches(".tabs button")) element.ariaPressed = String(active);
    }
    this.tabGroups[group] = tab;
  }

  _onClickTab(event) {
    const { tab, group } = event.target.closest("[data-tab]").dataset;
    this.changeTab(tab, group, { event });
  }

  _attachFrameListeners() {
    const element = this.#element;
    element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    for (const type of ["click", "auxclick"]) element.addEventListener(type, (event) => this.#onClick(event));
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target) return;
    const { action } = target.dataset;
    const menu = this.#window.controlsDropdown;
    if (menu) menu.hidden = action !== "toggleControls" || !menu.hidden;
    if (action === "close") return void this.close();
    if (action === "tab") return this._onClickTab(event);
    const entry = this.options.actions[action];
    if (!entry) return this._onClickAction(event, target);
    if ((entry.buttons ?? [0]).includes(event.button)) void (entry.handler ?? entry).call(this, event, target);
  }

  _onChangeForm(config, event) {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    const form = event.currentTarget;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      ui.notifications.error(error.message);
      return report(error);
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options) {
    const { form } = this;
    return this.options.form.handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }
}

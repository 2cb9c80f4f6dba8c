// Evidence: dnd5e module/applications/activity/transform-sheet.mjs; dragonbane modules/sheets/npc-sheet.js.
import { deepClone } from "../../common/objects.js";
import { parse } from "../html.js";
import { loadTemplates, renderTemplate } from "./templates.js";

const within = (element, selector) => (selector ? element.querySelector(selector) : element);

export function HandlebarsApplicationMixin(Base) {
  return class HandlebarsApplication extends Base {
    static PARTS = {};

    #descriptors = {};
    #parts = {};

    get parts() {
      return this.#parts;
    }

    _configureRenderParts() {
      return deepClone(this.constructor.PARTS);
    }

    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    async _preRender(context, options) {
      await super._preRender(context, options);
      await loadTemplates(
        Object.values(this.#descriptors).flatMap(({ template, templates = [] }) => [template, ...templates]),
      );
    }

    async _preparePartContext(partId, context) {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    async _renderHTML(context, options) {
      const rendered = {};
      for (const id of options.parts) {
        const part = this.#descriptors[id];
        if (!part) throw new Error(`Part "${id}" is not a supported template part for ${this.constructor.name}`);
        const { content } = parse(
          await renderTemplate(part.template, await this._preparePartContext(id, context, options)),
        );
        if (!part.root && content.childElementCount !== 1)
          throw new Error(`Template part "${id}" must render a single HTML element.`);
        rendered[id] = part.root ? content : content.firstElementChild;
        if (part.root) continue;
        rendered[id].dataset.applicationPart = id;
        rendered[id].classList.add(...(part.classes ?? []));
      }
      return rendered;
    }

    _replaceHTML(rendered, content, options) {
      for (const [id, fresh] of Object.entries(rendered)) {
        const { root } = this.#descriptors[id];
        const prior = root ? content : content.querySelector(`[data-application-part="${id}"]`);
        const element = root ? content : fresh;
        const state = {};
        if (prior) this._preSyncPartState(id, element, prior, state);
        if (root) content.replaceChildren(fresh);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        if (prior) this._syncPartState(id, element, prior, state);
        this.#parts[id] = element;
        this._attachPartListeners(id, element, options);
      }
    }

    /** Focus comes back only to an element with an id or a name. */
    _preSyncPartState(id, _fresh, prior, state) {
      const focused = prior.querySelector(":focus");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused?.name) state.focus = `${focused.tagName}[name="${focused.name}"]`;
      state.scrollPositions = (this.#descriptors[id].scrollable ?? []).map((selector) => [
        selector,
        within(prior, selector)?.scrollTop,
      ]);
    }

    _syncPartState(_id, fresh, _prior, { focus, scrollPositions }) {
      if (focus) fresh.querySelector(focus)?.focus();
      for (const [selector, top] of scrollPositions) within(fresh, selector)?.scrollTo({ top, behavior: "instant" });
    }

    _attachPartListeners() {}
  };
}

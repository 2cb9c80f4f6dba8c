import { ApplicationV2 } from "../apps/application.js";

/** A frameless part of the page, drawn into the element that has its id. Focus returns to the same `data-focus`. */
export class Panel extends ApplicationV2 {
  static DEFAULT_OPTIONS = { tag: "section", window: { frame: false } };

  #waiting = false;

  /** Many writes in a row cost one render. */
  refresh() {
    if (this.#waiting) return;
    this.#waiting = true;
    void this.render();
  }

  _canRender() {
    this.#waiting = false;
  }

  _replaceHTML(result, content) {
    const focused = content.querySelector(":focus")?.dataset.focus;
    super._replaceHTML(result, content);
    if (focused) content.querySelector(`[data-focus="${focused}"]`)?.focus();
  }

  _insertElement(element) {
    const placeholder = document.getElementById(this.id);
    for (const { name, value } of placeholder.attributes) element.setAttribute(name, value);
    placeholder.replaceWith(element);
  }
}

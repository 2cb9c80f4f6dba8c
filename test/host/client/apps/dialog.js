// Evidence: dragonbane modules/tests/dod-test.js; draw-steel src/module/data/actor/npc.mjs; release notes 13.335 and 13.340.
import { cleanHTML, h, parse } from "../html.js";
import { ApplicationV2 } from "./application.js";
import { FormDataExtended } from "./form-data.js";

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "dialog-{id}", classes: ["dialog"], tag: "dialog", form: { closeOnSubmit: true } };

  constructor(options) {
    if (!options.buttons?.length) throw new Error("You must define at least one entry in config.buttons");
    super(options);
  }

  async _renderHTML() {
    const { content = "", buttons } = this.options;
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const draw = (button) =>
      h(
        "button",
        {
          type: button.type ?? "submit",
          class: button.class,
          "data-action": button.action,
          autofocus: button === preferred,
          disabled: Boolean(button.disabled),
        },
        button.icon && h("i", { class: button.icon, "aria-hidden": true }),
        h("span", {}, game.i18n.localize(button.label)),
      );
    const body = parse(typeof content === "string" ? cleanHTML(content) : content.innerHTML).content;
    const onsubmit = (event) => this._onSubmit(event.submitter, event);
    return h(
      "form.dialog-form.standard-form",
      { autocomplete: "off", onsubmit },
      h("div.dialog-content.standard-form", {}, body),
      h("footer.form-footer", {}, buttons.map(draw)),
    );
  }

  async _onFirstRender() {
    this.element.setAttribute("aria-label", this.title || "Dialog");
    if (this.options.modal) this.element.showModal();
    else this.element.show();
  }

  /** A click on a button submits without the browser's own checks of `min`, `max` and `required`. */
  _onClickAction(event, target) {
    if (target.matches(".form-footer button")) void this._onSubmit(target, event);
  }

  /** A callback that returns null or undefined gives the button's action instead. */
  async _onSubmit(target, event) {
    event.preventDefault();
    const button = this.options.buttons.find(({ action }) => action === target?.dataset.action);
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  async _onRender() {
    this.options.render?.(new Event("render"), this);
  }

  _onClose() {
    this.options.close?.(new Event("close"), this);
  }

  static wait({ rejectClose = false, close, submit, ...options } = {}) {
    return new Promise((resolve, reject) => {
      const dialog = new this({
        ...options,
        async submit(result, app) {
          await submit?.(result, app);
          resolve(result);
        },
        close(event, app) {
          const result = close?.(event, app);
          if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
          else resolve(result ?? null);
        },
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static prompt({ ok, buttons = [], ...options } = {}) {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...options, buttons: [confirm, ...buttons] });
  }

  static input({ ok, ...options } = {}) {
    return this.prompt({
      ...options,
      ok: { callback: (_event, button) => new FormDataExtended(button.form).object, ...ok },
    });
  }

  static confirm({ yes, no, buttons = [], ...options } = {}) {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...options, buttons: [...answers, ...buttons] });
  }
}

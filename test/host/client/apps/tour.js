// Evidence: SR5-FoundryVTT src/module/tours/; knowledge base, tours.
import { h, iconButton } from "../html.js";
import { work } from "../strict.js";

export class Tour {
  static activeTour = null;

  stepIndex = null;
  targetElement = null;
  #bubble;

  constructor(config) {
    this.config = config;
  }

  static async fromJSON(path) {
    return new this(await (await fetch(path)).json());
  }

  get title() {
    return game.i18n.localize(this.config.title);
  }
  get description() {
    return game.i18n.localize(this.config.description);
  }
  get steps() {
    return this.config.steps.filter((step) => !step.restricted || game.user.isGM);
  }
  get currentStep() {
    return this.steps[this.stepIndex] ?? null;
  }
  get hasNext() {
    return this.stepIndex < this.steps.length - 1;
  }
  get hasPrevious() {
    return this.stepIndex > 0;
  }
  get canStart() {
    return true;
  }
  get status() {
    if (this.stepIndex === null) return "unstarted";
    return this.currentStep ? "in-progress" : "completed";
  }

  async start() {
    Tour.activeTour?.exit();
    return this.progress(0);
  }
  async next() {
    return this.progress(this.stepIndex + 1);
  }
  async previous() {
    return this.progress(this.stepIndex - 1);
  }
  async complete() {
    return this.progress(this.steps.length);
  }
  async reset() {
    this.exit();
    this.stepIndex = null;
  }
  exit() {
    this.#bubble?.remove();
    Tour.activeTour = null;
  }

  async _preStep() {}
  async _postStep() {}

  _getTargetElement(selector) {
    return document.querySelector(selector);
  }

  progress(stepIndex) {
    return work.track(this.#show(stepIndex));
  }

  async #show(stepIndex) {
    if (Tour.activeTour === this) await this._postStep();
    this.exit();
    this.stepIndex = stepIndex;
    if (!this.currentStep) return;
    Tour.activeTour = this;
    await this._preStep();
    const { id, selector, title, content } = this.currentStep;
    this.targetElement = selector ? this._getTargetElement(selector) : null;
    if (selector && !this.targetElement?.checkVisibility())
      throw new Error(`The tour step "${id}" points at ${selector}, which is not on show`);
    this.#bubble = h(
      "aside.tour.application",
      { "aria-label": this.title },
      h("h2.step-title", {}, game.i18n.localize(title)),
      h("p.content", { html: game.i18n.localize(content) }),
      h(
        "div.step-controls",
        {},
        iconButton("xmark", "Exit tour", { "data-action": "exit", onclick: () => this.exit() }),
        iconButton("arrow-left", "Previous step", {
          "data-action": "previous",
          disabled: !this.hasPrevious,
          onclick: () => this.previous(),
        }),
        iconButton("arrow-right", "Next step", { "data-action": "next", onclick: () => this.next() }),
      ),
    );
    const { left, bottom } = this.targetElement?.getBoundingClientRect() ?? {
      left: innerWidth / 2 - 160,
      bottom: innerHeight / 3,
    };
    Object.assign(this.#bubble.style, {
      left: `${Math.min(left, innerWidth - 330)}px`,
      top: `${Math.min(bottom + 8, innerHeight - 220)}px`,
    });
    document.getElementById("windows").append(this.#bubble);
  }
}

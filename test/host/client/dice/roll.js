// Evidence: dnd5e module/dice/basic-roll.mjs; foundryvtt issue 8671 for what survives storage.
import { getProperty, viaJSON } from "../../common/objects.js";
import { h } from "../html.js";
import { refuseKeys, V14 } from "../strict.js";
import { DiceTerm, everyTerm, formulaOf, parseFormula, termFromData, totalOf } from "./terms.js";

/** Whether this user types in their dice. Evidence: knowledge base, dice-advanced. */
export const manual = { on: false };

/** Asks for each face. Any left blank are rolled. */
async function typedFaces(roll) {
  const sizes = roll.dice.flatMap((die) => Array.from({ length: die.number }, () => die.faces));
  const inputs = sizes.map((max, at) =>
    h("label.form-group", {}, `Die ${at + 1} (d${max})`, h("input", { type: "number", name: at, min: 1, max })),
  );
  const answer = await foundry.applications.api.DialogV2.input({
    classes: ["roll-resolver"],
    window: { title: `Roll ${roll.formula}` },
    content: inputs.map((input) => input.outerHTML).join(""),
    ok: { label: "Submit rolls" },
  });
  return sizes.map((_size, at) => answer?.[at]);
}

export class Roll {
  static CHAT_TEMPLATE = "templates/dice/roll.hbs";

  constructor(formula = "", data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("A Roll's formula must be a string");
    Object.assign(this, { data, options, _evaluated: false, _total: undefined });
    this.terms = parseFormula(this.constructor.replaceFormulaData(formula, data, { missing: "0" }).trim());
    this._formula = this.formula;
  }

  static create(formula, data, options) {
    return new CONFIG.Dice.rolls[0](formula, data, options);
  }

  static replaceFormulaData(formula, data, { missing } = {}) {
    return formula.replace(/@([\w.-]+)/g, (match, path) => String(getProperty(data, path) ?? missing ?? match));
  }

  static validate(formula) {
    try {
      new Roll(formula.replace(/@[\w.-]+/g, "1")).evaluateSync({ minimize: true });
      return true;
    } catch {
      return false;
    }
  }

  get formula() {
    return formulaOf(this.terms);
  }
  get dice() {
    return everyTerm(this.terms).filter((term) => term instanceof DiceTerm);
  }
  get total() {
    return this._total;
  }
  get result() {
    return this.terms.map((term) => term.total).join("");
  }
  get isDeterministic() {
    return this.dice.length === 0;
  }

  _resolve({ minimize, maximize }, typed = []) {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    const face = (die) => (minimize ? 1 : maximize ? die.faces : (typed.shift() ?? die.randomFace()));
    for (const die of this.dice) die._roll(face);
    for (const term of everyTerm(this.terms)) term._evaluated = true;
    this._evaluated = true;
    this._total = this._evaluateTotal();
    return this;
  }

  _evaluateTotal() {
    const total = totalOf(this.terms);
    if (!Number.isFinite(total)) throw new Error(`The formula ${this.formula} did not give a number`);
    return total;
  }

  async evaluate(options = {}) {
    refuseKeys(options, "The evaluate option", ["async"]);
    const { allowInteractive = true, minimize, maximize } = options;
    const asks = manual.on && allowInteractive && !minimize && !maximize && this.dice.some((die) => die.number);
    return this._resolve(options, await (asks ? typedFaces(this) : []));
  }

  evaluateSync(options = {}) {
    if (!this.isDeterministic && !options.minimize && !options.maximize) {
      throw new Error("This Roll contains terms that cannot be synchronously evaluated");
    }
    return this._resolve(options);
  }

  roll(options) {
    return this.evaluate(options);
  }
  clone() {
    return new this.constructor(this._formula, this.data, this.options);
  }
  reroll(options) {
    return this.clone().evaluate(options);
  }

  toJSON() {
    const { options, _formula: formula, terms, _total: total, _evaluated: evaluated } = this;
    return { class: this.constructor.name, options, dice: [], formula, terms: viaJSON(terms), total, evaluated };
  }

  /** The class is found by name, and `data` and instance fields are gone. */
  static fromData(data) {
    const Class = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!Class) throw new Error(`Unable to recreate ${data.class} instance from provided data`);
    if (Class !== this) return Class.fromData(data);
    const roll = new this(data.formula, {}, data.options);
    return Object.assign(roll, { terms: data.terms.map(termFromData), _total: data.total, _evaluated: data.evaluated });
  }

  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }

  /** Evidence: release notes 13.332. */
  async _prepareChatRenderContext({ flavor, isPrivate = false } = {}) {
    if (isPrivate) return { formula: "???", flavor: null, user: game.userId, tooltip: "", total: "?" };
    return {
      formula: this._formula,
      flavor: flavor ?? this.options.flavor,
      user: game.userId,
      tooltip: "",
      total: this.total,
    };
  }

  async render({ template = this.constructor.CHAT_TEMPLATE, ...options } = {}) {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !options.isPrivate });
    return foundry.applications.handlebars.renderTemplate(template, await this._prepareChatRenderContext(options));
  }

  /** With no visibility given, this follows the user's current one. */
  async toMessage(data = {}, { create = true, ...options } = {}) {
    const [key, otherKey] = V14 ? ["messageMode", "rollMode"] : ["rollMode", "messageMode"];
    refuseKeys(options, "The toMessage option", [otherKey]);
    const mode = options[key] ?? game.settings.get("core", key);
    if (!this._evaluated) await this.evaluate({ allowInteractive: !mode.startsWith("blind") });
    const message = { author: game.userId, content: String(this.total), ...data, rolls: [this] };
    ChatMessage[V14 ? "applyMode" : "applyRollMode"](message, mode);
    return create ? ChatMessage.create(message) : message;
  }
}

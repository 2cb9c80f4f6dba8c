// foundry.dice.terms. Evidence: dnd5e module/dice/; dcc module/actor/rolls-spell-mixin.mjs for the reversed generator.

/** Faces that a test has loaded, and the size of the die being rolled, so that a face can be turned into a fraction. */
export const loaded = { faces: [], sides: 6 };

export function randomUniform() {
  if (!loaded.faces.length) return Math.random();
  const face = loaded.faces.shift();
  if (face < 1 || face > loaded.sides) throw new Error(`A d${loaded.sides} cannot show the loaded face ${face}`);
  return 1 - (face - 0.5) / loaded.sides;
}

export class RollTerm {
  constructor({ options = {}, evaluated = false }) {
    Object.assign(this, { options, _evaluated: evaluated });
  }
  get formula() {
    return this.expression + (this.options.flavor ? `[${this.options.flavor}]` : "");
  }
  get flavor() {
    return this.options.flavor ?? "";
  }
  toJSON() {
    const { _evaluated: evaluated, ...own } = this;
    return { class: this.constructor.name, evaluated, ...own };
  }
}

export class NumericTerm extends RollTerm {
  constructor(data) {
    super(data);
    this.number = Number(data.number);
  }
  get expression() {
    return String(this.number);
  }
  get total() {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  constructor(data) {
    super(data);
    this.operator = data.operator;
  }
  get expression() {
    return ` ${this.operator} `;
  }
  get total() {
    return this.expression;
  }
}

export class ParentheticalTerm extends RollTerm {
  constructor(data) {
    super(data);
    this.terms = data.terms.map((term) => (term instanceof RollTerm ? term : termFromData(term)));
  }
  get expression() {
    return `(${formulaOf(this.terms)})`;
  }
  get total() {
    return totalOf(this.terms);
  }
}

export class DiceTerm extends RollTerm {
  constructor({ number = 1, faces = 6, modifiers = [], results = [], ...rest }) {
    super(rest);
    Object.assign(this, { number, faces, modifiers, results });
  }
  get expression() {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }
  get values() {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }
  get total() {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }
  randomFace() {
    loaded.sides = this.faces;
    return Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
  }

  /** `face` gives the result of each die in turn. */
  _roll(face) {
    if (this.number > 999) throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
    while (this.results.length < this.number) this.results.push({ result: face(this), active: true });
    for (const modifier of this.modifiers) {
      const [, end, count] = /k([hl]?)(\d*)/.exec(modifier);
      const best = this.results
        .filter(({ active }) => active)
        .sort((a, b) => (end === "l" ? 1 : -1) * (a.result - b.result));
      for (const result of best.slice(Number(count || 1))) Object.assign(result, { active: false, discarded: true });
    }
  }
}

export class Die extends DiceTerm {}

const CLASSES = { NumericTerm, OperatorTerm, ParentheticalTerm, Die };

export const termFromData = (data) => new CLASSES[data.class](data);

export const formulaOf = (terms) =>
  terms
    .map((term) => term.formula)
    .join("")
    .replaceAll("  ", " ")
    .trim();

export const everyTerm = (terms) => terms.flatMap((term) => [term, ...everyTerm(term.terms ?? [])]);

/** Division is not rounded. */
export function totalOf(terms) {
  const rest = [...terms];
  const take = (...operators) => (operators.includes(rest[0]?.operator) ? rest.shift().operator : undefined);
  const factor = () => {
    const sign = take("+", "-");
    return sign ? (sign === "-" ? -1 : 1) * factor() : rest.shift().total;
  };
  const product = () => {
    let value = factor();
    for (let operator; (operator = take("*", "/"));) value = operator === "*" ? value * factor() : value / factor();
    return value;
  };
  let total = 0;
  while (rest.length) total += product();
  return total;
}

const TOKEN = /\s*(?:(\d*)d(\d+|%)((?:k[hl]?\d*)*)|(\d+(?:\.\d+)?)|([-+*/()]))(?:\[([^\]]*)\])?\s*/iy;

/** The part of Foundry's dialect that the host knows: NdX, d%, kh, kl, arithmetic, brackets and [flavour]. */
export function parseFormula(formula) {
  const fail = () => {
    throw new Error(`The test host cannot parse the formula "${formula}"`);
  };
  const open = [[]];
  const expectsValue = () => !open.at(-1).length || open.at(-1).at(-1) instanceof OperatorTerm;
  const addValue = (term) => (expectsValue() ? open.at(-1).push(term) : fail());
  for (TOKEN.lastIndex = 0; TOKEN.lastIndex < formula.length;) {
    const [, count, sides, keep, number, symbol, flavor] = TOKEN.exec(formula) ?? fail();
    const options = flavor ? { flavor } : {};
    if (sides) {
      const modifiers = keep.toLowerCase().match(/k[hl]?\d*/g) ?? [];
      addValue(new Die({ number: Number(count || 1), faces: sides === "%" ? 100 : Number(sides), modifiers, options }));
    } else if (number) addValue(new NumericTerm({ number, options }));
    else if (symbol === "(") open.push([]);
    else if (expectsValue() && !"+-".includes(symbol)) fail();
    else if (symbol !== ")") open.at(-1).push(new OperatorTerm({ operator: symbol }));
    else if (open.length > 1) addValue(new ParentheticalTerm({ terms: open.pop(), options }));
    else fail();
  }
  if (open.length > 1 || (formula && expectsValue())) fail();
  return open[0];
}

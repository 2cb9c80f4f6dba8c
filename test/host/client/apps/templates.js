// Real Handlebars with core's helpers only. Evidence: dnd5e and draw-steel templates/; release notes 13.339 and 13.340.
import { h } from "../html.js";
import { unsupported } from "../strict.js";

const { SafeString } = Handlebars;
const compiled = new Map();

async function compile(path) {
  const response = await fetch(`/${path}`);
  if (!response.ok) throw new Error(`The template ${path} does not exist`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

/** A template that is already known by its path is not registered again under an alias. */
export async function getTemplate(path, id = path) {
  if (path in Handlebars.partials) return Handlebars.partials[path];
  if (!compiled.has(path)) compiled.set(path, compile(path));
  const template = await compiled.get(path);
  Handlebars.registerPartial(id, template);
  return template;
}

export const loadTemplates = (paths) =>
  Promise.all(
    Array.isArray(paths)
      ? paths.map((path) => getTemplate(path))
      : Object.entries(paths).map(([id, path]) => getTemplate(path, id)),
  );

export async function renderTemplate(path, data = {}) {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

function selectOptions(choices, { hash: { selected, blank, localize, valueAttr, labelAttr = "label", sort } }) {
  const chosen = (selected instanceof Set ? [...selected] : [selected].flat()).map(String);
  const options = Object.entries(choices).map(([key, choice]) => {
    const isRecord = typeof choice === "object";
    const label = String(isRecord ? choice[labelAttr] : choice);
    const value = isRecord ? (choice[valueAttr ?? (Array.isArray(choices) ? "value" : "")] ?? key) : key;
    return { value: String(value), label: localize ? game.i18n.localize(label) : label };
  });
  if (sort) options.sort((a, b) => a.label.localeCompare(b.label));
  if (typeof blank === "string") options.unshift({ value: "", label: blank });
  return new SafeString(
    options
      .map(({ value, label }) => h("option", { value, selected: chosen.includes(value) }, label).outerHTML)
      .join(""),
  );
}

const operands = (args) => args.slice(0, -1);

// A helper outranks a context value of the same name, so core's other helpers make these names unusable.
const OTHER_HELPERS = `colorPicker editor filePicker formField formGroup formInput numberInput object radioBoxes
  rangePicker timeSince`;
for (const name of OTHER_HELPERS.split(/\s+/)) {
  Handlebars.registerHelper(name, () => {
    throw unsupported(`The Handlebars helper ${name}`);
  });
}

Handlebars.registerHelper({
  selectOptions,
  localize: (key, { hash }) =>
    Object.keys(hash).length ? game.i18n.format(key?.string ?? key, hash) : game.i18n.localize(key?.string ?? key),
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  // Foundry marks the result as safe, so users' text joined by it is not escaped.
  concat: (...args) => new SafeString(operands(args).join("")),
  ifThen: (test, yes, no) => (test ? yes : no),
  numberFormat: (value, { hash: { decimals = 0, sign } }) =>
    (sign && value >= 0 ? "+" : "") + Number(value).toFixed(decimals),
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  gt: (a, b) => a > b,
  lte: (a, b) => a <= b,
  gte: (a, b) => a >= b,
  not: (value) => !value,
  and: (...args) => operands(args).every(Boolean),
  or: (...args) => operands(args).some(Boolean),
});

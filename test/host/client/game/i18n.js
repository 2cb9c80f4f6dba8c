// Evidence: game.i18n throughout dnd5e module/. Core's own strings are absent, since some were renamed in v14.
import { expandObject, getProperty, mergeObject } from "../../common/objects.js";
import { report, strict, unsupported } from "../strict.js";

const translations = {};

export const addTranslations = (strings) => mergeObject(translations, expandObject(strings));

/** Titles and labels pass through `localize` too, so only what is shaped like a key counts as a missing one. */
function looksLikeKey(text) {
  const root = /^([\w-]+)(\.[\w-]*)+$/.exec(text)?.[1];
  return root !== undefined && (root in translations || /^[A-Z]{3,}$/.test(root));
}

export const i18n = strict("game.i18n", {
  lang: "en",
  translations,
  has: (key) => typeof getProperty(translations, key) === "string",
  localize(key, data) {
    if (data !== undefined) throw unsupported("localize with data");
    if (typeof key !== "string") throw new Error(`A language key must be a string, not ${key}`);
    if (i18n.has(key)) return getProperty(translations, key);
    if (looksLikeKey(key)) report(`Missing language key: ${key}`);
    return key;
  },
  format: (key, data = {}) =>
    i18n.localize(key).replace(/{([^}]+)}/g, (_match, name) => {
      if (data[name] === undefined) report(`No value for {${name}} in the language key ${key}`);
      return data[name];
    }),
  getListFormatter: ({ style = "long", type = "conjunction" } = {}) => new Intl.ListFormat("en", { style, type }),
});

/** Gives a model's fields their labels and hints from its LOCALIZATION_PREFIXES. */
export function localizeFields(schema, prefixes) {
  for (const [name, field] of Object.entries(schema.fields ?? {})) {
    const paths = prefixes.map((prefix) => `${prefix}.${name}`);
    for (const part of ["label", "hint"]) {
      const key = paths.map((path) => `${path}.${part}`).findLast(i18n.has);
      if (key) field[part] = i18n.localize(key);
    }
    localizeFields(field, paths);
  }
}

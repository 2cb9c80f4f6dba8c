// `game.settings.sheet`: a form of the registered settings and menus. Evidence: general knowledge only.
import { BooleanField, NumberField } from "../data/fields.js";
import { h } from "../html.js";
import { ApplicationV2 } from "./application.js";
import { DialogV2 } from "./dialog.js";

const localize = (key) => game.i18n.localize(key ?? "");

function control(id, { namespace, key, type, range, choices = type?.choices }) {
  const value = game.settings.get(namespace, key);
  const numeric = type === Number || type instanceof NumberField;
  if (type === Boolean || type instanceof BooleanField)
    return h("input", { type: "checkbox", name: id, checked: value });
  if (!choices) return h("input", { type: numeric ? "number" : "text", name: id, value, ...range });
  const options = Object.entries(choices).map(([choice, label]) =>
    h("option", { value: choice, selected: choice === String(value) }, localize(label)),
  );
  return h("select", { name: id, "data-dtype": numeric ? "Number" : "String" }, options);
}

const hint = (text) => text && h("p.hint", {}, localize(text));

export function menuButtons() {
  const menus = [...game.settings.menus].filter(([, menu]) => !menu.restricted || game.user.isGM);
  return menus.map(([id, { type: Menu, label, icon, hint: text }]) => {
    const open = { type: "button", "data-key": id, onclick: () => new Menu().render({ force: true }) };
    return h(
      "div",
      {},
      h("button", open, icon && h("i", { class: icon, "aria-hidden": true }), localize(label)),
      hint(text),
    );
  });
}

async function save(_event, _form, { object }) {
  let reload = false;
  for (const [id, value] of Object.entries(object)) {
    const { namespace, key, requiresReload } = game.settings.settings.get(id);
    if (value === game.settings.get(namespace, key)) continue;
    await game.settings.set(namespace, key, value);
    reload ||= requiresReload;
  }
  if (reload && (await DialogV2.confirm({ window: { title: "Reload now?" } }))) location.reload();
}

export class SettingsConfig extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "settings-config",
    tag: "form",
    position: { width: 520 },
    window: { title: "Game settings", contentClasses: ["standard-form", "scrollable"] },
    form: { handler: save, closeOnSubmit: true },
  };

  async _renderHTML() {
    const shown = [...game.settings.settings].filter(
      ([, { config, scope }]) => config && (scope !== "world" || game.user.isGM),
    );
    const rows = shown.map(([id, setting]) =>
      h(
        "div",
        {},
        h("label.form-group", {}, localize(setting.name ?? setting.type.label), control(id, setting)),
        hint(setting.hint),
      ),
    );
    return [...menuButtons(), ...rows, h("footer.form-footer", {}, h("button", { type: "submit" }, "Save changes"))];
  }
}

// Evidence: dnd5e module/applications/settings/base-settings.mjs. Every enabled, named control is sent.

const CASTS = {
  Boolean: (value) => value === true || value === "true",
  JSON: JSON.parse,
  Number: (value) => (value === "" ? null : Number(value)),
  String,
};

function valueOf(control) {
  const { type, value, checked, dataset } = control;
  const cast = CASTS[dataset.dtype ?? (["number", "range"].includes(type) ? "Number" : "String")];
  if (type === "checkbox")
    return control.hasAttribute("value") && dataset.dtype !== "Boolean" ? (checked ? cast(value) : null) : checked;
  return type === "select-multiple" ? [...control.selectedOptions].map((option) => cast(option.value)) : cast(value);
}

export class FormDataExtended extends FormData {
  object = {};

  constructor(form, { disabled = false, readonly = true } = {}) {
    super();
    const sent = [...form.elements].filter(
      (control) =>
        control.name &&
        !control.matches("button, fieldset") &&
        (disabled || !control.matches(":disabled")) &&
        (readonly || !control.readOnly),
    );
    for (const [name, controls] of Map.groupBy(sent, (control) => control.name)) {
      const values = controls.filter(({ type, checked }) => type !== "radio" || checked).map(valueOf);
      this.object[name] = values.length > 1 ? values : (values[0] ?? null);
    }
    for (const image of form.querySelectorAll("img[data-edit]"))
      this.object[image.dataset.edit] ??= image.getAttribute("src");
    for (const [name, value] of Object.entries(this.object)) this.set(name, value);
  }
}

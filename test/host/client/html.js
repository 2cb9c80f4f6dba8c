// Building and cleaning markup.

const ESCAPES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

/** Evidence: dcc module/death-clock.mjs. */
export const escapeHTML = (text) => String(text).replace(/[&<>"']/g, (character) => ESCAPES[character]);

/** `h("button.big", {type: "button", onclick}, "Text")`. Text children stay text. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name === "html") element.innerHTML = value;
    else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else if (value !== undefined && value !== null) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

export const icon = (name) => h(`i.fa-solid.fa-${name}`, { "aria-hidden": true });

export const iconButton = (name, label, attributes) =>
  h("button.icon", { type: "button", "aria-label": label, "data-tooltip-text": label, ...attributes }, icon(name));

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template;
}

const DROPPED = "script, style, link, meta, base, object, embed, iframe, svg, math, template";

/** Stored and dialog HTML loses scripts, handlers and unlisted tags. Evidence: foundryvtt issues 8374 and 12178. */
export function cleanHTML(html) {
  if (!html.includes("<")) return html;
  const template = parse(html);
  for (const element of template.content.querySelectorAll(DROPPED)) element.remove();
  for (const element of template.content.querySelectorAll("*")) {
    const unsafe = [...element.attributes].filter(
      ({ name, value }) => name.startsWith("on") || /^\s*javascript:/i.test(value),
    );
    for (const { name } of unsafe) element.removeAttribute(name);
  }
  return template.innerHTML;
}

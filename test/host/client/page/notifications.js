// Evidence: draw-steel src/module/data/migrations.mjs; release notes 13.335 and 13.347.
import { mapValues } from "../../common/objects.js";
import { cleanHTML, escapeHTML, h } from "../html.js";
import { strict } from "../strict.js";

const LIFETIME = 5000;

export const shown = [];
export const notificationList = h("div", { id: "notifications", role: "status" });

/** The message is HTML. Only the values in `format` are escaped. */
function toHTML(message, { localize, format, escape = true }) {
  const text = String(message?.message ?? message);
  if (format) return cleanHTML(game.i18n.format(text, escape ? mapValues(format, escapeHTML) : format));
  return cleanHTML(localize ? game.i18n.localize(text) : text);
}

function notify(message, type = "info", options = {}) {
  const text = h("p", { html: toHTML(message, options) });
  const bar = options.progress && h("progress", { value: 0, "aria-label": text.textContent });
  const element = h(`div.notification.${type}`, {}, text, bar);
  const remove = () => element.remove();
  shown.push({ type, message: text.textContent });
  notificationList.append(element);
  while (notificationList.childElementCount > 5) notificationList.firstElementChild.remove();
  if (!options.permanent && !options.progress) setTimeout(remove, LIFETIME);
  function update({ pct = 0, message: next, ...rest }) {
    if (next) text.innerHTML = toHTML(next, rest);
    if (bar) bar.value = pct;
    if (pct >= 1 && !options.permanent) remove();
  }
  return { type, message: text.textContent, element, remove, update };
}

export const notifications = strict("ui.notifications", {
  notify,
  info: (message, options) => notify(message, "info", options),
  success: (message, options) => notify(message, "success", options),
  warn: (message, options) => notify(message, "warning", options),
  error: (message, options) => notify(message, "error", options),
  remove: (notification) => notification.remove(),
  clear: () => notificationList.replaceChildren(),
});

// A window's frame: its header, and dragging and resizing it.
import { h, iconButton } from "../html.js";

/** Calls `move` with how far the pointer has gone, and with what `begin` returned when it went down. */
function onDrag(handle, begin, move) {
  handle.addEventListener("pointerdown", (down) => {
    if (down.button !== 0 || down.target.closest("button")) return;
    const start = begin();
    const follow = ({ clientX, clientY }) => move(clientX - down.clientX, clientY - down.clientY, start);
    handle.setPointerCapture(down.pointerId);
    handle.addEventListener("pointermove", follow);
    handle.addEventListener("lostpointercapture", () => handle.removeEventListener("pointermove", follow), {
      once: true,
    });
  });
}

export function buildFrame(app, element) {
  const { contentTag, contentClasses, resizable } = app.options.window;
  const button = (name, label, action) =>
    iconButton(name, label, { class: "header-control icon", "data-action": action });
  const parts = {
    icon: h("i.window-icon", { "aria-hidden": true }),
    title: h("h1.window-title"),
    controls: button("ellipsis-vertical", "More controls", "toggleControls"),
    close: button("xmark", "Close window", "close"),
    controlsDropdown: h("menu.controls-dropdown", { hidden: true }),
    content: h([contentTag, "window-content", ...contentClasses].join(".")),
    resize: resizable && h("div.window-resize-handle"),
  };
  parts.header = h("header.window-header", { role: "none" }, parts.icon, parts.title, parts.controls, parts.close);
  element.append(...[parts.header, parts.controlsDropdown, parts.content, parts.resize].filter(Boolean));
  parts.header.addEventListener("dblclick", () => (app.minimized ? app.maximize() : app.minimize()));
  const box = () => element.getBoundingClientRect();
  onDrag(parts.header, box, (x, y, { left, top }) => app.setPosition({ left: left + x, top: top + y }));
  if (resizable)
    onDrag(parts.resize, box, (x, y, { width, height }) => app.setPosition({ width: width + x, height: height + y }));
  return parts;
}

export function drawControls(app, controls) {
  const shown = controls.filter(({ visible = true }) => (typeof visible === "function" ? visible.call(app) : visible));
  const entry = ({ action, icon, label, onClick }) =>
    h(
      "li.header-control",
      { "data-action": action },
      h(
        "button.control",
        { type: "button", onclick: onClick },
        h("i", { class: icon, "aria-hidden": true }),
        game.i18n.localize(label),
      ),
    );
  app.window.controlsDropdown.replaceChildren(...shown.map(entry));
  app.window.controls.hidden = !shown.length;
}

/** Sizes the window within its CSS limits, and keeps it on the screen. */
export function place(element, position) {
  const size = (value) => (typeof value === "number" ? `${value}px` : "");
  Object.assign(element.style, { width: size(position.width), height: size(position.height) });
  const { offsetWidth: width, offsetHeight: height } = element;
  const within = (wanted, room) => Math.clamp(wanted ?? room / 2, 0, Math.max(0, room));
  position.left = within(position.left, innerWidth - width);
  position.top = within(position.top, innerHeight - height);
  Object.assign(element.style, { left: size(position.left), top: size(position.top) });
}

// The page around the system: a banner, the scene, the sidebar and the chat log.
import { VERSIONS } from "../../common/types.js";
import { instances } from "../apps/application.js";
import { watchers } from "../documents/responses.js";
import { uiParts } from "../game/globals.js";
import { Hooks } from "../hooks.js";
import { h, iconButton } from "../html.js";
import { session } from "../strict.js";
import { ChatLog } from "./chat.js";
import { ActorDirectory, CompendiumDirectory, ItemDirectory, RollTableDirectory, Settings } from "./directories.js";
import { Hotbar } from "./hotbar.js";
import { notificationList } from "./notifications.js";
import { TokenList } from "./tokens.js";
import { tooltip } from "./tooltip.js";
import { CombatTracker } from "./tracker.js";

const TABS = [
  { id: "actors", label: "Actors", icon: "user", App: ActorDirectory, follows: ["Actor"] },
  { id: "items", label: "Items", icon: "suitcase", App: ItemDirectory, follows: ["Item"] },
  { id: "tables", label: "Tables", icon: "table-list", App: RollTableDirectory, follows: ["RollTable"] },
  { id: "compendium", label: "Compendia", icon: "book-atlas", App: CompendiumDirectory, follows: [] },
  { id: "combat", label: "Combat", icon: "shield-halved", App: CombatTracker, follows: ["Combat", "Combatant"] },
  { id: "settings", label: "Settings", icon: "gears", App: Settings, follows: [] },
];

const board = new TokenList();

function switcher(name, label, choices) {
  const onchange = ({ target }) => (location.search = new URLSearchParams({ ...session, [name]: target.value }));
  const options = choices.map(([value, text]) =>
    h("option", { value, selected: String(session[name]) === value }, text),
  );
  return h("label", {}, label, h("select", { onchange }, options));
}

function banner() {
  return h(
    "header",
    { id: "banner" },
    h("h1", {}, "This is not Foundry VTT"),
    h("p", {}, "It is a stand-in for trying the system. Nothing is saved."),
    switcher(
      "user",
      "User",
      game.users.map(({ id, name }) => [id.replace(/User0*$/, ""), name]),
    ),
    switcher(
      "core",
      "Core",
      Object.keys(VERSIONS).map((core) => [core, `v${core}`]),
    ),
    switcher("theme", "Theme", [
      ["light", "Light"],
      ["dark", "Dark"],
    ]),
  );
}

function changeTab(shown) {
  for (const { id } of TABS) {
    document.getElementById(id).hidden = id !== shown;
    document.querySelector(`#sidebar-tabs [data-tab="${id}"]`).ariaPressed = String(id === shown);
  }
  if (shown === "settings") ui.settings.refresh();
}

/** It is never collapsed here. Evidence: dcc browser-tests/e2e/journal-enrichers.spec.js. */
const sidebarApi = { changeTab, expand() {} };

function sidebar() {
  const tabs = TABS.map(({ id, label, icon }) =>
    iconButton(icon, label, { "data-tab": id, onclick: () => changeTab(id) }),
  );
  const panels = TABS.map(({ id, label }) => h("section.sidebar-tab", { id, "aria-label": label }));
  return h("div", { id: "sidebar" }, h("nav", { id: "sidebar-tabs", "aria-label": "Sidebar" }, tabs), panels);
}

/** Foundry redraws the tracker for an actor's change only if that actor is fighting. */
function onWrite({ action, type, entries, parentUuid, pack }) {
  if (pack) return void instances.get(`compendium-${pack.replace(".", "_")}`)?.render();
  if (type === "ChatMessage") return entries.forEach(({ _id }) => void ui.chat._show(_id, action === "create"));
  board.refresh();
  if (type === "User" || type === "Macro") ui.hotbar.refresh();
  const actorUuids =
    type === "Actor" ? entries.map(({ _id }) => [parentUuid, "Actor", _id].filter(Boolean).join(".")) : [parentUuid];
  const fighting = type !== "Item" && game.combat?.combatants.some(({ actor }) => actorUuids.includes(actor?.uuid));
  for (const { id, follows } of TABS) {
    if (id === "combat" ? fighting || follows.includes(type) : follows.includes(type) && !parentUuid) ui[id].refresh();
  }
}

export function redraw() {
  ui.compendium.refresh();
  ui.settings.refresh();
}

export function showDisconnected(reason) {
  document.body.append(
    h("p", { id: "disconnected", role: "alert" }, reason || "The connection was lost. Reload the page."),
  );
}

export async function drawInterface() {
  const panels = Object.fromEntries(TABS.map(({ id, App }) => [id, new App()]));
  Object.assign(uiParts, panels, { chat: new ChatLog(), hotbar: new Hotbar(), sidebar: sidebarApi });
  const table = h(
    "div",
    { id: "table" },
    h("section", { id: "board", "aria-label": "Scene" }),
    h("section", { id: "hotbar", "aria-label": "Hotbar" }),
  );
  document.body.append(
    banner(),
    h(
      "main",
      { id: "interface" },
      table,
      sidebar(),
      ui.chat.element,
      h("div", { id: "windows" }),
      notificationList,
      tooltip,
    ),
  );
  changeTab("actors");
  watchers.add(onWrite);
  for (const hook of ["controlToken", "targetToken"]) Hooks.on(hook, () => board.refresh());
  // Escape closes the top window, as it does in Foundry.
  document.addEventListener("keydown", ({ key }) => {
    const windows = key === "Escape" ? [...instances.values()].filter((app) => app.hasFrame) : [];
    void windows.sort((a, b) => b.element.style.zIndex - a.element.style.zIndex)[0]?.close();
  });
  await Promise.all([board, ui.hotbar, ui.chat, ...Object.values(panels)].map((part) => part.render({ force: true })));
}

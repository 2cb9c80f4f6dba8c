// Starts a world in Foundry's order: the system's code, init, i18nInit, documents, setup, the interface, ready.
import { VERSIONS, WORLD_COLLECTIONS } from "../../common/types.js";
import { registerCoreSheets } from "../apps/viewers.js";
import { manual } from "../dice/roll.js";
import {
  ActiveCollection,
  applyCompendiumChange,
  CompendiumCollection,
  Users,
  WorldCollection,
} from "../documents/collections.js";
import { MODE_SETTING, MODES } from "../documents/message.js";
import { applyWrite } from "../documents/responses.js";
import { documentClass } from "../documents/schema.js";
import { answerQuery, applyPresence } from "../documents/user.js";
import { Hooks } from "../hooks.js";
import { h } from "../html.js";
import { drawInterface, redraw, showDisconnected } from "../page/interface.js";
import { connect, onMessage, send } from "../socket.js";
import { report, session, strict } from "../strict.js";
import { Collection } from "../utils.js";
import { checkStatusEffects } from "./config.js";
import { installGlobals } from "./globals.js";
import { addTranslations, i18n, localizeFields } from "./i18n.js";
import { manifestFaults } from "./manifest.js";
import { applySetting, settings, worldValues } from "./settings.js";

/** What was last given to the clipboard. */
export const clipboard = { text: "" };

const socketListeners = [];

class Tours extends Collection {
  register(namespace, id, tour) {
    if (this.has(`${namespace}.${id}`)) throw new Error(`The tour ${namespace}.${id} is already registered`);
    this.set(`${namespace}.${id}`, Object.assign(tour, { namespace, id }));
  }
}

/** Collections, and so `game.user`, are undefined until after `init`. */
function newGame({ manifest, userId }) {
  return strict("game", {
    ...Object.fromEntries(Object.values(WORLD_COLLECTIONS).map((name) => [name, undefined])),
    ready: false,
    version: VERSIONS[session.core],
    release: strict("game.release", { generation: session.core, version: VERSIONS[session.core] }),
    system: strict("game.system", { primaryTokenAttribute: null, secondaryTokenAttribute: null, ...manifest }),
    userId,
    get user() {
      return this.users?.get(userId) ?? null;
    },
    get combat() {
      return this.combats?.active ?? null;
    },
    collections: new Collection(),
    packs: new Collection(),
    modules: new Collection(),
    tours: new Tours(),
    settings,
    i18n,
    // Evidence: dnd5e module/applications/components/copyable-text.mjs.
    clipboard: strict("game.clipboard", {
      async copyPlainText(text) {
        clipboard.text = text;
        await navigator.clipboard.writeText(text).catch(() => {});
      },
    }),
    // Evidence: dcc module/socket.mjs. The sender does not hear itself.
    socket: strict("game.socket", {
      on: (channel, listener) => socketListeners.push({ channel, listener }),
      emit(channel, data) {
        if (manifest.socket && channel === `system.${manifest.id}`) send("socket", { channel, data });
      },
    }),
    dice3d: undefined,
    barebones: undefined,
  });
}

async function loadSystem({ id, styles = [], esmodules = [] }) {
  const imports = styles.map(
    (style) => `@import "/systems/${id}/${style.src ?? style}" layer(${style.layer ?? "system"});`,
  );
  const style = h("style", {}, imports.join("\n"));
  const styled = new Promise((resolve) => ["load", "error"].forEach((event) => style.addEventListener(event, resolve)));
  document.head.append(style);
  // A hosting service may serve the entry under another address than a chunk's import of it would name.
  for (const path of esmodules) await import(`/systems/${id}/${path}?entry`);
  await styled;
}

async function loadLanguage({ id, languages = [], documentTypes = {} }) {
  for (const { path } of languages.filter(({ lang }) => lang === "en")) {
    addTranslations(await (await fetch(`/systems/${id}/${path}`)).json());
  }
  for (const [name, types] of Object.entries(documentTypes)) {
    for (const type of Object.keys(types)) CONFIG[name].typeLabels[type] ??= `TYPES.${name}.${type}`;
    for (const model of Object.values(CONFIG[name].dataModels)) {
      localizeFields(
        model.schema,
        model.LOCALIZATION_PREFIXES.map((prefix) => `${prefix}.FIELDS`),
      );
    }
  }
}

function loadDocuments(world) {
  for (const [type, name] of Object.entries(WORLD_COLLECTIONS)) {
    game[name] = new ({ User: Users, Scene: ActiveCollection, Combat: ActiveCollection }[type] ?? WorldCollection)();
    game.collections.set(type, game[name]);
  }
  for (const pack of world.packs) game.packs.set(pack.metadata.id, new CompendiumCollection(pack));
  for (const [type, name] of Object.entries(WORLD_COLLECTIONS)) {
    for (const source of world[name]) game[name]._load(source, documentClass(type), { deferPrepare: true });
  }
  for (const id of world.active) game.users.get(id).active = true;
  for (const collection of game.collections) for (const document of collection) document._safePrepareData();
}

function listen() {
  const thenRedraw = (apply) => (body) => {
    const result = apply(body);
    redraw();
    return result;
  };
  onMessage("documents", applyWrite);
  onMessage("setting", applySetting);
  onMessage("compendium", thenRedraw(applyCompendiumChange));
  onMessage("presence", thenRedraw(applyPresence));
  onMessage("query", (query) => void answerQuery(query));
  onMessage("socket", ({ channel, data }) => {
    for (const entry of socketListeners) if (entry.channel === channel) entry.listener(data);
  });
}

function registerCoreSettings() {
  settings.register("core", MODE_SETTING, { type: String, default: MODES.public, onChange: () => ui.chat.showMode() });
  settings.register("core", "combatTrackerConfig", { scope: "world", type: Object, default: { skipDefeated: false } });
  const onChange = (on) => (manual.on = on);
  settings.register("host", "manualDice", {
    name: "Type in my dice",
    config: true,
    type: Boolean,
    default: false,
    onChange,
  });
  onChange(settings.get("host", "manualDice"));
}

/** Core's key for cycling tokens, unless a form control has the focus. Evidence: general knowledge only. */
function takeTab(event) {
  const { form, isContentEditable } = event.target;
  const typing = form || isContentEditable || event.target.matches("input, select, textarea");
  if (event.key === "Tab" && !typing && event.target.closest(".window-content, .message-content"))
    event.preventDefault();
}

export async function start() {
  window.addEventListener("keydown", takeTab);
  document.body.classList.add(`theme-${session.theme}`);
  const { world, release } = await connect(showDisconnected);
  Object.assign(worldValues, world.settings);
  installGlobals(newGame(world));
  await loadSystem(world.manifest);
  Hooks.callAll("init");
  registerCoreSettings();
  registerCoreSheets();
  await loadLanguage(world.manifest);
  Hooks.callAll("i18nInit");
  checkStatusEffects();
  for (const fault of manifestFaults(world.manifest, CONFIG)) report(fault);
  loadDocuments(world);
  Hooks.callAll("setup");
  listen();
  // Pack requests made while drawing the chat log need their replies, so messages are let in first.
  const drawn = drawInterface();
  release();
  await drawn;
  game.ready = true;
  Hooks.callAll("ready");
}

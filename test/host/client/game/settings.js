// Evidence: dnd5e module/settings.mjs; dcc module/settings-menus.mjs for who may write.
import { viaJSON } from "../../common/objects.js";
import { DataField } from "../data/fields.js";
import { Hooks } from "../hooks.js";
import { request } from "../socket.js";
import { session, strict } from "../strict.js";

const registered = new Map();
const menus = new Map();
const clientKey = (id) => `${session.core}/${session.user}/${id}`;
let sheet;

export const worldValues = {};

/** A user's setting is kept in the browser here, although Foundry stores it in the world. */
const isWorld = (config) => config.scope === "world";

function configOf(id) {
  if (!registered.has(id)) throw new Error(`"${id}" is not a registered game setting`);
  return registered.get(id);
}

function read(id) {
  const config = configOf(id);
  const { type } = config;
  const stored = isWorld(config) ? viaJSON(worldValues[id]) : JSON.parse(localStorage.getItem(clientKey(id)));
  const value = stored ?? config.default;
  if (type instanceof DataField) return type.initialize(type.clean(value));
  return [Boolean, Number, String].includes(type) && value !== null ? type(value) : value;
}

export function applySetting({ key, value, userId }) {
  const event = key in worldValues ? "updateSetting" : "createSetting";
  worldValues[key] = value;
  registered.get(key)?.onChange?.(read(key), {}, userId);
  Hooks.callAll(event, { key, value }, { value }, {}, userId);
}

export const settings = strict("game.settings", {
  settings: registered,
  menus,
  get sheet() {
    return (sheet ??= new foundry.applications.settings.SettingsConfig());
  },
  register(namespace, key, config) {
    if (!namespace || !key) throw new Error("You must specify both namespace and key portions of the setting");
    const initial = config.default ?? (config.type instanceof DataField ? config.type.getInitialValue() : null);
    registered.set(`${namespace}.${key}`, { scope: "client", ...config, default: initial, namespace, key });
  },
  registerMenu(namespace, key, config) {
    if (!(config.type?.prototype instanceof foundry.applications.api.ApplicationV2)) {
      throw new Error("You must provide a menu type that is an ApplicationV2 subclass");
    }
    menus.set(`${namespace}.${key}`, { ...config, namespace, key });
  },
  get: (namespace, key) => read(`${namespace}.${key}`),
  async set(namespace, key, given) {
    const id = `${namespace}.${key}`;
    const config = configOf(id);
    const field = config.type instanceof DataField ? config.type : null;
    const value = viaJSON(field ? field.clean(given) : given) ?? null;
    const [problem] = field?.problems(value, id) ?? [];
    if (problem) throw new Error(problem);
    if (!isWorld(config)) {
      localStorage.setItem(clientKey(id), JSON.stringify(value));
      config.onChange?.(read(id));
    } else if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
    else if (JSON.stringify(value) !== JSON.stringify(worldValues[id])) await request("setting", { key: id, value });
    return value;
  },
});

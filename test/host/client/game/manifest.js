// What Foundry warns of in a manifest, or gets wrong in silence. Evidence: dnd5e system.json; knowledge base, module-sub-types.
import { HTMLField } from "../data/fields.js";
import { i18n } from "./i18n.js";

const KEYS = `id title description version compatibility authors url bugs changelog license readme manifest download
  media background esmodules styles languages documentTypes packs packFolders relationships grid initiative socket
  primaryTokenAttribute secondaryTokenAttribute flags`.split(/\s+/);

const htmlPaths = (field, path) =>
  field instanceof HTMLField
    ? [path]
    : Object.entries(field.fields ?? {}).flatMap(([name, inner]) => htmlPaths(inner, path ? `${path}.${name}` : name));

function* modelFaults(name, type, model, declared) {
  if (!declared) return yield `The ${name} type ${type} has a data model but is not in documentTypes`;
  if (!i18n.has(`TYPES.${name}.${type}`)) yield `The ${name} type ${type} has no label`;
  for (const path of htmlPaths(model.schema, "")) {
    if (!declared.htmlFields?.includes(path))
      yield `${type}.${path} is not in htmlFields, so the server never cleans it`;
  }
}

/** `config` is CONFIG, once the system has registered its data models. */
export function* manifestFaults(manifest, config) {
  const { version, documentTypes = {} } = manifest;
  for (const key of Object.keys(manifest)) if (!KEYS.includes(key)) yield `The manifest key ${key} is unknown to v13`;
  if (!/^\d+(\.\d+)*$/.test(version)) yield `The version ${version} is not plain dotted numbers`;
  for (const [name, entry] of Object.entries(config)) {
    if (documentTypes[name]?.base) yield `The ${name} type base is core's own`;
    for (const [type, model] of Object.entries("dataModels" in entry ? entry.dataModels : {})) {
      if (type !== "base") yield* modelFaults(name, type, model, documentTypes[name]?.[type]);
    }
  }
}

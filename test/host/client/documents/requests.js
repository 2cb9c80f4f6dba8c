// The writer's half of a write: `_pre*` methods and `pre*` hooks run on this page only, then the server is asked.
import { deepClone, expandObject, getProperty, isEmpty, setProperty } from "../../common/objects.js";
import { WORLD_COLLECTIONS } from "../../common/types.js";
import { DataModelValidationError } from "../data/model.js";
import { Hooks } from "../hooks.js";
import { cleanHTML } from "../html.js";
import { request } from "../socket.js";

/** Foundry shows invalid data as an error and carries on without that document: the promise does not reject. */
function unlessInvalid(step) {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof DataModelValidationError)) throw error;
    ui.notifications.error(error.message);
    console.error(error.stack);
  }
}

/** The server cleans the manifest's `htmlFields` and core's own. Evidence: knowledge base, module-sub-types. */
function sanitise(document, data) {
  const declared = game.system.documentTypes?.[document.documentName]?.[document.type]?.htmlFields ?? [];
  for (const path of [
    "content",
    "flavor",
    "description",
    "text.content",
    ...declared.map((field) => `system.${field}`),
  ]) {
    const html = getProperty(data, path);
    if (typeof html === "string") setProperty(data, path, cleanHTML(html));
  }
  return data;
}

function split(Class, list, { parent = null, pack = parent?.pack ?? null, ...options }) {
  if (!Array.isArray(list)) throw new Error(`A batch of ${Class.documentName} writes must be an array`);
  if (!parent && !WORLD_COLLECTIONS[Class.documentName]) throw new Error(`A ${Class.documentName} needs a parent`);
  return { context: { parent, pack: pack ?? parent?.pack ?? null }, options: { render: true, ...options } };
}

async function stored(type, id, { parent, pack }) {
  if (parent?.documentName === "Token") return parent.actor;
  const inPack = pack && !parent && game.packs.get(pack, { strict: true });
  let document;
  if (inPack) document = type === "Folder" ? inPack.folders.get(id) : await inPack.getDocument(id);
  else document = (parent?.getEmbeddedCollection(type) ?? game[WORLD_COLLECTIONS[type]]).get(id);
  if (!document) throw new Error(`${type} "${id}" does not exist!`);
  return document;
}

async function allowed(document, event, args) {
  if ((await document[`_pre${event}`](...args, game.user)) === false) return false;
  return args.at(-1).noHook || Hooks.call(`pre${event}${document.documentName}`, document, ...args, game.userId);
}

async function submit(action, type, entries, { parent, pack }, options) {
  if (!entries.length) return [];
  if (type === "Combatant") options.combatTurn ??= parent._turnAfter(action, entries);
  try {
    return await request("documents", { action, type, entries, parentUuid: parent?.uuid, pack, options });
  } catch (error) {
    ui.notifications.error(error.message);
    throw error;
  }
}

export async function createDocuments(Class, list, operation) {
  const { context, options } = split(Class, list, operation);
  const entries = [];
  for (const given of list) {
    const data = expandObject(given.toObject?.() ?? given);
    if (!options.keepId) delete data._id;
    const document = unlessInvalid(() => new Class(deepClone(data), { ...context, refuseInvalid: true }));
    if (!document || !(await allowed(document, "Create", [data, options]))) continue;
    const source = sanitise(document, document.toObject());
    if (source.ownership && !context.parent) source.ownership[game.userId] = CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
    entries.push(source);
  }
  return submit("create", Class.documentName, entries, context, options);
}

/** An update that changes nothing is not sent, fires no hook and is left out of the result. */
export async function updateDocuments(Class, list, operation) {
  const { context, options } = split(Class, list, { diff: true, recursive: true, ...operation });
  const entries = [];
  for (const given of list) {
    if (!given._id) throw new Error("You must provide an _id for every object in the update data Array.");
    const document = await stored(Class.documentName, given._id, context);
    const changes = expandObject(given);
    if (!(await allowed(document, "Update", [changes, options]))) continue;
    const diff = unlessInvalid(() => document.updateSource(changes, { dryRun: true, recursive: options.recursive }));
    if (!diff || (options.diff && isEmpty(diff))) continue;
    entries.push({
      ...sanitise(document, options.diff ? diff : withUnchanged(diff, changes, document)),
      _id: document.id,
    });
  }
  return submit("update", Class.documentName, entries, context, options);
}

/** With `diff: false`, every named field is sent even if this page believes that it already holds that value. */
function withUnchanged(diff, changes, document) {
  for (const path of Object.keys(foundry.utils.flattenObject(changes))) {
    const value = getProperty(document._source, path);
    if (value !== undefined && getProperty(diff, path) === undefined) setProperty(diff, path, deepClone(value));
  }
  return diff;
}

export async function deleteDocuments(Class, ids, operation) {
  const { context, options } = split(Class, ids, operation);
  const entries = [];
  for (const _id of new Set(ids)) {
    if (await allowed(await stored(Class.documentName, _id, context), "Delete", [options])) entries.push({ _id });
  }
  return submit("delete", Class.documentName, entries, context, options);
}

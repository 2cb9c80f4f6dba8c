// Every page's half of a write: take in the stored data, then run `_on*` methods and hooks.
import { deepClone } from "../../common/objects.js";
import { embeddedIn, splitUuid, WORLD_COLLECTIONS } from "../../common/types.js";
import { Hooks } from "../hooks.js";
import { report } from "../strict.js";
import { documentClass } from "./schema.js";
import { findLoaded } from "./uuid.js";

const EVENTS = { create: "Create", update: "Update", delete: "Delete" };

/** The host's own views, which redraw after any write. */
export const watchers = new Set();

function safely(step) {
  try {
    step();
  } catch (error) {
    report(error);
  }
}

function topLevel(type, pack) {
  if (!pack) return game[WORLD_COLLECTIONS[type]];
  return type === "Folder" ? game.packs.get(pack).folders : game.packs.get(pack);
}

function store({ action, type, parentUuid, pack, entries, roots }) {
  const rootType = parentUuid ? splitUuid(parentUuid).steps[0][0] : type;
  const collection = topLevel(rootType, pack);
  const sources = action === "create" && !parentUuid ? deepClone(entries) : roots;
  for (const source of sources) {
    collection._load(source, documentClass(rootType), { pack, deferPrepare: true })?._safePrepareData();
  }
  if (action === "delete" && !parentUuid) for (const { _id } of entries) collection._remove(_id);
  if (rootType !== "Actor" || pack) return [];
  const ids = new Set([...sources, ...entries].map(({ _id }) => _id));
  return game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => ids.has(token.actorId)));
}

export function applyWrite(write) {
  const { action, type, parentUuid, pack, entries, userId } = write;
  const find = ({ _id }) => (parentUuid ? findLoaded(`${parentUuid}.${type}.${_id}`) : topLevel(type, pack).get(_id));
  const doomed = action === "delete" && entries.map(find);
  for (const token of store(write)) token._onBaseActorChange();
  const found = doomed || entries.map(find);
  const documents = found.filter(Boolean);
  const parent = documents[0]?.parent ?? null;
  const options = { ...write.options, action, parent, pack };
  const event = EVENTS[action];

  for (const [at, document] of found.entries()) {
    const args = action === "delete" ? [options, userId] : [entries[at], options, userId];
    if (!document) continue;
    safely(() => document[`_on${event}`](...args));
    Hooks.callAll(`${action}${type}`, document, ...args);
  }
  const field = parent && embeddedIn(parent.documentName)[type];
  const data = action === "delete" ? entries.map(({ _id }) => _id) : entries;
  for (let ancestor = field ? parent : null; ancestor; ancestor = ancestor.parent) {
    safely(() => ancestor[`_on${event}DescendantDocuments`](parent, field, documents, data, options, userId));
  }
  if (pack) Hooks.callAll("updateCompendium", game.packs.get(pack), documents, options, userId);
  for (const watcher of watchers) watcher(write);
  return documents;
}

// Creates, updates and deletes documents. A batch is checked whole before any of it is stored.
import { actorOfToken, keepInDelta } from "../common/delta.js";
import { applyChanges, randomID } from "../common/objects.js";
import { isGM, levelOn, LEVELS, mayWrite } from "../common/permissions.js";
import { embeddedIn, splitUuid, VERSIONS, WORLD_COLLECTIONS } from "../common/types.js";

function find(list, type, id) {
  const found = list.find((source) => source._id === id);
  if (!found) throw new Error(`${type} "${id}" does not exist!`);
  return found;
}

function topLevel(store, type, packId) {
  if (!packId) return store.data[WORLD_COLLECTIONS[type]];
  const pack = store.pack(packId);
  if (type !== "Folder" && type !== pack.metadata.type) throw new Error(`${packId} cannot hold a ${type}`);
  return type === "Folder" ? pack.folders : pack.documents;
}

/** Walks down to the list that holds the written documents. A token's actor is made up on the way. */
function locate(store, { type, parentUuid, pack }) {
  const chain = [];
  const listOf = (childType) => {
    const parent = chain.at(-1);
    if (!parent) return topLevel(store, childType, pack);
    if (parent.type !== "Token") return (parent.source[embeddedIn(parent.type)[childType]] ??= []);
    if (parent.source.actorLink) throw new Error(`Token "${parent.source._id}" is linked and has no actor of its own`);
    return [actorOfToken(find(store.data.actors, "Actor", parent.source.actorId), parent.source.delta)];
  };
  for (const [stepType, id] of parentUuid ? splitUuid(parentUuid).steps : []) {
    chain.push({ type: stepType, source: find(listOf(stepType), stepType, id) });
  }
  return { chain, list: listOf(type) };
}

function owns(store, user, chain, type, source) {
  const actor = chain.find((step) => step.type === "Actor")?.source;
  const byActorId =
    ["Token", "Combatant"].includes(type) && store.data.actors.find(({ _id }) => _id === source.actorId);
  return (
    levelOn(actor || byActorId || (type === "Actor" ? source : (chain[0]?.source ?? source)), user) === LEVELS.OWNER
  );
}

function saveToToken(chain, { type, action }, results) {
  const at = chain.findIndex((step) => step.type === "Token");
  if (at < 0) return;
  const [token, actor, child] = chain.slice(at);
  const delta = (token.source.delta ??= {});
  if (!actor) {
    if (action !== "update") throw new Error("A token's actor can only be updated");
    const { _id, _stats, ...changes } = results[0];
    applyChanges(delta, changes);
  } else if (child) keepInDelta(delta, actor.source, embeddedIn("Actor")[child.type], [child.source._id]);
  else
    keepInDelta(
      delta,
      actor.source,
      embeddedIn("Actor")[type],
      results.map(({ _id }) => _id),
    );
}

/** Returns what to broadcast: each entry as stored, and the top-level documents as they now stand. */
export function write(store, user, request) {
  const { action, type, parentUuid, pack, entries, options } = request;
  if (pack && store.pack(pack).locked) throw new Error(`You may not modify the locked compendium ${pack}`);
  const { chain, list } = locate(store, request);
  const creating = action === "create";
  const taken = new Set(list.map(({ _id }) => _id));
  const sources = entries.map((entry) => {
    if (creating && !(options.keepId && entry._id)) entry._id = randomID();
    if (creating && taken.has(entry._id)) throw new Error(`The _id [${entry._id}] already exists in ${type}`);
    taken.add(entry._id);
    const source = creating ? entry : find(list, type, entry._id);
    const owner = !pack && owns(store, user, chain, type, source);
    const changes = action === "update" ? entry : {};
    if (
      !mayWrite({ user, action, type, source, changes, embedded: chain.length > 0, owner }) ||
      (pack && !isGM(user))
    ) {
      throw new Error(`User ${user.name} lacks permission to ${action} ${type} [${source._id}]`);
    }
    if (creating) store.refuseNewer(type, source);
    return source;
  });

  const now = Date.now();
  const stamp = { coreVersion: VERSIONS[store.core], modifiedTime: now, lastModifiedBy: user._id };
  const born = { ...stamp, createdTime: now, systemId: store.manifest.id, systemVersion: store.manifest.version };
  for (const [at, entry] of entries.entries()) {
    if (action === "delete") list.splice(list.indexOf(sources[at]), 1);
    else if (creating) list.push(applyChanges(entry, { _stats: born }));
    else applyChanges(sources[at], Object.assign(entry, { _stats: { ...entry._stats, ...stamp } }));
  }
  saveToToken(chain, request, entries);
  if (type === "Combatant" && options.combatTurn !== undefined) chain[0].source.turn = options.combatTurn;
  const roots = chain.length ? [chain[0].source] : action === "update" ? sources : [];
  return {
    action,
    type,
    parentUuid,
    pack,
    entries,
    options: { ...options, modifiedTime: now },
    roots,
    userId: user._id,
  };
}

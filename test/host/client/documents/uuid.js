// Evidence: fromUuid and fromUuidSync throughout dnd5e module/; foundryvtt issue 13757 for tokens linked later.
import { embeddedIn, splitUuid, WORLD_COLLECTIONS } from "../../common/types.js";

function childOf(parent, [type, id]) {
  if (!parent) return null;
  if (parent.documentName !== "Token") return parent[embeddedIn(parent.documentName)[type]]?.get(id);
  if (parent.actorLink) throw new Error(`${parent.uuid} is linked, so it has no actor of its own`);
  return parent.actor;
}

/** The document, if this page holds it. */
export function findLoaded(uuid) {
  const {
    pack,
    steps: [[type, id] = [], ...rest],
  } = splitUuid(uuid);
  const collection = pack ? game.packs.get(pack) : WORLD_COLLECTIONS[type] && game[WORLD_COLLECTIONS[type]];
  const root = collection?.get(id);
  return rest.reduce(childOf, root?.documentName === type ? root : null) ?? null;
}

export async function fromUuid(uuid) {
  if (!uuid) return null;
  const { pack, steps } = splitUuid(uuid);
  if (pack && steps.length) await game.packs.get(pack)?.getDocument(steps[0][1]);
  return findLoaded(uuid);
}

/** Foundry's pack cache expires, so code cannot count on it: this only ever gives a pack's index entry. */
export function fromUuidSync(uuid, { strict = true } = {}) {
  if (!uuid) return null;
  const { pack, steps } = splitUuid(uuid);
  if (!pack) return findLoaded(uuid);
  if (steps.length > 1 && strict)
    throw new Error(`fromUuidSync cannot resolve ${uuid}, which is embedded in a compendium document`);
  const entry = steps.length === 1 && game.packs.get(pack)?.index.get(steps[0][1]);
  return entry ? { ...entry, pack } : null;
}

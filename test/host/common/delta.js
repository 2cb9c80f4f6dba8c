// An unlinked token stores only how it differs from its base actor. Evidence: knowledge base, v11-actor-delta.
import { applyChanges, deepClone } from "./objects.js";

export function actorOfToken(base, delta) {
  const { items, effects, ...own } = delta ?? {};
  const actor = applyChanges(deepClone(base), own);
  for (const [field, changed] of Object.entries({ items, effects })) {
    const byId = new Map([...(actor[field] ?? []), ...deepClone(changed ?? [])].map((child) => [child._id, child]));
    actor[field] = [...byId.values()].filter((child) => !child._tombstone);
  }
  return actor;
}

/** Copies the named children of a token's actor into its delta, whole, and marks the missing ones as deleted. */
export function keepInDelta(delta, actor, field, ids) {
  const untouched = (delta[field] ?? []).filter((child) => !ids.includes(child._id));
  const touched = ids.map((_id) => actor[field].find((child) => child._id === _id) ?? { _id, _tombstone: true });
  delta[field] = [...untouched, ...touched];
}

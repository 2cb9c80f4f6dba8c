// What a page may ask of the server, besides queries. A handler's `event` is broadcast and its `result` returned.
import { isGM } from "../common/permissions.js";
import { write } from "./write.js";

function requireGM(user, what) {
  if (!isGM(user)) throw new Error(`User ${user.name} lacks permission to ${what}`);
}

export const READS = {
  packDocuments(store, { pack, ids }) {
    const { documents, metadata } = store.pack(pack);
    const wanted = ids ? documents.filter(({ _id }) => ids.includes(_id)) : documents;
    for (const source of wanted) store.refuseNewer(metadata.type, source);
    return wanted;
  },
};

export const WRITES = {
  documents: write,

  setting(store, user, { key, value }) {
    requireGM(user, `update Setting [${key}]`);
    store.data.settings[key] = value;
    return { key, value, userId: user._id };
  },

  compendium(store, user, { action, id, metadata, locked }) {
    requireGM(user, `${action} a compendium`);
    if (action === "create") {
      if (!/^[\w-]+$/.test(metadata.name) || !metadata.label)
        throw new Error("A compendium needs a plain name and a label");
      if (store.packs.some((pack) => pack.metadata.id === id)) throw new Error(`The compendium ${id} already exists`);
      const full = { ...metadata, id, packageType: "world", packageName: "world", system: store.manifest.id };
      store.data.packs.push({ metadata: full, locked: false, documents: [], folders: [] });
    }
    const pack = store.pack(id);
    if (action === "update") pack.locked = locked;
    if (action === "delete") {
      if (!store.data.packs.includes(pack)) throw new Error("Only a world's own compendium can be deleted");
      store.data.packs.splice(store.data.packs.indexOf(pack), 1);
    }
    return { action, id, pack: store.describe(pack) };
  },
};

// One world's stored data, as plain JSON. Like Foundry's server, it knows nothing of a system's data models.
import { ROLES } from "../common/permissions.js";
import { embeddedIn, isNewerVersion, VERSIONS, WORLD_COLLECTIONS } from "../common/types.js";

export const userId = (name) => `${name}User`.padEnd(16, "0");

function newUser(name) {
  const gm = name.startsWith("gm");
  const title = name.replace("gm", "Gamemaster ").replace("player", "Player ").trim();
  return { _id: userId(name), name: title, role: gm ? ROLES.GAMEMASTER : ROLES.PLAYER, flags: {} };
}

export class Store {
  constructor({ system, core, users = ["gm", "player1", "player2"], data }) {
    this.core = core;
    this.manifest = system.manifest;
    this.data = {
      ...Object.fromEntries(Object.values(WORLD_COLLECTIONS).map((name) => [name, []])),
      scenes: [{ _id: "defaultScene0000", name: "Scene", active: true, tokens: [], regions: [] }],
      settings: {},
      packs: [],
      ...structuredClone(data),
    };
    this.data.users.push(...users.filter((name) => !this.user(userId(name))).map(newUser));
    this.systemPacks = structuredClone(system.packs);
  }

  get packs() {
    return [...this.systemPacks, ...this.data.packs];
  }

  user(id) {
    return this.data.users.find((user) => user._id === id);
  }

  pack(id) {
    const pack = this.packs.find(({ metadata }) => metadata.id === id);
    if (!pack) throw new Error(`There is no compendium ${id}`);
    return pack;
  }

  /** What a page is told of a pack before it asks: no `system` data and no flags. */
  describe({ metadata, locked, documents, folders }) {
    const index = documents.map(({ _id, name, img, type, sort, folder }) => ({ _id, name, img, type, sort, folder }));
    return { metadata, locked, index, folders };
  }

  /** Evidence: dnd5e issues 5731 and 5747, where a newer stamp stops a pack from loading. */
  refuseNewer(type, source) {
    const stamp = source._stats?.coreVersion;
    if (stamp && isNewerVersion(stamp, VERSIONS[this.core])) {
      throw new Error(`${type} ${source._id} is from core ${stamp}, newer than ${VERSIONS[this.core]}`);
    }
    for (const [childType, field] of Object.entries(embeddedIn(type))) {
      for (const child of source[field] ?? []) this.refuseNewer(childType, child);
    }
  }
}

// Where each kind of document lives. Evidence: the LevelDB keys of dnd5e packs/_source.

export const WORLD_COLLECTIONS = {
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
  ChatMessage: "messages",
};

const EMBEDDED = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens", Region: "regions" },
  Region: { RegionBehavior: "behaviors" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
  RollTable: { TableResult: "results" },
};

/** The fields that hold a document's children, by the children's document name. */
export const embeddedIn = (type) => EMBEDDED[type] ?? {};

export const VERSIONS = { 13: "13.347", 14: "14.365" };

export function isNewerVersion(version, than) {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
}

/** Splits a UUID into its pack, if any, and its [document name, id] steps. */
export function splitUuid(uuid) {
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : null;
  const steps = [];
  while (parts.length) steps.push(parts.splice(0, 2));
  return { pack, steps };
}

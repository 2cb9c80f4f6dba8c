// Who may write what. Evidence: release notes 12.328 and 13.334; foundryvtt issues 10501 and 12386.

export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };
export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };

export const isGM = (user) => user.role >= ROLES.ASSISTANT;

export const levelOn = (source, user) =>
  isGM(user) ? LEVELS.OWNER : (source?.ownership?.[user._id] ?? source?.ownership?.default ?? LEVELS.NONE);

export function levelOnPack({ ownership = { PLAYER: "OBSERVER" } }, user) {
  if (isGM(user)) return LEVELS.OWNER;
  const granted = Object.entries(ownership).filter(([role]) => user.role >= ROLES[role]);
  return Math.max(LEVELS.NONE, ...granted.map(([, level]) => LEVELS[level]));
}

const PLAYER_KEYS = {
  Combat: ["round", "turn"],
  Combatant: ["initiative", "system", "flags", "defeated"],
  User: ["flags", "hotbar", "character"],
};

/** `owner` says whether the user owns the document, or the actor or parent that it takes its ownership from. */
export function mayWrite({ user, action, type, source, changes = {}, embedded, owner }) {
  if (isGM(user)) return true;
  const keys = Object.keys(changes).filter((key) => key !== "_id" && key !== "_stats");
  if (keys.includes("author") || keys.includes("ownership")) return false;
  if (PLAYER_KEYS[type] && keys.some((key) => !PLAYER_KEYS[type].includes(key))) return false;
  if (type === "ChatMessage" || type === "Macro") return source.author === user._id;
  if (type === "User") return action === "update" && source._id === user._id;
  if (type === "Combat") return action === "update";
  if (type === "Combatant") return owner && action !== "delete";
  return owner && (action === "update" || (embedded && type !== "Token"));
}

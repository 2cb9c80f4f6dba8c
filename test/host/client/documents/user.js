// Users, and queries between them. Evidence: draw-steel src/module/helpers/sockets.mjs; release notes 13.335.
import { isGM, LEVELS, ROLES } from "../../common/permissions.js";
import { ObjectField } from "../data/fields.js";
import { Hooks } from "../hooks.js";
import { request, send } from "../socket.js";
import { unsupported, V14 } from "../strict.js";
import { Document } from "./document.js";
import { base, ForeignField, integer, name, text } from "./schema.js";

const LEAST_ROLE = {
  ACTOR_CREATE: "ASSISTANT",
  FILES_BROWSE: "TRUSTED",
  FILES_UPLOAD: "ASSISTANT",
  ITEM_CREATE: "ASSISTANT",
  JOURNAL_CREATE: "TRUSTED",
  MACRO_SCRIPT: "PLAYER",
  MESSAGE_WHISPER: "PLAYER",
  QUERY_USER: "PLAYER",
  SETTINGS_MODIFY: "ASSISTANT",
  TOKEN_CREATE: "ASSISTANT",
};

class UserTargets extends Set {
  get ids() {
    return [...this].map((token) => token.id);
  }
  first() {
    return [...this][0];
  }
}

export class User extends Document {
  static documentName = "User";

  active = false;
  targets = new UserTargets();

  static defineSchema() {
    return {
      ...base(),
      name: name(),
      role: integer(1),
      color: text("#7a5c2e"),
      character: new ForeignField("actors"),
      hotbar: new ObjectField(),
    };
  }

  get isGM() {
    return isGM(this);
  }
  get isSelf() {
    return this.id === game.userId;
  }
  get isActiveGM() {
    return this === game.users.activeGM;
  }
  getUserLevel(user) {
    return user === this ? LEVELS.OWNER : LEVELS.NONE;
  }
  can(permission) {
    if (!LEAST_ROLE[permission]) throw unsupported(`The permission ${permission}`);
    return this.role >= ROLES[LEAST_ROLE[permission]];
  }

  /** Evidence: draw-steel src/module/helpers/macros.mjs. */
  assignHotbarMacro(macro, slot) {
    return this.update({ [`hotbar.${slot}`]: macro?.id ?? null });
  }

  async query(queryName, data, { timeout } = {}) {
    if (!(queryName in CONFIG.queries)) throw new Error(`User query '${queryName}' is not registered`);
    if (!this.active) throw new Error(`User [${this.id}] is not active`);
    return new Promise((resolve, reject) => {
      request("query", { userId: this.id, name: queryName, data, timeout }).then(resolve, reject);
      if (timeout) setTimeout(() => reject(new Error("operation has timed out")), timeout);
    });
  }
}

/** Only v14 tells the handler who asked. */
export async function answerQuery({ queryId, name: queryName, data, timeout, senderId }) {
  try {
    const context = { timeout, ...(V14 && { user: game.users.get(senderId) }) };
    send("answer", { queryId, result: await CONFIG.queries[queryName](data, context) });
  } catch (error) {
    send("answer", { queryId, error: error.message });
  }
}

export function applyPresence({ userId, active }) {
  const user = game.users.get(userId);
  if (user.active === active) return;
  user.active = active;
  Hooks.callAll("userConnected", user, active);
}

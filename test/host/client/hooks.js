// Evidence: dnd5e dnd5e.mjs. Handlers are never awaited, and one that throws does not stop the rest.
import { report, strict, unsupported } from "./strict.js";

const RETIRED = ["renderChatMessage", "getChatLogEntryContext", "renderActorSheet", "renderItemSheet"];
const listeners = new Map();
let count = 0;

function run(name, listener, args) {
  if (listener.once) Hooks.off(name, listener.id);
  try {
    return listener.handler(...args);
  } catch (error) {
    report(error);
  }
}

export const Hooks = strict("Hooks", {
  on(name, handler, { once = false } = {}) {
    if (RETIRED.includes(name)) throw unsupported(`The hook ${name}`);
    listeners.set(name, [...(listeners.get(name) ?? []), { id: ++count, handler, once }]);
    return count;
  },
  once: (name, handler) => Hooks.on(name, handler, { once: true }),
  off(name, which) {
    listeners.set(
      name,
      (listeners.get(name) ?? []).filter(({ id, handler }) => id !== which && handler !== which),
    );
  },
  call: (name, ...args) => (listeners.get(name) ?? []).every((listener) => run(name, listener, args) !== false),
  callAll(name, ...args) {
    for (const listener of listeners.get(name) ?? []) run(name, listener, args);
    return true;
  },
});

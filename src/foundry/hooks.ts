type Name = "barebones.preRoll" | "barebones.roll" | "barebones.mishap";

interface Caller {
  call(name: Name, ...args: unknown[]): boolean;
  callAll(name: Name, ...args: unknown[]): boolean;
}

/** The system's own hooks, which Foundry's list of hook names does not know. */
export const systemHooks = Hooks as unknown as Caller;

const on = Hooks.on.bind(Hooks) as (hook: string, listener: (document: never) => void) => number;

/** Hears of every creation, update and deletion of these types of document. */
export function onWrite(types: string[], listener: (document: never) => void): void {
  for (const type of types) for (const event of ["create", "update", "delete"]) on(event + type, listener);
}

type Name = "barebones.preRoll" | "barebones.roll" | "barebones.mishap";

interface Caller {
  call(name: Name, ...args: unknown[]): boolean;
  callAll(name: Name, ...args: unknown[]): boolean;
}

/** The system's own hooks, which Foundry's list of hook names does not know. */
export const systemHooks = Hooks as unknown as Caller;

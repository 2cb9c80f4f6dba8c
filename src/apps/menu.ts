import { handle } from "../foundry/refusal.ts";
import { SYSTEM } from "../foundry/system.ts";

/** Adds a button to the settings that loads its window only when it is pressed. `key` names it under `BB.menu`. */
export function registerMenu(key: string, icon: string, open: () => Promise<unknown>): void {
  // Foundry wants an application class at start-up, and only ever calls `render` on it.
  class Launcher extends foundry.applications.api.ApplicationV2 {
    override render(): Promise<this> {
      handle(open);
      return Promise.resolve(this);
    }
  }
  const words = { name: `BB.menu.${key}.name`, label: `BB.menu.${key}.label`, hint: `BB.menu.${key}.hint` };
  game.settings.registerMenu(SYSTEM, key, { ...words, icon: `fa-solid fa-${icon}`, type: Launcher, restricted: true });
}

export const openSettings = async () => new (await import("./settings.ts")).SettingsWindow().show();

export const registerRulesMenu = (): void => registerMenu("rules", "sliders", openSettings);

/** Settings change derived numbers and what sheets show. */
export function refreshWindows(): void {
  for (const actor of game.actors) actor.reset();
  for (const window of foundry.applications.instances.values()) {
    if (window.options.classes.some((name) => ["bb-sheet", "bb-outfit", "bb-party"].includes(name)))
      void window.render();
  }
}

// Evidence: draw-steel draw-steel.mjs. A `hotbarDrop` handler takes the drop by returning false at once.
import { Hooks } from "../hooks.js";
import { h } from "../html.js";
import { dropTarget } from "./entries.js";
import { Panel } from "./panel.js";

export class Hotbar extends Panel {
  static DEFAULT_OPTIONS = { id: "hotbar" };

  async #drop(data, slot) {
    if (!Hooks.call("hotbarDrop", this, data, slot) || !data.uuid) return;
    const dropped = await fromUuid(data.uuid);
    const command = `(await fromUuid("${data.uuid}")).sheet.render({ force: true });`;
    const macro =
      data.type === "Macro"
        ? dropped
        : await Macro.create({ name: `Display ${dropped.name}`, type: "script", command });
    await game.user.assignHotbarMacro(macro, slot);
  }

  async _renderHTML() {
    return Array.from({ length: 10 }, (_slot, at) => {
      const slot = at + 1;
      const macro = game.macros.get(game.user.hotbar[slot]);
      const label = { "aria-label": macro?.name ?? `Empty slot ${slot}`, "data-tooltip-text": macro?.name };
      const events = { onclick: () => macro?.execute(), ...dropTarget((data) => this.#drop(data, slot)) };
      return h(
        "button.slot",
        { type: "button", "data-slot": slot, "data-focus": slot, ...label, ...events },
        macro ? h("img", { src: macro.img, alt: "" }) : slot,
      );
    });
  }
}

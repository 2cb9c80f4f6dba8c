import type { AnyActor } from "../../foundry/documents.ts";
import { templatePath } from "../../foundry/system.ts";
import { ActorSheetBase } from "../bases.ts";
import { ATTRIBUTE_DRAG } from "../party/entry.ts";
import { bareBonesSheet } from "../sheet.ts";

type Sheet = foundry.applications.sheets.ActorSheetV2;

const workings = () => import("./workings.ts");

const part = (name: string, ...partials: string[]) => ({
  template: templatePath(`actor/${name}`),
  templates: partials.map(templatePath),
  scrollable: [""],
});

class BareBonesActorSheet extends bareBonesSheet(ActorSheetBase, workings) {
  /** Foundry takes drops only from a sheet's owner, but anyone may drop a gift on a character whom they can see. */
  protected override async _onRender(...args: Parameters<Sheet["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    if (this.isEditable || this.document.type !== "character" || this.document.pack) return;
    const ondrop = (event: DragEvent) => (event.preventDefault(), this._onDrop(event));
    Object.assign(this.element, { ondragover: (event: DragEvent) => event.preventDefault(), ondrop });
  }

  protected override async _onDragStart(event: DragEvent) {
    const { attribute } = (event.currentTarget as HTMLElement).dataset;
    if (!attribute) return super._onDragStart(event);
    const data = { type: ATTRIBUTE_DRAG, uuid: this.document.uuid, attribute };
    event.dataTransfer?.setData("text/plain", JSON.stringify(data));
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation) {
    if (item.parent?.uuid === this.document.uuid) return super._onDropItem(event, item);
    const tabbed = this.document.type === "character" && !this.document.limited;
    if (tabbed) this.changeTab(item.type === "spell" ? "spells" : "inventory", "primary");
    await (await workings()).receive(this.document as AnyActor, item);
    return null;
  }
}

export class CharacterSheet extends BareBonesActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["bb-character"], position: { width: 640, height: 820 } };

  static override PARTS = {
    header: part("character", "actor/attributes", "actor/weapons", "actor/hp"),
    inventory: part("inventory", "actor/item-list"),
    spells: part("spells", "actor/spell-list"),
    effects: part("effects", "partials/effects"),
    notes: part("notes"),
  };

  static override TABS = {
    primary: {
      tabs: ["inventory", "spells", "effects", "notes"].map((id) => ({ id })),
      initial: "inventory",
      labelPrefix: "BB.tab",
    },
  };
}

export class NpcSheet extends BareBonesActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["bb-npc"], position: { width: 500, height: 620 } };

  static override PARTS = {
    header: part("npc", "actor/attributes", "actor/weapons", "actor/hp"),
    notes: part("abilities"),
    extras: part("npc-extras", "actor/spell-list", "actor/item-list", "partials/effects"),
  };
}

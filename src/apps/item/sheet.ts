import { templatePath } from "../../foundry/system.ts";
import { ItemSheetBase } from "../bases.ts";
import { onClick } from "../controls.ts";
import { bareBonesSheet } from "../sheet.ts";

export class BareBonesItemSheet extends bareBonesSheet(ItemSheetBase, () => import("./workings.ts")) {
  static override DEFAULT_OPTIONS = {
    classes: ["bb-item"],
    position: { width: 480, height: 640 },
    window: { controls: [{ action: "share", icon: "fa-solid fa-comment", label: "BB.share.control" }] },
    actions: {
      share(this: BareBonesItemSheet, event: PointerEvent, control: HTMLElement) {
        onClick(this.id, event, control, async () => (await import("./share.ts")).share(this.document));
      },
    },
  };

  static override PARTS = {
    details: { template: templatePath("item/details") },
    notes: { template: templatePath("item/description") },
    effects: { template: templatePath("item/effects"), templates: [templatePath("partials/effects")] },
  };
}

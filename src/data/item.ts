import { icon } from "../foundry/system.ts";
import { isCarried } from "./items.ts";

export class BareBonesItem extends Item {
  static override getDefaultArtwork(data?: Item.CreateData) {
    return { img: icon(`type-${data?.type ?? "gear"}`) };
  }
}

export class BareBonesEffect extends ActiveEffect {
  /** An item's effects count only while it is equipped. */
  override get isSuppressed(): boolean {
    if (super.isSuppressed) return true;
    const { parent } = this;
    return parent instanceof Item && !(isCarried(parent) && parent.system.equipped);
  }
}

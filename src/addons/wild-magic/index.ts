import type { AddonEntry } from "../../cards/addon.ts";
import { SYSTEM } from "../../foundry/system.ts";

declare module "../../foundry/settings.ts" {
  interface Settings {
    wildMagic: "off" | "on";
  }
}

export const WILD_ZONE = `${SYSTEM}.wildZone`;

export default {
  id: "wild-magic",
  switch: { key: "wildMagic", choices: ["off", "on"] },
  tables: ["minor-surge", "major-surge"],

  init() {
    /** Only marks its Region: a cast looks for it among the Regions that the caster's token is in. */
    class WildZone extends foundry.data.regionBehaviors.RegionBehaviorType<Record<never, never>> {
      static override defineSchema = () => ({});
    }
    Object.assign(CONFIG.RegionBehavior.dataModels, { [WILD_ZONE]: WildZone });
    Object.assign(CONFIG.RegionBehavior.typeIcons, { [WILD_ZONE]: "fa-solid fa-hurricane" });
  },

  load: () => import("./addon.ts"),
} satisfies AddonEntry;

import type { AddonEntry } from "../../cards/addon.ts";

export default {
  id: "spell-dice",
  switch: "casting",
  tables: ["spell-backfire", "spell-smash"],
  load: () => import("./addon.ts"),
} satisfies AddonEntry;

import type { AddonEntry } from "../../cards/addon.ts";

export default {
  id: "daily-casts",
  switch: "casting",
  tables: ["spell-mishap", "wild-magic"],
  load: () => import("./addon.ts"),
} satisfies AddonEntry;

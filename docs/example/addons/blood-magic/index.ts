import type { AddonEntry } from "../../cards/addon.ts";

export default {
  id: "blood-magic",
  switch: "casting",
  tables: [],
  load: () => import("./addon.ts"),
} satisfies AddonEntry;

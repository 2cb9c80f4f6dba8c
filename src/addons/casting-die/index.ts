import type { AddonEntry } from "../../cards/addon.ts";

export default {
  id: "casting-die",
  switch: "casting",
  tables: ["corruption", "chaos", "catastrophe"],
  load: () => import("./addon.ts"),
} satisfies AddonEntry;

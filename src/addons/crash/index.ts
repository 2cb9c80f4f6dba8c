import type { AddonEntry } from "../../cards/addon.ts";

const CHOICES = ["off", "twoOnes", "everyFumble"] as const;

declare module "../../foundry/settings.ts" {
  interface Settings {
    crash: (typeof CHOICES)[number];
  }
}

export default {
  id: "crash",
  switch: { key: "crash", choices: CHOICES },
  tables: ["crash-melee", "crash-missile", "crash-spell", "crash-item", "crash-potion"],
  load: () => import("./addon.ts"),
} satisfies AddonEntry;

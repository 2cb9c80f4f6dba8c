import { flagOf } from "../../foundry/documents.ts";
import { handle } from "../../foundry/refusal.ts";
import { addSidebarButton } from "../sidebar.ts";

export function registerImport(): void {
  addSidebarButton({
    directory: "Compendium",
    label: "BB.import.open",
    icon: "file-import",
    allowed: () => game.user.isGM,
    open: async () => new (await import("./window.ts")).ImportWindow().show(),
  });
  Hooks.once("ready", () => {
    if (flagOf(game.user, "importing"))
      handle(async () => (await import("../../import/write/transaction.ts")).clearCutOff());
  });
}

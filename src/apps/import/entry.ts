import { addSidebarButton } from "../sidebar.ts";

export function registerImport(): void {
  addSidebarButton({
    directory: "Compendium",
    label: "BB.import.open",
    icon: "file-import",
    allowed: () => game.user.isGM,
    open: async () => new (await import("./window.ts")).ImportWindow().show(),
  });
}

import { t } from "../foundry/text.ts";
import { onClick } from "./controls.ts";

export interface SidebarButton {
  directory: "Actor" | "Compendium";
  /** A language key. */
  label: string;
  icon: string;
  allowed: () => boolean;
  open: () => Promise<unknown>;
}

/** Adds a button under the heading of a sidebar tab. */
export function addSidebarButton({ directory, label, icon, allowed, open }: SidebarButton): void {
  Hooks.on(`render${directory}Directory`, (_app: unknown, element: HTMLElement) => {
    if (!allowed() || element.querySelector(`[data-barebones="${label}"]`)) return;
    const button = Object.assign(document.createElement("button"), { type: "button" });
    button.dataset.barebones = label;
    button.append(
      Object.assign(document.createElement("i"), { className: `fa-solid fa-${icon}`, ariaHidden: "true" }),
      ` ${t(label)}`,
    );
    button.addEventListener("click", (event) => onClick("sidebar", event, button, open));
    element.querySelector(".header-actions")?.append(button);
  });
}

import { find } from "../../foundry/documents.ts";
import { handle } from "../../foundry/refusal.ts";
import { setting } from "../../foundry/settings.ts";
import { onClick } from "../controls.ts";
import { addSidebarButton } from "../sidebar.ts";
import type { Dropped } from "./hotbar.ts";
import { registerTour } from "./tour.ts";

/** The `type` of the drag data for an attribute on a sheet. */
export const ATTRIBUTE_DRAG = "barebones-rpg.attribute";

const links = () => import("./links.ts");
const welcome = () => import("./welcome.ts");

const CHECK_LINKS = {
  id: "barebones-check",
  pattern: /\[\[\/((?:check|save) [^\]]*)\]\](?:\{([^}]+)\})?/gi,
  enricher: async ([, text = "", label]: RegExpMatchArray) => (await links()).checkLink(text, label),
  onRender: (element: HTMLElement) => handle(async () => (await links()).activate(element)),
};

/** Foundry needs its answer at once, and makes its own macro for anything that is left to it. */
function dropOnHotbar(_bar: unknown, data: object, slot: number): boolean {
  const dropped = data as Dropped;
  const isOurs = dropped.type === ATTRIBUTE_DRAG || (dropped.type === "Item" && !!find(dropped.uuid)?.parent);
  if (isOurs) handle(async () => (await import("./hotbar.ts")).makeMacro(dropped, slot));
  return !isOurs;
}

function listenToWelcome(_message: unknown, element: HTMLElement): void {
  element.addEventListener("click", (event) => {
    const button = (event.target as HTMLElement).closest<HTMLElement>("[data-welcome]");
    if (button) onClick("welcome", event, button, async () => (await welcome()).follow(button.dataset.welcome));
  });
}

export function registerParty(): void {
  addSidebarButton({
    directory: "Actor",
    label: "BB.party.title",
    icon: "users",
    allowed: () => game.user.isGM,
    open: async () => new (await import("./window.ts")).PartyWindow().show(),
  });
  CONFIG.TextEditor.enrichers.push(CHECK_LINKS);
  registerTour();

  Hooks.on("hotbarDrop", dropOnHotbar);
  Hooks.on("renderChatMessageHTML", listenToWelcome);
  Hooks.on("deleteCombat", (combat) => {
    if (game.user.isActiveGM && combat.round)
      handle(async () => (await import("../../actions/scene.ts")).offerSceneEnd(combat));
  });
  Hooks.once("ready", () => {
    if (game.user.isActiveGM && !setting("welcomed")) handle(async () => (await welcome()).welcome());
  });
}

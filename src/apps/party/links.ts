import "../../../styles/links.css";
import { check, checkTitle } from "../../actions/check.ts";
import { askForCheck, circumstancesOf } from "../../actions/party.ts";
import { characters, party } from "../../data/party.ts";
import { selected, type AnyActor } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { t } from "../../foundry/text.ts";
import { readCheckLink } from "../../rules/check-link.ts";
import { onClick } from "../controls.ts";

/** Anchors, because Foundry disables every button in a journal that the reader cannot edit. */
function anchor(icon: string, data: DOMStringMap, ...words: string[]): HTMLElement {
  const link = Object.assign(document.createElement("a"), { role: "button", tabIndex: 0 });
  Object.assign(link.dataset, data);
  link.append(
    Object.assign(document.createElement("i"), { className: `fa-solid fa-${icon}`, ariaHidden: "true" }),
    ...words,
  );
  return link;
}

/** The element for `[[/check ...]]`. The GM's has a second half, which asks the party. */
export function checkLink(text: string, label?: string): HTMLElement | null {
  const call = readCheckLink(text);
  if (!call) return null;
  const words = label ?? [checkTitle(call.attribute, call.options), circumstancesOf(call)].filter(Boolean).join(", ");
  const root = Object.assign(document.createElement("span"), { className: "barebones bb-link" });
  root.append(anchor("dice", { check: text }, words));
  const title = t("BB.link.ask", { check: words });
  if (game.user.isGM)
    root.append(Object.assign(anchor("users", { check: text, ask: "" }), { title, ariaLabel: title }));
  return root;
}

/** The selected tokens or, for a player with none, their own character. */
function rollers(): AnyActor[] {
  const chosen = selected().filter(({ isOwner }) => isOwner);
  if (chosen.length || game.user.isGM) return chosen;
  const own = game.user.character
    ? [game.user.character as AnyActor]
    : characters().filter(({ isOwner, statuses }) => isOwner && !statuses.has("dead"));
  if (own.length !== 1) throw new Refusal("BB.link.nobody");
  return own;
}

async function follow({ check: text = "", ask }: DOMStringMap, dialog: boolean): Promise<void> {
  const call = readCheckLink(text);
  if (!call) return;
  const actors = ask === undefined ? rollers() : [];
  if (!actors.length) await askForCheck(party(), call);
  for (const actor of actors) await check(actor, call.attribute, { ...call.options, dialog });
}

/** Foundry calls this each time that the link is put on the page, so listeners are assigned and not added. */
export function activate(element: HTMLElement): void {
  for (const link of element.querySelectorAll<HTMLElement>("[data-check]")) {
    const press = (event: MouseEvent | KeyboardEvent) => {
      event.preventDefault();
      event.stopPropagation();
      onClick("link", event, link, () => follow(link.dataset, event.shiftKey));
    };
    link.onclick = press;
    link.onkeydown = (event) => {
      if (!event.repeat && (event.key === "Enter" || event.key === " ")) press(event);
    };
  }
}

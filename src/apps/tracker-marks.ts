import { cardLabel } from "../cards/parts/initiative.ts";
import { moveSeatUp, seated } from "../combat/places.ts";
import { setting } from "../foundry/settings.ts";
import { t } from "../foundry/text.ts";
import { onClick } from "./controls.ts";

function seatButton(combat: Combat.Implementation, { id, name }: Combatant.Implementation): HTMLElement {
  const label = t("BB.initiative.seatUp", { name: name ?? "" });
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    textContent: "↑",
    title: label,
    ariaLabel: label,
  });
  button.addEventListener("click", (event) => {
    // A click on the row would pan to the token.
    event.stopPropagation();
    onClick(`seat ${id}`, event, button, () => moveSeatUp(combat, id ?? ""));
  });
  return button;
}

export function markRows(tracker: HTMLElement, combat: Combat.Implementation): void {
  const cards = setting("initiative") === "cards";
  const movable = new Set(seated(combat).slice(1));
  for (const row of tracker.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
    const combatant = combat.combatants.get(row.dataset.combatantId ?? "");
    if (!combatant || row.querySelector(".bb-mark")) continue;
    const { initiative } = combatant;
    if (cards ? initiative === null : !movable.has(combatant)) continue;
    const mark = cards
      ? Object.assign(document.createElement("span"), { textContent: cardLabel(initiative ?? 0) })
      : seatButton(combat, combatant);
    mark.className = "bb-mark";
    row.querySelector(".token-initiative")?.before(mark);
  }
}

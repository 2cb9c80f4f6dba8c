// The combat tracker. Evidence for its markup and hook: dnd5e module/applications/combat/combat-tracker.mjs.
import { h, iconButton } from "../html.js";
import { Panel } from "./panel.js";

const action = (name) => ({ "data-action": name, "data-focus": name });

function row(combatant) {
  const { id, name, img, initiative, isOwner, isDefeated, combat } = combatant;
  const roll = isOwner && iconButton("dice-d20", `Roll initiative for ${name}`, action("rollInitiative"));
  const active = combat.started && combat.combatant === combatant;
  const shown =
    initiative === null ? roll : h("span", {}, String(Number(initiative.toFixed(CONFIG.Combat.initiative.decimals))));
  return h(
    `li.combatant${active ? ".active" : ""}${isDefeated ? ".defeated" : ""}`,
    { "data-combatant-id": id, "aria-current": active },
    h("img.token-image", { src: img, alt: "" }),
    h("div.token-name", {}, h("strong.name", {}, name), h("div.combatant-controls", {}, h("div.token-effects"))),
    h("div.token-initiative", {}, shown),
  );
}

function controls(combat) {
  const button = (name, label) => h("button", { type: "button", ...action(name) }, label);
  if (!game.user.isGM) return combat.started && combat.combatant?.isOwner && button("nextTurn", "End turn");
  if (!combat.started) return button("startCombat", "Begin combat");
  return [
    iconButton("backward-step", "Previous round", action("previousRound")),
    iconButton("arrow-left", "Previous turn", action("previousTurn")),
    button("endCombat", "End combat"),
    iconButton("arrow-right", "Next turn", action("nextTurn")),
    iconButton("forward-step", "Next round", action("nextRound")),
  ];
}

export class CombatTracker extends Panel {
  static DEFAULT_OPTIONS = { id: "combat" };

  get viewed() {
    return game.combat;
  }

  async _prepareContext() {
    return { combat: game.combat, user: game.user };
  }

  async _renderHTML({ combat }) {
    const title = h(
      "strong.encounter-title",
      {},
      combat ? (combat.started ? `Round ${combat.round}` : "Not started") : "No encounter",
    );
    const rolls = combat &&
      game.user.isGM && [
        iconButton("users", "Roll all", action("rollAll")),
        iconButton("users-gear", "Roll NPCs", action("rollNPC")),
      ];
    return [
      h("header.combat-tracker-header", { role: "none" }, title, rolls),
      h("ol.combat-tracker.plain", {}, combat?.turns.filter((combatant) => combatant.visible).map(row)),
      combat && h("nav.combat-controls", { "aria-label": "Combat controls" }, controls(combat)),
    ];
  }

  _onClickAction(_event, target) {
    const { action: name, focus } = target.dataset;
    // Buttons that a system adds have no `data-focus`, and their own listeners.
    if (!focus) return;
    const id = target.closest("[data-combatant-id]")?.dataset.combatantId;
    if (id) void game.combat.rollInitiative([id]);
    else void game.combat[name]();
  }
}

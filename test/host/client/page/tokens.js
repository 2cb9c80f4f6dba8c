// The scene, as a list of tokens.
import { h, iconButton } from "../html.js";
import { dropTarget } from "./entries.js";
import { Panel } from "./panel.js";

/** Makes a token from the actor's prototype, importing the actor first if it is in a pack. */
export async function placeToken(actor, data = {}) {
  const placed = actor.pack ? await Actor.create(game.actors.fromCompendium(actor)) : actor;
  return TokenDocument.create(await placed.getTokenDocument(data), { parent: canvas.scene });
}

export async function addToCombat(tokens) {
  const combat = game.combat ?? (await Combat.create({ scene: canvas.scene.id, active: true }));
  const joining = tokens.filter((token) => !token.inCombat);
  return combat.createEmbeddedDocuments(
    "Combatant",
    joining.map(({ id, actorId, hidden, parent }) => ({ tokenId: id, sceneId: parent.id, actorId, hidden })),
  );
}

/** The ids of the tokens whose full list of statuses is open. */
const expanded = new Set();

function statusToggles({ actor, id, name }) {
  const toggle = (status) => {
    const label = game.i18n.localize(status.name);
    const state = {
      "data-status-id": status.id,
      "data-focus": `${id}-${status.id}`,
      "aria-pressed": actor.statuses.has(status.id),
    };
    const attributes = {
      type: "button",
      ...state,
      "aria-label": `${label}: ${name}`,
      "data-tooltip-text": label,
      disabled: !actor.isOwner || status.hud === false,
    };
    return h(
      "button.icon",
      { ...attributes, onclick: () => actor.toggleStatusEffect(status.id) },
      h("img", { src: status.img, alt: "" }),
    );
  };
  const offered = CONFIG.statusEffects.filter(
    (status) => actor.statuses.has(status.id) || (expanded.has(id) && status.hud !== false),
  );
  return h("div.token-statuses", {}, offered.map(toggle));
}

function tokenCard(token, list) {
  const { actor, object, name, id } = token;
  const toggle = (image, label, pressed, onclick) =>
    iconButton(image, `${label} ${name}`, { "aria-pressed": pressed, "data-focus": `${id}-${image}`, onclick });
  const bar = actor?.isOwner && foundry.utils.getProperty(actor.system, token.bar1.attribute);
  const expand = () => {
    if (!expanded.delete(id)) expanded.add(id);
    list.refresh();
  };
  const mayFight = token.isOwner && (game.user.isGM || (game.combat && !token.inCombat));
  return h(
    "li.token",
    { "data-token-id": id, "data-disposition": token.disposition },
    h("img", { src: token.texture.src ?? actor?.img ?? Actor.DEFAULT_ICON, alt: "" }),
    h(
      "button.token-name.plain",
      { type: "button", disabled: !actor?.visible, onclick: () => actor.sheet.render({ force: true }) },
      name,
    ),
    h("span.token-bar", {}, bar && `${bar.value} / ${bar.max}`),
    h(
      "div.token-controls",
      {},
      token.isOwner &&
        toggle("expand", "Select", object.controlled, () =>
          object.controlled ? object.release() : object.control({ releaseOthers: false }),
        ),
      toggle("bullseye", "Target", object.isTargeted, () =>
        object.setTarget(!object.isTargeted, { releaseOthers: false }),
      ),
      token.isOwner && toggle("heart-pulse", "Statuses of", expanded.has(id), expand),
      mayFight &&
        toggle("shield-halved", "Combat:", token.inCombat, () => token.combatant?.delete() ?? addToCombat([token])),
      game.user.isGM && toggle("eye-slash", "Hide", token.hidden, () => token.update({ hidden: !token.hidden })),
      game.user.isGM && iconButton("trash", `Remove ${name}`, { onclick: () => token.delete() }),
    ),
    actor && statusToggles(token),
  );
}

export class TokenList extends Panel {
  static DEFAULT_OPTIONS = { id: "board" };

  async _renderHTML() {
    const tokens = canvas.scene?.tokens.filter((token) => game.user.isGM || !token.hidden) ?? [];
    const drop = async ({ type, uuid }) => type === "Actor" && game.user.isGM && placeToken(await fromUuid(uuid));
    const advice = `There is no map here: select and target tokens from this list.${game.user.isGM ? " Drop an actor to add one." : ""}`;
    return h(
      "div.scene",
      dropTarget(drop),
      h("h2", {}, canvas.scene?.name ?? "No scene"),
      h("p.hint", {}, advice),
      h(
        "ul.tokens.plain",
        {},
        tokens.map((token) => tokenCard(token, this)),
      ),
    );
  }
}

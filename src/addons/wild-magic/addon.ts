import "../../../styles/surges.css";
import { refreshWindows } from "../../apps/menu.ts";
import type { Addon } from "../../cards/addon.ts";
import { partOf } from "../../cards/query.ts";
import { flagOf, flagPath, stored, type AnyActor } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { setting } from "../../foundry/settings.ts";
import { render, t } from "../../foundry/text.ts";
import { ranksFrom } from "./rules.ts";
import type { SurgePart } from "./state.ts";
import surge, { throwControl } from "./surge.ts";
import { inWildZone, isWildScene, SCENE_FLAG } from "./zone.ts";

const RANKS_FLAG = "wildRanks";

const ranksOf = (actor: AnyActor) => ranksFrom(flagOf(actor, RANKS_FLAG));

export default {
  parts: { "wild-magic/surge": surge },

  /** A spell is wild or not as it is cast, wherever its caster walks before a reroll. */
  async complete(draft) {
    const { actor, cup, posted } = draft;
    const spell = partOf(draft, "spell");
    if (posted || !actor || !spell || !(spell.wild || inWildZone(actor))) return;
    const [dice, forgiving] = [ranksOf(actor), setting("forgiving")];
    const control = dice ? { dice, forgiving, faces: await throwControl(cup, dice, forgiving), rerolled: null } : null;
    const cause = spell.wild ? "spell" : "zone";
    const part: SurgePart = { kind: "wild-magic/surge", cause, control, swapped: null, beyond: false };
    // Straight under the title, so that the surges are known before any other part completes itself.
    draft.parts.splice(1, 0, part);
  },

  async panel(actor) {
    const scene = game.user.isGM ? canvas?.scene : null;
    const zone = scene && { id: scene.id, name: scene.name, on: isWildScene(scene) };
    return { details: await render("addons/wild-magic", { field: flagPath(RANKS_FLAG), ranks: ranksOf(actor), zone }) };
  },

  brief: (actor) => (ranksOf(actor) ? t("BB.wildMagic.brief", { ranks: ranksOf(actor) }) : ""),

  commands: {
    async wildScene(_actor, { scene: id = "" }) {
      if (!game.user.isGM) throw new Refusal("BB.error.gmOnly");
      const scene = game.scenes.get(id);
      if (scene) await stored(scene).update({ [flagPath(SCENE_FLAG)]: !isWildScene(scene) });
      refreshWindows();
    },
  },
} satisfies Addon;

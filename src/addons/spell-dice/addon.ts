import type { Addon } from "../../cards/addon.ts";
import { add } from "../../cards/query.ts";
import { postFromSheet } from "../../cards/sheet-card.ts";
import { totalRoll } from "../../cards/total.ts";
import { pointsIn } from "../../data/actors.ts";
import { commonBonuses, goesAhead } from "../../dice/totals.ts";
import { render, t } from "../../foundry/text.ts";
import { askForDice } from "./dialog.ts";
import refill, { afterRest, poolsOf } from "./pool.ts";
import roll, { throwDice } from "./roll.ts";
import { mustAfford, setUp } from "./setup.ts";

const MOST_SHOWN = 12;

const gauge = ({ left, max }: { left: number; max: number }, label: string) => ({
  label,
  words: t("BB.spellDice.left", { left, max }),
  crowded: max > MOST_SHOWN,
  dice: Array.from({ length: Math.min(max, MOST_SHOWN) }, (_, index) => index < left),
});

export default {
  parts: { "spell-dice/roll": roll, "spell-dice/refill": refill },

  async cast(draft, spell, options) {
    const { actor, cup } = draft;
    if (!actor) return null;
    const known = setUp(actor, spell, options);
    // How much to risk is always a decision, if only whether to throw a last die at all.
    const asks = options.dialog || options.decide;
    const setup = asks ? await askForDice(spell.name, actor, known, !!options.dialog) : known;
    if (!goesAhead(actor, setup)) return null;
    mustAfford(actor, setup);
    const { dice, hitDice, target, mode } = setup;
    cup.blind = mode === "blind";
    const thrown = totalRoll(actor, setup, commonBonuses(actor, setup), await throwDice(cup, setup));
    add(draft, {
      ...thrown,
      kind: "spell-dice/roll",
      dice,
      hitDice,
      target,
      pool: poolsOf(actor).dice.left,
      drawn: false,
    });
    return mode;
  },

  rest: afterRest,

  async panel(actor) {
    if (!pointsIn(actor, "essence")) return {};
    const { dice, hitDice } = poolsOf(actor);
    const context = {
      spell: gauge(dice, t("BB.spellDice.dice")),
      life: hitDice.max && gauge(hitDice, t("BB.spellDice.hitDice")),
      tired: actor.type === "npc" && afterRest(actor, "night").length > 0,
    };
    return { status: await render("addons/spell-dice", context) };
  },

  brief(actor) {
    const { dice, hitDice } = poolsOf(actor);
    return pointsIn(actor, "essence") ? t("BB.spellDice.brief", { ...dice, hitDice: hitDice.left }) : "";
  },

  commands: {
    /** NPCs take no rests, so their sheets have this instead. */
    newDay: (actor) => postFromSheet(actor, t("BB.total.newDay"), (draft) => add(draft, ...afterRest(actor, "night"))),
  },
} satisfies Addon;

import type { Addon } from "../../cards/addon.ts";
import { add } from "../../cards/query.ts";
import { totalRoll } from "../../cards/total.ts";
import { goesAhead } from "../../dice/totals.ts";
import { Refusal } from "../../foundry/refusal.ts";
import doom, { secret } from "./catastrophe.ts";
import silence, { silenceOn } from "./chaos.ts";
import commands from "./commands.ts";
import point from "./corruption.ts";
import { askAboutCast } from "./dialog.ts";
import { brief, panel } from "./panel.ts";
import record from "./record.ts";
import roll, { throwDice } from "./roll.ts";
import { bonusesOf, breaksFor, setUp } from "./setup.ts";
import { stateOf } from "./state.ts";
import { afterRest, afterScene } from "./upkeep.ts";

export default {
  parts: {
    "casting-die/roll": roll,
    "casting-die/point": point,
    "casting-die/silence": silence,
    "casting-die/doom": doom,
    "casting-die/secret": secret,
    "casting-die/record": record,
  },

  async cast(draft, { id, name }, options) {
    const { actor, cup } = draft;
    if (!actor || !id) return null;
    const cause = silenceOn(actor)?.name;
    if (cause) throw new Refusal("BB.castingDie.silenced", { name: actor.name, cause });
    const known = setUp(actor, id, options);
    // Whether to risk an exhausted spell at all is the one decision that comes before the dice.
    const asks = options.dialog || (options.decide && known.pushed);
    const setup = asks ? await askAboutCast(name, actor, known) : known;
    if (!goesAhead(actor, setup)) return null;
    cup.blind = setup.mode === "blind";
    add(draft, {
      ...totalRoll(actor, setup, bonusesOf(actor, setup), await throwDice(cup, setup.pushed)),
      kind: "casting-die/roll",
      id: foundry.utils.randomID(),
      spell: id,
      payable: setup.payable,
      breaks: breaksFor(actor, id),
      nights: stateOf(actor).nights,
      triumph: null,
      cost: null,
      half: null,
      paid: false,
    });
    return setup.mode;
  },

  rest: afterRest,
  endScene: afterScene,
  panel,
  brief,
  commands,
} satisfies Addon;

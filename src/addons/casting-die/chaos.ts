import { drawPart } from "../../cards/parts/draw.ts";
import { add } from "../../cards/query.ts";
import type { Draft, PartKind } from "../../cards/types.ts";
import { timerLabel } from "../../data/effects.ts";
import { drawFrom } from "../../dice/draw.ts";
import { worldTable } from "../../dice/tables.ts";
import { flagOf, type AnyActor } from "../../foundry/documents.ts";
import { icon, SYSTEM } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import type { Timer } from "../../rules/ledger.ts";
import { record } from "./record.ts";
import { listed } from "./state.ts";

/** A spell of time without casting. It is an Active Effect, so that rounds, scenes and rests wear it off. */
export interface SilencePart {
  kind: "casting-die/silence";
  id: string;
  name: string;
  timer: Timer;
}

declare module "../../cards/types.ts" {
  interface Parts {
    "casting-die/silence": SilencePart;
  }
}

export const silenceOn = (actor: AnyActor) =>
  actor.effects.find((effect) => effect.active && !!flagOf(effect, "silenced"));

export async function drawChaos(draft: Draft, spell: string): Promise<void> {
  for (const draw of await drawFrom(await worldTable("chaos"), draft.cup)) {
    const { rule, name, source, timer } = draw;
    const id = foundry.utils.randomID();
    add(draft, drawPart(draft, draw, { mishap: true }));
    if (rule.silenced) {
      add(draft, {
        kind: "casting-die/silence",
        id,
        name: name || source,
        timer: timer ?? { until: "scene", left: 0 },
      });
    }
    if (rule.luckyBreak) {
      const by = await draft.cup.total("1d6");
      const edits = listed("breaks", { id, spell, by });
      add(draft, record(draft.actorUuid, { icon: "clover", text: "BB.castingDie.luckyBreak", words: { by }, edits }));
    }
  }
}

export default {
  template: "cards/note",

  view: ({ timer }) => ({ icon: "ban", text: t("BB.castingDie.silence", { time: timerLabel(timer) }) }),

  changes({ id, name, timer }, { actorUuid: uuid }) {
    const data = { _id: id, name, img: icon("type-effect"), flags: { [SYSTEM]: { timer, silenced: true } } };
    return [{ uuid, embed: "ActiveEffect", data, present: true }];
  },
} satisfies PartKind<SilencePart>;

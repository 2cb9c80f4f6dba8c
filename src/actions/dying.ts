import { isDying, owesDeathSave, roundTick } from "../cards/parts/tick.ts";
import { actAs, post, type Answering } from "../cards/post.ts";
import { add } from "../cards/query.ts";
import { pointsIn } from "../data/actors.ts";
import { modeOf, type RollOptions } from "../dice/pool.ts";
import type { AnyActor } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { icon } from "../foundry/system.ts";
import { t } from "../foundry/text.ts";

/** Runs the dying timer down by a round, outside combat. */
export function passRound(actor: AnyActor) {
  return actAs(actor, async (draft) => {
    if (!isDying(actor)) throw new Refusal("BB.error.notDying", { name: actor.name });
    const title = t("BB.dying.roundPasses");
    add(draft, { kind: "title", title, img: icon("status-dying") }, ...roundTick(actor));
    return post(draft, { title, mode: "public" });
  });
}

export function deathSave(actor: AnyActor, options: RollOptions = {}, answers?: Answering) {
  return actAs(actor, async (draft) => {
    if (!owesDeathSave(actor)) throw new Refusal("BB.error.noSaveDue", { name: actor.name });
    const mode = modeOf(options);
    draft.cup.blind = mode === "blind";
    const title = t("BB.dying.save");
    add(draft, { kind: "title", title, img: icon("status-dying") });
    add(draft, {
      kind: "death-save",
      face: await draft.cup.total("1d6"),
      rerolled: null,
      grit: pointsIn(actor, "grit"),
      rounds: null,
    });
    return post(draft, { title, mode, answers });
  });
}

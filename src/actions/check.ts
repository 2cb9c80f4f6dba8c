import { rollPool } from "../cards/parts/pool.ts";
import { actAs, post, type Answering } from "../cards/post.ts";
import { add } from "../cards/query.ts";
import { preparePool, type RollOptions } from "../dice/pool.ts";
import type { AnyActor } from "../foundry/documents.ts";
import { t } from "../foundry/text.ts";
import type { Attribute } from "../rules/terms.ts";

export interface CheckOptions extends RollOptions {
  /** A save rather than a check. A Mobility save counts as a dodge for armour and effects. */
  save?: boolean;
}

export function checkTitle(attribute: Attribute | null, { save, activity }: CheckOptions = {}): string {
  if (!attribute) return t("BB.check.reaction");
  const title = t(save ? "BB.check.save" : "BB.check.title", { attribute: t(`BB.attribute.${attribute}`) });
  return activity ? `${title} (${t(`BB.activity.${activity}`)})` : title;
}

/** Rolls an attribute or, with none, an NPC's one-die reaction. */
export async function check(
  actor: AnyActor,
  attribute: Attribute | null,
  options: CheckOptions = {},
  answers?: Answering,
) {
  const kind = options.save && attribute === "mobility" ? "dodge" : "check";
  return actAs(actor, async (draft) => {
    const ready = await preparePool(
      actor,
      checkTitle(attribute, { ...options, activity: null }),
      { attribute, kind },
      options,
    );
    if (!ready) return null;
    const title = checkTitle(attribute, { ...options, activity: ready.activity });
    add(draft, { kind: "title", title }, await rollPool(draft, actor, ready));
    return post(draft, { title, mode: ready.mode, answers });
  });
}

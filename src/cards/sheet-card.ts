import { modeOf } from "../dice/pool.ts";
import type { AnyActor } from "../foundry/documents.ts";
import { actAs, post } from "./post.ts";
import { add } from "./query.ts";
import type { Draft } from "./types.ts";

/** Posts the card for a button in an add-on's panel. Nothing is posted if `fill` adds no part. */
export function postFromSheet(
  actor: AnyActor,
  title: string,
  fill: (draft: Draft) => Promise<unknown> | void,
  mode = modeOf({}),
) {
  return actAs(actor, async (draft) => {
    draft.cup.blind = mode === "blind";
    add(draft, { kind: "title", title });
    await fill(draft);
    return draft.parts.length > 1 ? post(draft, { title, mode }) : null;
  });
}

import { sessionPart } from "../cards/parts/session.ts";
import type { GrantPart } from "../cards/parts/grant.ts";
import { actAs, post } from "../cards/post.ts";
import { add } from "../cards/query.ts";
import { characters } from "../data/party.ts";
import { sightedMode } from "../dice/pool.ts";
import { who, type AnyActor, type Character } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { t } from "../foundry/text.ts";
import type { Mode } from "../foundry/versions.ts";
import type { CheckCall } from "../rules/check-link.ts";
import { split } from "../rules/shares.ts";
import { mustBeCount } from "./able.ts";
import { checkTitle } from "./check.ts";

export const MOST_GRANTED = 1_000_000_000;

/** Gives each character `amount` or, if it is `shared`, their part of it. */
export function grant(receivers: Character[], what: GrantPart["what"], amount: number, shared = false) {
  return actAs(null, (draft) => {
    mustBeCount(amount, MOST_GRANTED);
    const shares = shared ? split(amount, receivers.length) : [];
    const title = t(`BB.party.granted.${what}`);
    add(draft, { kind: "title", title });
    for (const [place, receiver] of receivers.entries())
      add(draft, { kind: "grant", who: who(receiver), what, amount: shares[place] ?? amount });
    return post(draft, { title, mode: sightedMode() });
  });
}

export function newSession() {
  return actAs(null, (draft) => {
    const parts = characters()
      .map(sessionPart)
      .filter(({ burns }) => burns.length);
    if (!parts.length) throw new Refusal("BB.party.noBurns");
    const title = t("BB.party.session");
    add(draft, { kind: "title", title }, ...parts);
    return post(draft, { title, mode: sightedMode() });
  });
}

/** What is unusual about a check, in a few words: "2 × Burden, held". */
export function circumstancesOf({ options }: CheckCall): string {
  const counted = (["boost", "burden", "aid", "interference"] as const).flatMap((key) => {
    const [count, name] = [options[key] ?? 0, t(`BB.link.circumstance.${key}`)];
    return count > 1 ? t("BB.link.times", { count, name }) : count ? name : [];
  });
  return [...counted, ...(options.held ? [t("BB.link.held")] : [])].join(", ");
}

/** The request is public, since players must see it to answer. `mode` is for their answers. */
export function askForCheck(asked: AnyActor[], call: CheckCall, mode?: Mode) {
  return actAs(null, (draft) => {
    if (!asked.length) throw new Refusal("BB.party.empty");
    const { attribute, options } = call;
    const title = checkTitle(attribute, options);
    const request = { action: "check", attribute, options: { ...options, ...(mode && { mode }) } } as const;
    add(draft, { kind: "title", title, subtitle: circumstancesOf(call) });
    add(draft, { kind: "ask", id: "party", label: t("BB.dialog.roll"), who: asked.map(who), request });
    return post(draft, { title, mode: "public" });
  });
}

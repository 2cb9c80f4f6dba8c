import { post } from "../../cards/post.ts";
import { add } from "../../cards/query.ts";
import type { Draft } from "../../cards/types.ts";
import { pointsIn } from "../../data/actors.ts";
import { isCarried } from "../../data/items.ts";
import { spellFacts } from "../../data/spell-text.ts";
import { Cup } from "../../dice/cup.ts";
import { sightedMode } from "../../dice/pool.ts";
import type { AnyActor } from "../../foundry/documents.ts";
import { t } from "../../foundry/text.ts";
import { factsOf } from "./facts.ts";

/** A spell shows its caster's numbers, or the printed formulas if nobody holds it. */
function spellDetails({ system }: Item.OfType<"spell">, caster: AnyActor | null) {
  const printed = {
    description: system.description,
    range: system.range || t("BB.cast.defaultRange"),
    duration: system.duration || t("BB.cast.defaultDuration"),
  };
  const { description, range, duration } = caster ? spellFacts(printed, pointsIn(caster, "essence")) : printed;
  const level = system.level === null ? [] : [t("BB.facts.level", { level: system.level })];
  return { description, facts: [...level, range, duration] };
}

function detailsOf(item: Item.Implementation, holder: AnyActor | null) {
  if (!isCarried(item)) return spellDetails(item as Item.OfType<"spell">, holder);
  const { description, slots, price } = item.system;
  const cost = price ? [t("BB.share.price", { price })] : [];
  return { description, facts: [...factsOf(item), t("BB.share.slots", { slots }), ...cost] };
}

/** Shows any item in the chat. It changes nothing, so the user need not own it. */
export function share(item: Item.Implementation) {
  const holder = item.actor as AnyActor | null;
  const actor = holder?.isOwner && !holder.pack ? holder : null;
  const draft: Draft = { actor, actorUuid: "", parts: [], cup: new Cup() };
  const { name: title, type, img } = item;
  add(draft, { kind: "title", title, subtitle: t(`TYPES.Item.${type}`), img: img ?? "" });
  add(draft, { kind: "item", ...detailsOf(item, holder) });
  return post(draft, { title, mode: sightedMode() });
}

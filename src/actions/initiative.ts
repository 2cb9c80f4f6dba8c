import { readCard } from "../cards/message.ts";
import type { InitiativePart } from "../cards/parts/initiative.ts";
import { roundTick } from "../cards/parts/tick.ts";
import { actAs, post, type Answering } from "../cards/post.ts";
import { add, luckOf, partOf } from "../cards/query.ts";
import { drawPlaces, joinSides, placingOf } from "../combat/places.ts";
import { prompt } from "../dice/prompt.ts";
import { find, type AnyActor } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { setting } from "../foundry/settings.ts";
import { t } from "../foundry/text.ts";
import type { Fight } from "../foundry/turns.ts";
import { placeAfter } from "../rules/initiative.ts";

const unplaced = (combat: Fight) => combat.combatants.filter(({ initiative }) => initiative === null);

/** Gives places to some combatants. One side die or one deal serves everybody who lacks a place, whoever asks. */
export function rollInitiative(combat: Fight, ids: string[]) {
  const asked = combat.combatants.filter(({ id, isOwner }) => isOwner && ids.includes(id ?? ""));
  const actor = game.user.isGM ? null : ((asked[0]?.actor as AnyActor | null) ?? null);
  return actAs(actor, async (draft) => {
    const method = setting("initiative");
    const again = game.user.isGM ? asked : [];
    const waiting = unplaced(combat).filter((combatant) => method !== "individual" || asked.includes(combatant));
    const combatants = [...new Set([...again, ...waiting])];
    if (!asked.length || !combatants.length) return null;
    // A latecomer to side initiative joins their side, and rerolling anyone rerolls the one die for all.
    if (method === "sides" && combatants.length === waiting.length && game.user.isGM && (await joinSides(combat)))
      return null;
    const title = t("BB.initiative.title");
    add(draft, { kind: "title", title }, await drawPlaces(combat, combatants, method, draft.cup));
    return post(draft, { title, mode: "public" });
  });
}

export const placeLatecomers = (combat: Fight) =>
  rollInitiative(
    combat,
    unplaced(combat).map(({ id }) => id ?? ""),
  );

/** One card for all that a new round brings: fresh initiative where the rules want it, and timers running down. */
export function startRound(combat: Fight) {
  return actAs(null, async (draft) => {
    const method = setting("initiative");
    const first = combat.round <= 1;
    const title = t("BB.initiative.round", { round: combat.round });
    add(draft, { kind: "title", title });
    const combatants = first || method === "sides" ? unplaced(combat) : combat.combatants.contents;
    const joined = method === "sides" && combatants.length && (await joinSides(combat));
    if (combatants.length && !joined) add(draft, await drawPlaces(combat, combatants, method, draft.cup));
    const actors = new Map(combat.combatants.map(({ actor, hidden }) => [actor as AnyActor | null, hidden]));
    for (const [actor, hidden] of first ? [] : actors) if (actor) add(draft, ...roundTick(actor, hidden));
    return draft.parts.length > 1 ? post(draft, { title, mode: "public" }) : null;
  });
}

async function drawnOn({ message }: Answering): Promise<[InitiativePart, Fight]> {
  const part = partOf(await readCard(message), "initiative");
  const combat = part && (find(part.combat) as unknown as Fight | null);
  if (!part || !combat) throw new Refusal("BB.error.combatOver");
  return [part, combat];
}

export function rerollInitiative(actor: AnyActor, answers: Answering) {
  return actAs(actor, async (draft) => {
    if (!luckOf(draft)) throw new Refusal("BB.error.noLuck", { name: actor.name });
    const [{ method }, combat] = await drawnOn(answers);
    const own = combat.combatants.filter(({ id }) => answers.slot.endsWith(` ${id}`));
    const title = t("BB.initiative.title");
    add(draft, { kind: "title", title }, { ...(await drawPlaces(combat, own, method, draft.cup)), change: "luck" });
    return post(draft, { title, mode: "public", answers });
  });
}

/** The colour Joker's holder picks whom to follow. */
export async function placeJoker(actor: AnyActor, id: string, answers: Answering) {
  const [part, combat] = await drawnOn(answers);
  const holder = combat.combatants.get(id);
  const others = combat.turns.filter(
    (other) => other !== holder && other.initiative !== null && (game.user.isGM || !other.hidden),
  );
  const choices = Object.fromEntries(others.map((other) => [other.id ?? "", other.name ?? ""]));
  const title = t("BB.initiative.placeJoker");
  const field = {
    name: "after",
    label: t("BB.initiative.after"),
    type: "select",
    value: others[0]?.id ?? "",
    choices,
  } as const;
  const picked = await prompt({ title, confirm: title, fields: [field] });
  const leader = others.find((other) => other.id === picked?.after);
  if (!holder || !leader) return null;
  return actAs(actor, async (draft) => {
    add(draft, {
      kind: "title",
      title: t("BB.initiative.colorJoker"),
      subtitle: t("BB.initiative.follows", { name: leader.name ?? "" }),
    });
    add(draft, { ...part, placings: [placingOf(holder, placeAfter(leader.initiative ?? 0))], change: "joker" });
    return post(draft, { title, mode: "public", answers });
  });
}

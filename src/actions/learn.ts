import { actAs } from "../cards/post.ts";
import type { Draft } from "../cards/types.ts";
import type { ListedSpell } from "../data/catalogue.ts";
import { copyOf, listedItem, mustNotKnow, nextSort, ownCopy } from "../data/holdings.ts";
import type { Cup } from "../dice/cup.ts";
import { worldTable } from "../dice/tables.ts";
import type { AnyActor } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { t } from "../foundry/text.ts";
import { rolledEntry } from "../rules/build.ts";
import { strike } from "./trade.ts";

/**
 * Rolls one die with a face for each spell. The printed spells come first and in their printed order, so with those
 * alone this is the book's d100. A spell that is `known` passes to the next.
 */
export async function rollSpell(cup: Cup, spells: ListedSpell[], known: (spell: ListedSpell) => boolean) {
  if (spells.every(known)) throw new Refusal("BB.spells.noneLeft");
  const printed = new Map((await worldTable("spells")).rows.map(({ uuid, low }) => [uuid, low]));
  const place = ({ uuid }: ListedSpell) => printed.get(uuid) ?? Number.MAX_SAFE_INTEGER;
  const ordered = spells.toSorted((a, b) => place(a) - place(b));
  const face = await cup.total(`1d${spells.length}`);
  const spell = rolledEntry(ordered, face, known) as ListedSpell;
  const words = { face, sides: spells.length };
  return { spell, how: t(spell === ordered[face - 1] ? "BB.spells.rolled" : "BB.spells.rolledPast", words) };
}

async function teach(draft: Draft, actor: AnyActor, uuid: string, how?: string) {
  const spell = await listedItem(uuid);
  mustNotKnow(actor, spell);
  const data = copyOf(spell, { sort: nextSort(actor) });
  return strike(draft, spell, { deal: "learn", id: data._id, count: 1, price: 0, data }, how);
}

export const learn = (actor: AnyActor, uuid: string) => actAs(actor, (draft) => teach(draft, actor, uuid));

export function learnByChance(actor: AnyActor, spells: ListedSpell[]) {
  return actAs(actor, async (draft) => {
    const { spell, how } = await rollSpell(draft.cup, spells, (each) => !!ownCopy(actor, each));
    return teach(draft, actor, spell.uuid, how);
  });
}

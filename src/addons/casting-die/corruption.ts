import { allCards } from "../../cards/message.ts";
import { drawPart } from "../../cards/parts/draw.ts";
import { add } from "../../cards/query.ts";
import type { Draft, Part, PartKind } from "../../cards/types.ts";
import { drawRows, rollOn } from "../../dice/draw.ts";
import { rowsAt, worldTable } from "../../dice/tables.ts";
import type { AnyActor } from "../../foundry/documents.ts";
import { t } from "../../foundry/text.ts";
import { freeRow } from "./rules.ts";
import { changesTo, listed, stateOf, type Mark } from "./state.ts";

/** One point of Corruption gained. The row that it brought follows it on the card. */
export interface PointPart {
  kind: "casting-die/point";
  /** The level before this point, and the die that was added to it. */
  level: number;
  face: number;
  /** Null once every row is crossed off. */
  mark: Mark | null;
}

declare module "../../cards/types.ts" {
  interface Parts {
    "casting-die/point": PointPart;
  }
}

const isPoint = (part: Part): part is PointPart => part.kind === "casting-die/point";

/** The level and the crossed-off rows, counting this draft and any blind card that the GM has yet to apply. */
function corruptionSoFar(actor: AnyActor, draft: Draft) {
  const { corruption, marks } = stateOf(actor);
  const blind = allCards().filter(({ blind, system }) => blind && !system.undone && system.actor === actor.uuid);
  const parts = [...blind.flatMap(({ system }) => system.parts as unknown as Part[]), ...draft.parts];
  const gained = parts.filter(isPoint).flatMap(({ mark }) => mark ?? []);
  const all = new Map([...marks, ...gained].map(({ id, row }) => [id, row]));
  return { level: corruption + all.size - marks.length, crossed: [...all.values()] };
}

/** Each point is a roll of its own, at the level that the one before it left. */
export async function gainCorruption(draft: Draft, points: number, mishap = false): Promise<void> {
  const { actor, cup } = draft;
  if (!actor) return;
  const chosen = await worldTable("corruption");
  // The rows of a table this long are reached by the level. An importer sees only the rows, and takes it for a d30.
  const table = chosen.formula === "1d30" ? { ...chosen, formula: "1d10" } : chosen;
  const { level: first, crossed } = corruptionSoFar(actor, draft);
  for (let level = first; level < first + points; level++) {
    const face = await rollOn(table, cup);
    const [rolled] = rowsAt(table, face + level);
    const row = rolled && freeRow(table.rows, rolled, crossed);
    const total = row === rolled ? face + level : Math.max(1, row?.low ?? 0);
    const draws = await drawRows(table, row ? [row] : [], total, cup);
    const [own] = draws;
    const mark = own ? { id: foundry.utils.randomID(), row: own.row, name: own.name, html: own.html } : null;
    if (mark) crossed.push(mark.row);
    add(draft, { kind: "casting-die/point", level, face, mark });
    for (const draw of draws) {
      const notes = draw === own && row !== rolled ? [t("BB.castingDie.moved", { total: face + level })] : [];
      if (draw.rule.lost) notes.push(t("BB.castingDie.lost"));
      add(draft, drawPart(draft, draw, { mishap, notes }));
    }
  }
}

export default {
  template: "cards/note",

  view: ({ level, face, mark }) => ({
    icon: "biohazard",
    text: t(mark ? "BB.castingDie.point" : "BB.castingDie.noRowLeft", { now: level + 1, face, level }),
  }),

  changes: ({ mark }, card) =>
    changesTo(card.actorUuid, [{ key: "corruption", by: 1 }, ...(mark ? listed("marks", mark) : [])]),
} satisfies PartKind<PointPart>;

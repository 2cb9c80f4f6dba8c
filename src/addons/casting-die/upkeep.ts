// What rests and the ends of scenes do.
import type { Rest } from "../../cards/addon.ts";
import type { AnyActor } from "../../foundry/documents.ts";
import { record, type RecordPart } from "./record.ts";
import { WEEK } from "./rules.ts";
import { stateOf, struck, type Edit } from "./state.ts";

const NIGHTS_IN = { night: 1, days: 3 };

export function afterScene(actor: AnyActor): RecordPart[] {
  const { casts, costs, owed } = stateOf(actor);
  const edits = [...struck("casts", ...casts), ...struck("costs", ...costs)];
  if (owed) edits.push({ key: "owed", by: -owed });
  return edits.length ? [record(actor.uuid, { icon: "clapperboard", text: "BB.castingDie.newScene", edits })] : [];
}

export function afterRest(actor: AnyActor, rest: Rest): RecordPart[] {
  if (rest === "breather") return [];
  const { failures, exhausted, corruption, nights } = stateOf(actor);
  const parts = afterScene(actor);
  if (failures || exhausted.length) {
    const edits: Edit[] = [{ key: "failures", by: -failures }, ...struck("exhausted", ...exhausted)];
    parts.push(record(actor.uuid, { icon: "sun", text: "BB.castingDie.refreshed", edits }));
  }
  if (corruption) {
    const by = NIGHTS_IN[rest];
    const words = { nights: nights + by, week: WEEK };
    parts.push(
      record(actor.uuid, { icon: "moon", text: "BB.castingDie.nights", words, edits: [{ key: "nights", by }] }),
    );
  }
  return parts;
}

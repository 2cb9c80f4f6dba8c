import { syncStatuses } from "../data/actor.ts";
import type { Stored } from "../foundry/documents.ts";
import { changePlaces } from "../foundry/turns.ts";
import { HP, type Settlement } from "../rules/ledger.ts";
import { asActor, placeThings, updateFor } from "./accounts.ts";

export interface Job {
  document: Stored;
  settlement: Settlement;
}

/** Writes to several documents at once. It fails only when all are over, so that the next card starts from a still world. */
async function together(writes: Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(writes);
  await Promise.all(writes);
}

async function writeActor({ document, settlement }: Job, card: string): Promise<void> {
  const actor = asActor(document);
  if (!actor) return;
  await placeThings(document, settlement, card);
  // Before the receipt, since afterwards nothing would tell this mark from one that the GM made by hand.
  if (actor.type === "npc" && settlement.fields.get(HP) && actor.statuses.has("dead"))
    await actor.toggleStatusEffect("dead", { active: false });
  await document.update(updateFor(document, settlement, card));
  await syncStatuses(actor, settlement.fields.has(HP));
}

export async function write(jobs: Job[], card: string): Promise<void> {
  const batches = new Map<string, { parent: Stored; type: string; updates: object[] }>();
  for (const { document, settlement } of jobs) {
    const { parent, documentName: type, id } = document;
    if (asActor(document) || !parent) continue;
    const batch = batches.get(parent.uuid + type) ?? { parent, type, updates: [] };
    batch.updates.push({ _id: id, ...updateFor(document, settlement, card) });
    batches.set(parent.uuid + type, batch);
  }
  await together(
    [...batches.values()].map(({ parent, type, updates }) =>
      parent instanceof Combat ? changePlaces(parent, updates) : parent.updateEmbeddedDocuments(type, updates),
    ),
  );
  await together(jobs.map((job) => writeActor(job, card)));
}

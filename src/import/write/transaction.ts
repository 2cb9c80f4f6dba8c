import { flagOf, flagPath, stored } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import type { Kind } from "../list.ts";
import { type DocumentSource, stampOf } from "./content.ts";
import { DOCUMENT_NAMES, freeName, type Pack, packWithId } from "./packs.ts";
import type { Step } from "./steps.ts";

export interface Transaction {
  kind: Kind;
  label: string;
  /** The compendium to write to. Without one, a new one is made. */
  existing: Pack | undefined;
  /** How many documents are to be written. */
  size: number;
  stepsFor(pack: Pack): Step[];
  progress(part: number): void;
}

/** Kept on the GM's user while an import runs, as a page that closes or loses its connection can undo nothing. */
interface Underway {
  label: string;
  /** The id of the compendium that the import made, if it made one. */
  made: string;
  size: number;
}

const note = (underway: Underway | null) => stored(game.user).update({ [flagPath("importing")]: underway });

/** If a step fails, a new compendium is removed and an existing one is put back as it was. */
export async function allOrNothing(transaction: Transaction): Promise<Pack> {
  const { kind, label, existing, size } = transaction;
  const name = freeName(label);
  const made = existing ? "" : `world.${name}`;
  const begun: Step[] = [];
  try {
    await note({ label, made, size });
    const pack = existing ?? (await createPack(kind, name, label));
    const steps = transaction.stepsFor(pack);
    for (const step of steps) {
      begun.unshift(step);
      await step.run();
      transaction.progress(begun.length / steps.length);
    }
    await note(null);
    return pack;
  } catch (error) {
    const words = { label, reason: error instanceof Error ? error.message : "" };
    try {
      if (existing) for (const step of begun) await step.undo();
      else await packWithId(made)?.deleteCompendium();
      await note(null);
    } catch {
      throw new Refusal("BB.import.write.notUndone", words);
    }
    throw new Refusal("BB.import.write.undone", words);
  }
}

async function createPack(kind: Kind, name: string, label: string): Promise<Pack> {
  const metadata = { name, label, type: DOCUMENT_NAMES[kind] };
  return (await foundry.documents.collections.CompendiumCollection.createCompendium(metadata)) as unknown as Pack;
}

/** Removes the compendium of an import that was cut off, unless someone has since put things of their own in it. */
export async function clearCutOff(): Promise<void> {
  const { label = "", made = "", size = 0 } = flagOf<Underway>(game.user, "importing") ?? {};
  const pack = packWithId(made);
  const held = ((await pack?.getDocuments()) ?? []).map((document) => document.toObject() as DocumentSource);
  const isRemoved = made && !pack?.locked && held.length < size && held.every(stampOf);
  if (isRemoved) await pack?.deleteCompendium();
  await note(null);
  new Refusal(isRemoved ? "BB.import.write.cutOffRemoved" : "BB.import.write.cutOff", { label }).show();
}

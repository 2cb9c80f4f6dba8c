import { Refusal } from "../foundry/refusal.ts";
import type { Kind } from "./list.ts";
import { heldSpell, heldTable, type Spell, type SpellSource, type Table, type TableSource } from "./write/content.ts";
import { DOCUMENT_NAMES, freeName, type Pack, packWithId, sourcesIn, worldPackNamed } from "./write/packs.ts";
import { isAnotherTable, type Planned, planWrite } from "./write/plan.ts";
import { spellSteps, type Step, tableSteps } from "./write/steps.ts";

/** Why the GM must be asked before these are replaced. */
export interface Question {
  reason: "edited" | "anotherTable";
  names: string[];
}

export interface Job {
  /** The name of a world compendium, which is made if there is none. */
  label: string;
  /** Null calls the import off. */
  ask(question: Question): Promise<"keep" | "replace" | null>;
  /** From 0 to 1. */
  progress(part: number): void;
}

export interface Written {
  label: string;
  /** The first spell, or the table. */
  uuid: string;
  counts: Record<"added" | "updated" | "unchanged" | "kept", number>;
}

export async function writeSpells(spells: Spell[], job: Job): Promise<Written | null> {
  const sources = await sourcesIn<SpellSource>(existingPack("spells", job));
  const plan = planWrite(spells, sources.map(heldSpell));
  return carryOut("spells", plan, "edited", job, (pack, writes) => spellSteps(pack, writes, sources));
}

export async function writeTable(table: Table, job: Job): Promise<Written | null> {
  const sources = await sourcesIn<TableSource>(existingPack("table", job));
  const held = sources.map(heldTable);
  const planned = planWrite([table], held);
  const isAnother = held.some(({ id, content }) => id === planned[0]?.id && isAnotherTable(content, table));
  const plan = isAnother ? planned.map((each) => ({ ...each, fate: "edited" as const })) : planned;
  const reason = isAnother ? "anotherTable" : "edited";
  return carryOut("table", plan, reason, job, (pack, writes) => tableSteps(pack, writes, sources));
}

function existingPack(kind: Kind, { label }: Job): Pack | undefined {
  if (!game.user.isGM) throw new Refusal("BB.error.gmOnly");
  const pack = worldPackNamed(kind, label);
  if (pack?.locked) throw new Refusal("BB.import.write.locked", { label: pack.title });
  return pack;
}

async function carryOut<Content extends { name: string }>(
  kind: Kind,
  plan: Planned<Content>[],
  reason: Question["reason"],
  job: Job,
  stepsFor: (pack: Pack, writes: Planned<Content>[]) => Step[],
): Promise<Written | null> {
  const fated = (...fates: Planned<Content>["fate"][]) => plan.filter(({ fate }) => fates.includes(fate));
  const edited = fated("edited");
  const answer = edited.length ? await job.ask({ reason, names: edited.map(({ content }) => content.name) }) : "keep";
  if (!answer) return null;

  const writes = answer === "replace" ? fated("new", "changed", "edited") : fated("new", "changed");
  const pack = await allOrNothing(kind, job, (target) => stepsFor(target, writes));
  const [added, unchanged] = [fated("new").length, fated("same").length];
  const counts = { added, updated: writes.length - added, unchanged, kept: plan.length - writes.length - unchanged };
  return { label: pack.title, uuid: pack.getUuid(plan[0]?.id ?? ""), counts };
}

/** If a step fails, a new compendium is removed and an existing one is put back as it was. */
async function allOrNothing(kind: Kind, job: Job, stepsFor: (pack: Pack) => Step[]): Promise<Pack> {
  const existing = existingPack(kind, job);
  const [label, name] = [job.label.trim(), freeName(job.label)];
  const begun: Step[] = [];
  try {
    const pack = existing ?? (await createPack(kind, name, label));
    const steps = stepsFor(pack);
    for (const step of steps) {
      begun.unshift(step);
      await step.run();
      job.progress(begun.length / steps.length);
    }
    return pack;
  } catch (error) {
    const words = { label, reason: error instanceof Error ? error.message : "" };
    try {
      if (existing) for (const step of begun) await step.undo();
      else await packWithId(`world.${name}`)?.deleteCompendium();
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

import { Refusal } from "../foundry/refusal.ts";
import type { Kind } from "./list.ts";
import { heldSpell, heldTable, type Spell, type SpellSource, type Table, type TableSource } from "./write/content.ts";
import { type Pack, sourcesIn, worldPackNamed } from "./write/packs.ts";
import { isAnotherTable, type Planned, planWrite } from "./write/plan.ts";
import { spellSteps, type Step, tableSteps } from "./write/steps.ts";
import { allOrNothing } from "./write/transaction.ts";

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
  progress: (part: number) => void;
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
  const pack = await allOrNothing({
    kind,
    label: job.label.trim(),
    existing: existingPack(kind, job),
    size: writes.length,
    stepsFor: (target) => stepsFor(target, writes),
    progress: job.progress,
  });
  const [added, unchanged] = [fated("new").length, fated("same").length];
  const counts = { added, updated: writes.length - added, unchanged, kept: plan.length - writes.length - unchanged };
  return { label: pack.title, uuid: pack.getUuid(plan[0]?.id ?? ""), counts };
}

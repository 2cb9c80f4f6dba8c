import { castingOf } from "../../cards/casting.ts";
import { drawPart } from "../../cards/parts/draw.ts";
import { spellPart, type SpellPart } from "../../cards/parts/spell.ts";
import { partOf } from "../../cards/query.ts";
import type { Draft, Part } from "../../cards/types.ts";
import type { Cup } from "../../dice/cup.ts";
import { drawFrom, drawRows, rollOn, type Draw } from "../../dice/draw.ts";
import { rowsAt, worldTable, type Row, type Table } from "../../dice/tables.ts";
import { itemsOf, who } from "../../foundry/documents.ts";
import { t } from "../../foundry/text.ts";
import { casterLevel, levelOf } from "./rules.ts";
import { allowedBy, ruleOf, spellsOf, surgesInForce, surgesOf } from "./state.ts";
import type { Stage, SurgeDraw, SurgePart } from "./state.ts";

/** A GM's own table may have fewer than two other rows that its die can reach. */
const MOST_REDRAWS = 20;

function wake(parts: Part[], awake: boolean): void {
  for (const part of parts) part.dormant = !awake;
}

async function oneOf<T>(choices: T[], cup: Cup): Promise<T | undefined> {
  return choices[choices.length > 1 ? (await cup.quietly(`1d${choices.length}`)) - 1 : 0];
}

/** Puts draws where the card reads in the order of resolution: ahead of the casting roll, or between it and the spell. */
async function place(draws: Draw[], stage: Stage, part: SurgePart, spell: SpellPart, draft: Draft): Promise<void> {
  for (const draw of draws) {
    const picked = (ruleOf(draw).target && (await oneOf(spell.targets, draft.cup))) || null;
    const surge: SurgeDraw = { ...drawPart(draft, draw), stage, picked };
    const previous = surgesOf(draft, "minor", "early").at(-1) ?? part;
    draft.parts.splice(stage === "late" ? draft.parts.indexOf(spell) : draft.parts.indexOf(previous) + 1, 0, surge);
  }
}

/** Two more rows, passing over repeats and any that would draw again. */
async function twoMore(table: Table, cup: Cup): Promise<{ row: Row; total: number }[]> {
  const found = new Map<Row, number>();
  for (let tries = 0; found.size < 2 && tries < MOST_REDRAWS; tries++) {
    const total = await rollOn(table, cup);
    const row = rowsAt(table, total).find((each) => !ruleOf(each.data).twice && !found.has(each));
    if (row) found.set(row, total);
  }
  return [...found].map(([row, total]) => ({ row, total }));
}

async function drawMajor(part: SurgePart, spell: SpellPart, level: number, draft: Draft): Promise<void> {
  const table = await worldTable("major-surge");
  const first = await rollOn(table, draft.cup);
  const hits = rowsAt(table, first).map((row) => ({ row, total: first }));
  if (hits.some(({ row }) => ruleOf(row.data).twice)) hits.push(...(await twoMore(table, draft.cup)));
  for (const { row, total } of hits) {
    const draws = await drawRows(table, [row], total, draft.cup, { level, spellLevel: levelOf(spell) });
    await place(draws, ruleOf(row.data).early ? "early" : "late", part, spell, draft);
  }
}

/** Casts another of the caster's spells instead, for as long as a surge calls for that. */
async function swap(part: SurgePart, meant: SpellPart, draft: Draft): Promise<void> {
  const { actor, cup } = draft;
  const due = surgesInForce(draft).some((surge) => ruleOf(surge).swap);
  if (due && actor && part.swapped === null) {
    const peers = itemsOf(actor, "spell").filter(
      ({ id, system }) => id !== meant.id && levelOf(system) === levelOf(meant),
    );
    const other = castingOf(draft).lastCast ? undefined : await oneOf(peers, cup);
    part.swapped = !!other;
    const instead = other && { ...spellPart(actor, other, meant.targets), essence: meant.essence };
    if (instead) draft.parts.splice(draft.parts.indexOf(meant) + 1, 0, instead);
  }
  const [, instead] = spellsOf(draft);
  if (!instead) return;
  wake([meant], !due);
  wake([instead], due);
  const { name: title, img } = due ? instead : meant;
  Object.assign(partOf(draft, "title") ?? {}, { title, img });
}

/** A surge meant for a target falls on its caster when the spell leaves that target untouched. */
function aim(draft: Draft): void {
  const { works } = castingOf(draft);
  for (const surge of surgesInForce(draft)) {
    const { target, dispellable } = ruleOf(surge);
    surge.victim = (works && surge.picked) || (draft.actor ? who(draft.actor) : surge.victim);
    surge.notes = [
      ...(target ? [t("BB.wildMagic.fallsOn", { name: surge.victim.name })] : []),
      ...(dispellable ? [t("BB.wildMagic.dispellable")] : []),
    ];
  }
}

/**
 * Takes a wild spell through its steps. Each table is rolled once and its rows are kept, so that no reroll can fish
 * for another surge: a reroll only changes which of them are in force.
 */
export async function resolveSurges(part: SurgePart, draft: Draft): Promise<void> {
  const [spell] = spellsOf(draft);
  if (!spell) return;
  const allowed = allowedBy(part);

  if (allowed.minor && !surgesOf(draft, "minor").length) {
    const scale = { level: spell.essence, spellLevel: levelOf(spell) };
    await place(await drawFrom(await worldTable("minor-surge"), draft.cup, scale), "minor", part, spell, draft);
  }
  wake(surgesOf(draft, "minor"), allowed.minor);

  const minor = surgesOf(draft, "minor").map(ruleOf);
  const level = casterLevel(spell.essence, minor);
  const surging = allowed.major && level >= 0 && minor.some(({ major }) => major);
  if (surging && !surgesOf(draft, "early", "late").length) await drawMajor(part, spell, level, draft);
  wake(surgesOf(draft, "early"), surging);
  wake(surgesOf(draft, "late"), false);
  await swap(part, spell, draft);

  wake(surgesOf(draft, "late"), surging && castingOf(draft).works);
  aim(draft);
}

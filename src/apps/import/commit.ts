import { Refusal } from "../../foundry/refusal.ts";
import { render, t } from "../../foundry/text.ts";
import { type Job, type Question, writeSpells, writeTable, type Written } from "../../import/write.ts";
import { spellOf, tableOf } from "../../import/write/content.ts";
import type { Draft } from "./draft.ts";

/** Dice and arithmetic. A formula may also carry a label in brackets, which would be drawn in chat as it stands. */
const isDie = (formula: string) =>
  /^[\w\s+\-*/(){},.@]+$/.test(formula) && /d\d/i.test(formula) && Roll.validate(formula);

/** Writes what the preview shows. Null if the GM calls it off. */
export function commit(draft: Draft, progress: Job["progress"]): Promise<Written | null> {
  const { reading, kind, packName: label, tableName } = draft;
  if (!reading?.entries.length) throw new Refusal("BB.import.write.nothing");
  if (!label.trim() || (kind === "table" && !tableName.trim())) throw new Refusal("BB.import.write.noName");
  const job = { label, ask, progress };
  if (kind === "spells") return writeSpells(reading.entries.map(draft.final).map(spellOf), job);
  if (!isDie(reading.formula)) throw new Refusal("BB.import.write.badDie", { formula: reading.formula });
  return writeTable(tableOf(tableName, reading.formula, reading.entries), job);
}

async function ask({ reason, names }: Question): ReturnType<Job["ask"]> {
  const keep = { action: "keep", label: "BB.import.ask.keep", default: true };
  const cancel = { action: "cancel", label: "BB.import.ask.cancel", default: reason !== "edited" };
  const answer: unknown = await foundry.applications.api.DialogV2.wait({
    window: { title: "BB.import.ask.title" },
    classes: ["barebones", "bb-prompt", "bb-import-ask"],
    position: { width: 440 },
    modal: true,
    content: await render("import/ask", { question: t(`BB.import.ask.${reason}`, { count: names.length }), names }),
    buttons: [...(reason === "edited" ? [keep] : []), { action: "replace", label: "BB.import.ask.replace" }, cancel],
  });
  return answer === "keep" || answer === "replace" ? answer : null;
}

import { tableKeys } from "../../cards/addon.ts";
import { type Field, labelled } from "../../dice/prompt.ts";
import { setting } from "../../foundry/settings.ts";
import { t } from "../../foundry/text.ts";
import { column } from "../../import/list.ts";
import { formatRange } from "../../import/meaning/ranges.ts";
import { type Entry, inWords, type Kind, type List, type Reading, type Role, ROLES } from "../../import/read.ts";
import { scalesWithLevel } from "../../import/scaling.ts";
import type { Written } from "../../import/write.ts";
import { type Draft, PAGE } from "./draft.ts";

const MOST_CHOICES = 500;

const NOT_FOR: Record<Kind, Role[]> = {
  spells: ["rollTo", "weight"],
  table: ["level", "reach", "duration", "workings"],
};

const count = (number: number) => number.toLocaleString(game.i18n.lang);
const start = (text: string, most: number) => (text.length > most ? `${text.slice(0, most)}…` : text);

/** One page of a long list, and the buttons that turn to the others. */
function paged<T, View>(items: T[], list: keyof Draft["pages"], draft: Draft, view: (item: T) => View) {
  const [page, last] = [draft.pages[list], Math.ceil(items.length / PAGE) - 1];
  const shown = items.slice(page * PAGE, (page + 1) * PAGE);
  const span = (each: number) => formatRange([each * PAGE + 1, Math.min(items.length, (each + 1) * PAGE)]);
  const pager = last > 0 && {
    list,
    label: t(`BB.import.page.${list}`),
    page: `${page}`,
    pages: labelled([...Array(last + 1).keys()], (each) => span(Number(each))),
    total: t("BB.import.page.of", { total: count(items.length) }),
  };
  return { total: items.length, shown: shown.map(view), pager };
}

function entryView({ range, name, description, level, reach, duration, workings }: Entry) {
  const facts = [level === undefined ? "" : t("BB.import.preview.level", { level }), reach, duration, workings];
  return { roll: range && formatRange(range), name, description, facts: facts.filter(Boolean).join(" · ") };
}

export function previewView(draft: Draft) {
  const { reading, kind } = draft;
  if (!reading) return undefined;
  const flagged = new Set(reading.problems.map(({ place }) => place));
  const entry = (each: Entry) => ({ ...entryView(draft.final(each)), flagged: flagged.has(each.place) });
  const words = { count: count(reading.entries.length), formula: reading.formula };
  return {
    title: reading.name || t(`BB.import.kind.${kind}`),
    summary: t(`BB.import.preview.${kind}`, words),
    entries: paged(reading.entries, "entries", draft, entry),
    problems: paged(reading.problems, "problems", draft, (problem) => inWords(problem, t)),
  };
}

function listField({ choices, table }: Reading, lists: List[]): Field {
  const label = (index: string | number) => {
    const { title = "", rows = [], parts } = lists[Number(index)] ?? {};
    const name = start(title || (rows[0]?.cells.join(" ") ?? ""), 40);
    const words = { name, parts: parts ?? 1, count: count(rows.length) };
    return parts ? t("BB.import.option.allParts", words) : t("BB.import.option.oneList", words);
  };
  const offered = labelled([...choices.slice(0, MOST_CHOICES), table], label);
  return { name: "list", type: "select", label: t("BB.import.option.list"), value: `${table}`, choices: offered };
}

function columnFields({ columns }: Reading, { header, rows }: List, kind: Kind): Field[] {
  const roles = ROLES.filter((role) => !NOT_FOR[kind].includes(role) || columns.includes(role));
  const choices = labelled(roles, (role) => t(`BB.import.role.${role}`));
  return columns.flatMap((value, index): Field[] => {
    const sample = column(rows, index).find(Boolean);
    const label = start(header[index] || t("BB.import.option.column", { number: index + 1 }), 30);
    return sample ? [{ name: `column:${index}`, type: "select", label, hint: start(sample, 60), value, choices }] : [];
  });
}

/** The controls by which the GM corrects the reading. */
export function optionsView(draft: Draft) {
  const { reading, source, given, kind } = draft;
  const list = reading && source?.lists[reading.table];
  const check = (name: "formatted" | "essence"): Field => ({
    name,
    type: "checkbox",
    label: t(`BB.import.option.${name}`),
    hint: t(`BB.import.option.${name}Hint`),
    value: draft[name],
  });
  const fields: Field[] = [];
  if (given && "html" in given) fields.push(check("formatted"));
  if (!source || !list) return { fields };

  if (reading.choices.length > 1) fields.push(listField(reading, source.lists));
  if (kind === "spells" && reading.entries.some(scalesWithLevel)) fields.push(check("essence"));
  if (kind === "table") {
    const hint = t(`BB.import.option.dieHint.${reading.thresholds ?? "usual"}`);
    const value = draft.corrections.formula ?? reading.formula;
    fields.push({ name: "formula", type: "text", label: t("BB.import.option.die"), hint, value });
  }
  return { fields, columns: columnFields(reading, list, kind) };
}

export function writtenView({ label, uuid, counts }: Written, kind: Kind) {
  const tally = Object.entries(counts).flatMap(([what, number]) =>
    number ? [{ number: count(number), label: t(`BB.import.done.${what}`) }] : [],
  );
  const uses = tableKeys().map((key) => ({ key, label: t(`BB.table.${key}`), used: setting("tables")[key] === uuid }));
  return { label, tally, uses: kind === "table" && uses };
}

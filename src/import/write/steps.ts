import { icon, SYSTEM } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import {
  fingerprint,
  resultData,
  type Spell,
  spellData,
  type SpellSource,
  stamped,
  stampOf,
  type Table,
  type TableSource,
} from "./content.ts";
import { iconFor } from "./icons.ts";
import { inert } from "./markup.ts";
import { type Pack, packWithId } from "./packs.ts";
import { type Planned, planRows } from "./plan.ts";

/** One write to the server. A write that fails may have been stored all the same, so `undo` must cope with both. */
export interface Step {
  run(): Promise<unknown>;
  undo(): Promise<unknown>;
}

const BATCH = 200;

const batches = <T>(items: T[]): T[][] =>
  Array.from({ length: Math.ceil(items.length / BATCH) }, (_, index) =>
    items.slice(index * BATCH, (index + 1) * BATCH),
  );

/** Foundry leaves out a document that is invalid or that a module objects to, and carries on. */
async function expectAll(sent: unknown[], written: Promise<unknown>): Promise<void> {
  if (((await written) as unknown[]).length < sent.length) throw new Error(t("BB.import.write.refused"));
}

function creating<Content>(pack: Pack, batch: Planned<Content>[], dataOf: (content: Content) => object): Step {
  const { documentClass, collection } = pack;
  const data = () => batch.map(({ id, content }) => ({ _id: id, ...dataOf(content) }));
  const stored = () => batch.map(({ id }) => id).filter((id) => pack.index.has(id));
  return {
    run: () => expectAll(batch, documentClass.createDocuments(data(), { pack: collection, keepId: true })),
    undo: () => documentClass.deleteDocuments(stored(), { pack: collection }),
  };
}

function updating({ documentClass, collection }: Pack, after: object[], before: object[]): Step {
  const update = (data: object[]) => documentClass.updateDocuments(data, { pack: collection, diff: false });
  return { run: () => expectAll(after, update(after)), undo: () => update(before) };
}

export function spellSteps(pack: Pack, plan: Planned<Spell>[], sources: SpellSource[]): Step[] {
  const builtIn = packWithId(`${SYSTEM}.spells`)?.index.contents ?? [];
  const pictures = new Map(builtIn.map(({ name, img }) => [name.toLowerCase(), img]));
  const newSpell = (spell: Spell) => ({
    type: "spell",
    img: pictures.get(spell.name.toLowerCase()) ?? icon(iconFor(spell.name, spell.description)),
    ...spellData(spell),
  });
  const before = new Map(
    sources.map((old) => [old._id, { _id: old._id, name: old.name, system: old.system, ...stamped(stampOf(old)) }]),
  );
  const update = (batch: Planned<Spell>[]) =>
    updating(
      pack,
      batch.map(({ id, content }) => ({ _id: id, ...spellData(content) })),
      batch.flatMap(({ id }) => before.get(id) ?? []),
    );
  return [
    ...batches(plan.filter(({ fate }) => fate === "new")).map((batch) => creating(pack, batch, newSpell)),
    ...batches(plan.filter(({ fate }) => fate !== "new")).map(update),
  ];
}

/** A table is changed where it stands, so that whatever points to it still does. */
export function tableSteps(pack: Pack, plan: Planned<Table>[], sources: TableSource[]): Step[] {
  return plan.flatMap((planned) => {
    const old = sources.find(({ _id }) => _id === planned.id);
    if (!old) return [creating(pack, [planned], newTable)];
    const { id: _id, content } = planned;
    const after = { _id, name: inert(content.name), formula: content.formula, ...stamped(fingerprint(content)) };
    const before = { _id, name: old.name, formula: old.formula, ...stamped(stampOf(old)) };
    return [...rowSteps(pack, content, old), updating(pack, [after], [before])];
  });
}

const newRow = (row: Table["entries"][number]) => ({ img: icon("type-table"), ...resultData(row) });

const newTable = (table: Table) => ({
  name: inert(table.name),
  img: icon("type-table"),
  formula: table.formula,
  // A table in a compendium cannot mark a row as drawn.
  replacement: true,
  results: table.entries.map(newRow),
  ...stamped(fingerprint(table)),
});

function rowSteps(pack: Pack, { entries }: Table, old: TableSource): Step[] {
  type Rows = { _id: string }[];
  const put = async (rows: Rows) => {
    const table = await pack.getDocument(old._id);
    const missing = rows.filter(({ _id }) => !table.results.has(_id));
    await expectAll(missing, table.createEmbeddedDocuments("TableResult", missing, { keepId: true }));
  };
  const take = async (rows: Rows) => {
    const table = await pack.getDocument(old._id);
    const ids = rows.map(({ _id }) => _id).filter((id) => table.results.has(id));
    await expectAll(ids, table.deleteEmbeddedDocuments("TableResult", ids));
  };
  const { add, remove } = planRows(entries, old.results);
  const added = add.map((row) => ({ _id: foundry.utils.randomID(), ...newRow(row) }));
  return [
    ...batches(added).map((rows) => ({ run: () => put(rows), undo: () => take(rows) })),
    ...batches(remove).map((rows) => ({ run: () => take(rows), undo: () => put(rows) })),
  ];
}

import { flagOf, load } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { saveSetting, setting } from "../foundry/settings.ts";
import { SYSTEM } from "../foundry/system.ts";
import { stableId } from "../rules/ids.ts";
import type { RowData } from "../rules/rows.ts";

export interface Row {
  low: number;
  high: number;
  name: string;
  html: string;
  /** The document that the row links to, if any. */
  uuid: string | null;
  data: RowData;
}

export interface Table {
  key: string;
  name: string;
  formula: string;
  /** From the lowest range up. */
  rows: Row[];
  /** The GM's replacement is gone or cannot be rolled, so this is the built-in table. */
  fellBack: boolean;
}

export const builtInTable = (key: string): string =>
  `Compendium.${SYSTEM}.tables.RollTable.${stableId(`tables/${key}`)}`;

function rowOf(result: TableResult.Implementation): Row {
  const [low = 0, high = 0] = result.range as unknown as number[];
  const data = flagOf<RowData>(result, "row") ?? {};
  return {
    low,
    high,
    name: result.name ?? "",
    html: result.description ?? "",
    uuid: result.documentUuid ?? null,
    data,
  };
}

/** Reads a table by UUID. Its rows are looked up here and never drawn, so a locked or much-used table works alike. */
export async function readTable(uuid: string, key = ""): Promise<Table | null> {
  const table = await load<RollTable.Implementation>(uuid, "RollTable");
  const rows = table?.results.map(rowOf).sort((a, b) => a.low - b.low);
  if (!table || !rows?.length) return null;
  const formula = table.formula || `1d${Math.max(1, rows.at(-1)?.high ?? 1)}`;
  return Roll.validate(formula) ? { key, name: table.name, formula, rows, fellBack: false } : null;
}

/** The table that this world uses for `key`: the GM's choice, or else the built-in one. */
export async function worldTable(key: string): Promise<Table> {
  const replacement = setting("tables")[key];
  const chosen = replacement ? await readTable(replacement, key) : null;
  const table = chosen ?? (await readTable(builtInTable(key), key));
  if (!table) throw new Refusal("BB.error.noTable", { key });
  return { ...table, fellBack: !!replacement && !chosen };
}

/** Points the system at another table for `key`. A blank UUID means the built-in one. */
export const useTable = (key: string, uuid: string) => saveSetting("tables", { ...setting("tables"), [key]: uuid });

/** Every row that covers a total or, where the table has a gap, the nearest one. */
export function rowsAt({ rows }: Table, total: number): Row[] {
  const distance = ({ low, high }: Row) => Math.max(0, low - total, total - high);
  const hits = rows.filter((row) => !distance(row));
  return hits.length ? hits : [rows.reduce((best, row) => (distance(row) < distance(best) ? row : best))];
}

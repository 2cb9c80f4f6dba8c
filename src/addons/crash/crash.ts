import { drawPart, isDraw } from "../../cards/parts/draw.ts";
import { poolOf } from "../../cards/parts/pool.ts";
import { add, partOf } from "../../cards/query.ts";
import type { Draft, PartKind } from "../../cards/types.ts";
import { drawRows } from "../../dice/draw.ts";
import type { Row, Table } from "../../dice/tables.ts";
import { worldTable } from "../../dice/tables.ts";
import { t } from "../../foundry/text.ts";
import type { Need } from "../../rules/rows.ts";
import { firstThatApplies } from "./rules.ts";

export interface CrashPart {
  kind: "crash/crash";
  table: string;
  total: number;
  level: number;
  strength: { dice: number; total: number };
  /** What was not at hand when the roll was made. */
  lacking: Need[];
  /** The rows passed over, and why: for want of something, or on the GM's word. */
  passed: { name: string; why: Need | "ruled" }[];
  /** The row that stands, while there is a lower one to pass to. */
  standing: { name: string; low: number } | null;
}

declare module "../../cards/types.ts" {
  interface Parts {
    "crash/crash": CrashPart;
  }
}

/** A GM's own rows may have no name, and a secret one keeps its own. */
const nameOf = ({ name, low, data }: Row) => (name && !data.secret ? name : t("BB.crash.row", { low }));

/** Draws the highest of `rows` that applies, in place of any row that the crash had before. */
export async function land(part: CrashPart, table: Table, rows: Row[], draft: Draft): Promise<void> {
  const { row, passed } = firstThatApplies(rows, part.lacking);
  if (!row) return;
  part.passed.push(...passed.map((each) => ({ name: nameOf(each), why: each.data.needs ?? ("ruled" as const) })));
  part.standing = row.low === rows[0]?.low ? null : { name: nameOf(row), low: row.low };
  for (const earlier of draft.parts.filter(isDraw)) if ("crash" in earlier) earlier.dormant = true;

  const spell = partOf(draft, "spell");
  const scale = { level: part.level, ones: poolOf(draft)?.ones ?? 1, spellLevel: spell?.level ?? 1 };
  const draws = await drawRows(table, [row], part.total, draft.cup, scale);
  // Marked as the spell's mishap, a crash takes the place of the usual one.
  add(draft, ...draws.map((draw) => ({ ...drawPart(draft, draw, { mishap: !!spell }), crash: true })));
}

export default {
  template: "addons/crash-card",

  view: ({ strength, passed }) => ({
    strength,
    passed: passed.map(({ name, why }) => t("BB.crash.passed", { name, why: t(`BB.crash.why.${why}`) })),
  }),

  offers(part) {
    const { standing } = part;
    if (!standing) return [];
    const take = async (draft: Draft) => {
      const table = await worldTable(part.table);
      const lower = table.rows.filter(({ low }) => low < standing.low);
      part.passed.push({ name: standing.name, why: "ruled" });
      // The table may have been replaced since, by one with nothing lower.
      await land(part, table, lower.length ? lower : table.rows.slice(0, 1), draft);
    };
    return [{ id: "pass", icon: "arrow-down", label: t("BB.crash.pass"), price: "", gmOnly: true, take }];
  },
} satisfies PartKind<CrashPart>;

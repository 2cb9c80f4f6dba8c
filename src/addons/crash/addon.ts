import "../../../styles/surges.css";
import type { Addon } from "../../cards/addon.ts";
import { poolOf } from "../../cards/parts/pool.ts";
import { add, partOf } from "../../cards/query.ts";
import { rollOn } from "../../dice/draw.ts";
import { rowsAt, worldTable } from "../../dice/tables.ts";
import { setting } from "../../foundry/settings.ts";
import { render } from "../../foundry/text.ts";
import { isMishap } from "../../rules/spells.ts";
import crash, { land, type CrashPart } from "./crash.ts";
import { lackingFor } from "./needs.ts";
import { strengthDice, tableFor } from "./rules.ts";

export default {
  parts: { "crash/crash": crash },

  /** Only a pool can fumble, so a casting system that rolls other dice never crashes. */
  async complete(draft) {
    const { actor, cup } = draft;
    const [result, trigger] = [poolOf(draft), setting("crash")];
    if (!actor || !result || trigger === "off" || !isMishap(result, trigger)) return;
    // A dodge's card may hold a counterattack, and an old card its mishap.
    if (partOf(draft, "pool")?.purpose === "dodge" || partOf(draft, "crash/crash") || partOf(draft, "mishap")) return;
    const key = tableFor({
      attack: partOf(draft, "attack"),
      spell: partOf(draft, "spell"),
      gear: partOf(draft, "gear"),
    });
    if (!key) return;

    const table = await worldTable(key);
    const total = await rollOn(table, cup);
    const { level } = actor.system;
    const dice = strengthDice(level);
    const strength = { dice, total: await cup.total(`${dice}d6`) };
    const lacking = lackingFor(draft, actor);
    const part: CrashPart = {
      kind: "crash/crash",
      table: key,
      total,
      level,
      strength,
      lacking,
      passed: [],
      standing: null,
    };
    add(draft, part);
    const rolled = table.rows.findLastIndex((row) => rowsAt(table, total).includes(row));
    await land(part, table, table.rows.slice(0, rolled + 1), draft);
  },

  async panel({ system }) {
    return { status: await render("addons/crash", { level: system._source.level, dice: strengthDice(system.level) }) };
  },
} satisfies Addon;

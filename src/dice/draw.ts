import type { Timer } from "../rules/ledger.ts";
import type { Consequences, Duration, Quantity, RowData, RowEffect } from "../rules/rows.ts";
import type { Cup } from "./cup.ts";
import { readTable, rowsAt, worldTable, type Row, type Table } from "./tables.ts";

/** The numbers that a row may scale with. */
export interface Scale {
  level?: number;
  ones?: number;
  spellLevel?: number;
}

/** A row's effect with its dice rolled. */
export type DrawnEffect = RowEffect & { total: number; timer: Timer | null };

/** A row as it came out for one card: its dice rolled and its sub-table picked. */
export interface Draw {
  /** The table's key, and its name at the time. */
  table: string;
  source: string;
  fellBack: boolean;
  total: number;
  /** The row's lowest roll, which tells it from the table's other rows. */
  row: number;
  name: string;
  html: string;
  timer: Timer | null;
  effects: DrawnEffect[];
  secret: boolean;
  rule: NonNullable<RowData["rule"]>;
}

const DICE = String.raw`[1-9]\d?d[1-9]\d{0,2}(?:\s?[+-]\s?\d{1,3}(?![\dd]))?`;
const DICE_IN_TEXT = new RegExp(String.raw`\[\[(?:/r(?:oll)? )?(${DICE})\]\]|(?<![\w[/.])(${DICE})(?![\w\]])`, "g");
const DEEPEST_CHAIN = 5;

/** Rolls each set of plain dice in the text and writes the result in its place. */
async function rollText(root: HTMLElement, cup: Cup): Promise<Map<string, number>> {
  const rolled = new Map<string, number>();
  const walker = root.ownerDocument.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  for (const node of nodes) {
    const pieces: (string | Node)[] = [];
    let from = 0;
    for (const match of node.data.matchAll(DICE_IN_TEXT)) {
      const dice = (match[1] ?? match[2] ?? "").replaceAll(" ", "");
      const total = await cup.quietly(dice);
      if (!rolled.has(dice)) rolled.set(dice, total);
      const shown = Object.assign(root.ownerDocument.createElement("b"), { className: "bb-rolled" });
      shown.append(`${total}`, Object.assign(root.ownerDocument.createElement("small"), { textContent: ` (${dice})` }));
      pieces.push(node.data.slice(from, match.index), shown);
      from = match.index + match[0].length;
    }
    node.replaceWith(...pieces, node.data.slice(from));
  }
  return rolled;
}

/** Rolls on the row's numbered list, and leaves only the items that came up. */
async function pickOptions(root: HTMLElement, { options, picks = 1 }: RowData, cup: Cup): Promise<Consequences[]> {
  const list = root.querySelector("ol");
  const items = [...(list?.children ?? [])];
  if (!options || !list || !items.length) return [];
  list.replaceChildren();
  const picked: Consequences[] = [];
  for (let pick = 0; pick < picks; pick++) {
    const face = await cup.total(`1d${items.length}`);
    const item = items[face - 1]?.cloneNode(true) as HTMLElement;
    item.setAttribute("value", `${face}`);
    list.append(item);
    picked.push(options[face - 1] ?? {});
  }
  return picked;
}

async function measure(quantity: Quantity, inText: Map<string, number>, scale: Scale, cup: Cup): Promise<number> {
  const { amount, per, most = Infinity, times } = quantity;
  const { level = 1, ones = 1, spellLevel = 1 } = scale;
  const repeats = per ? Math.clamp({ level, halfLevel: Math.floor(level / 2), ones }[per], 1, Math.min(most, 100)) : 1;
  const factor = !times ? 1 : times === "spellLevel" ? spellLevel : (inText.get(times) ?? (await cup.quietly(times)));
  if (typeof amount === "number") return amount * repeats * factor;
  // A row rolls the same dice once, so that one blast hurts everybody alike.
  const key = per || times === amount ? `${repeats} of ${amount}` : amount;
  const total = inText.get(key) ?? (await cup.quietly(Array<string>(repeats).fill(amount).join("+")));
  inText.set(key, total);
  return total * factor;
}

/** Works out one known row. A secret row's dice stay out of the message, where Dice So Nice would show them. */
export async function drawRow(table: Table, row: Row, total: number, cup: Cup, scale: Scale = {}): Promise<Draw> {
  const root = new DOMParser().parseFromString(row.html, "text/html").body;
  if (row.uuid) root.append(` @UUID[${row.uuid}]`);
  const options = await pickOptions(root, row.data, cup);
  const inText = await rollText(root, cup);
  const time = async (duration?: Duration): Promise<Timer | null> => {
    if (!duration) return null;
    if (typeof duration === "string") return { until: duration, left: 0 };
    return { until: duration.unit, left: await measure(duration, inText, scale, cup) };
  };

  const rowTimer = await time(row.data.duration);
  let timer = rowTimer;
  const effects: DrawnEffect[] = [];
  for (const source of [row.data, ...options]) {
    if (source !== row.data) timer = (await time(source.duration)) ?? rowTimer;
    for (const effect of source.effects ?? []) {
      effects.push({ ...effect, timer, total: "amount" in effect ? await measure(effect, inText, scale, cup) : 0 });
    }
  }
  const { secret = false, rule = {} } = row.data;
  const where = { table: table.key, source: table.name, fellBack: table.fellBack, total, row: row.low };
  return { ...where, name: row.name, html: root.innerHTML, timer, effects, secret, rule };
}

/** Rolls a table's die. With a secret row on the table, hiding the die only when that row came up would give it away. */
export const rollOn = ({ rows, formula }: Table, cup: Cup): Promise<number> =>
  rows.some(({ data }) => data.secret) ? cup.quietly(formula) : cup.total(formula);

/** Works out known rows, and draws on each table that they lead to. */
export async function drawRows(table: Table, rows: Row[], total: number, cup: Cup, scale: Scale = {}, depth = 0) {
  const draws: Draw[] = [];
  for (const row of rows) {
    draws.push(await drawRow(table, row, total, cup, scale));
    const next = row.data.chain ? await worldTable(row.data.chain) : row.uuid && (await readTable(row.uuid));
    if (next && depth < DEEPEST_CHAIN) draws.push(...(await drawFrom(next, cup, scale, depth + 1)));
  }
  return draws;
}

/** Rolls on a table, and on each table that its rows lead to. */
export async function drawFrom(table: Table, cup: Cup, scale: Scale = {}, depth = 0): Promise<Draw[]> {
  const total = await rollOn(table, cup);
  return drawRows(table, rowsAt(table, total), total, cup, scale, depth);
}

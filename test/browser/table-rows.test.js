import { describe, expect, test } from "vitest";
import { stableId } from "../../src/rules/ids.ts";
import { sharedTable } from "./shared-table.js";
import { FUMBLE, seatMira, TABLE_KEYS } from "./surges.js";
import { CORES, lastCard, setSetting } from "./table.js";

const RAW = /BB\.|[{}]|undefined|null|NaN|\[object|@UUID|\[\[|\b\d+d\d+/;

/** Each row of a built-in table, once for each entry of its sub-table, which is cut down to that entry. */
async function variantsOf(id) {
  const table = await game.packs.get("barebones-rpg.tables").getDocument(id);
  return table.toObject().results.flatMap((result) => {
    const row = result.flags["barebones-rpg"]?.row ?? {};
    return (row.options ?? [null]).map((option, place) => {
      const { body } = new DOMParser().parseFromString(result.description, "text/html");
      const list = body.querySelector("ol");
      if (option) list.replaceChildren(list.children[place]);
      const flags = { "barebones-rpg": { row: { ...row, ...(option && { options: [option] }) } } };
      return { ...result, _id: foundry.utils.randomID(), description: body.innerHTML, range: [1, 1], flags };
    });
  });
}

/** What the GM reads of each row and button, leaving out the small print that names dice already rolled. */
function readRows(card) {
  const copy = card.cloneNode(true);
  for (const dice of copy.querySelectorAll(".bb-rolled small")) dice.remove();
  const texts = (selector) => [...copy.querySelectorAll(selector)].map(({ textContent }) => textContent.trim());
  const rows = [...copy.querySelectorAll(".bb-draw")].filter((row) => row.textContent.trim().startsWith("Whole"));
  return {
    names: rows.map((row) => row.querySelector(".bb-draw-name").textContent),
    blank: rows.filter((row) => !row.querySelector(".bb-text")?.textContent.trim()).length,
    texts: texts(".bb-draw, button"),
  };
}

describe.each(CORES)("the tables on core %i", (core) => {
  const at = sharedTable(core, ["gm", "player1"]);

  test("there are 15", () => expect(TABLE_KEYS).toHaveLength(15));

  // All of a table's rows are put on one number and drawn as a mishap, so that one card shows them all.
  test.each(TABLE_KEYS)("every row of %s renders, with its dice rolled", async (key) => {
    const results = await at.gm.evaluate(variantsOf, stableId(`tables/${key}`));
    const uuid = await at.gm.evaluate(
      async (rows) => (await RollTable.create({ name: "Whole", formula: "1", results: rows })).uuid,
      results,
    );
    await setSetting(at.gm, "tables", { "spell-mishap": uuid });
    const { cast } = await seatMira(at, ["Sleep", "Shield"]);
    await cast("Sleep", FUMBLE);
    const { names, blank, texts } = await lastCard(at.gm).evaluate(readRows);
    expect(names.sort()).toEqual(results.map(({ name }) => name).sort());
    expect(blank).toBe(0);
    expect(texts.filter((text) => RAW.test(text))).toEqual([]);
  });
});

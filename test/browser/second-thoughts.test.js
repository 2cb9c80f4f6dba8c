import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { act, answer, setStage } from "./arena.js";
import { sharedTable } from "./shared-table.js";
import { button, cards, CORES, loadDice } from "./table.js";

const faces = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 3, maxLength: 3 });
const exchanges = fc.record({
  dodging: fc.boolean(),
  first: faces,
  thoughts: fc.array(fc.record({ choice: fc.nat(), faces }), { minLength: 1, maxLength: 3 }),
});

/** All that a card may change, apart from its receipts. */
const everything = () =>
  canvas.scene.tokens.map(({ actor }) => ({
    system: actor.toObject().system,
    items: actor.items.map((item) => item.toObject().system),
    effects: actor.effects.map(({ name }) => name),
  }));

describe.each(CORES)("second thoughts on core %i", (core) => {
  const at = sharedTable(core, ["gm", "player1"]);

  test("Undo restores the earlier state after any dice and any sequence of them", async () => {
    const { world, gm, player1 } = at;
    const attributes = { might: 3, mobility: 3, insight: 3, grit: 2 };
    await setStage(at, { borin: { attributes, system: { hp: { value: 5 } } } });
    await act(at, player1, "Borin", "Holding action");
    const before = await gm.evaluate(everything);
    const taken = new Set();

    const undoes = async ({ dodging, first, thoughts }) => {
      if (dodging) await act(at, gm, "Orc 1", /Mace: Close/, { targets: ["Borin"] });
      const card = dodging
        ? await answer(at, player1, "Borin: Dodge", [...first, 1])
        : await act(at, player1, "Borin", /Sword: Close/, { targets: ["Orc 1", "Orc 2"], dice: [...first, 1, 2] });
      for (const { choice, faces: again } of thoughts) {
        const offers = await card.locator(".bb-offer").all();
        const offer = offers[choice % offers.length];
        const id = await offer?.getAttribute("data-offer");
        await loadDice(player1, id === "luck" ? [...again, 1, 1] : [1]);
        taken.add(id);
        await offer?.click();
        await world.idle();
      }
      expect(await gm.evaluate(everything)).not.toEqual(before);
      await button(card, "Undo").click();
      await world.idle();
      expect(await gm.evaluate(everything)).toEqual(before);
    };
    await fc.assert(fc.asyncProperty(exchanges, undoes), { seed: 3, numRuns: 15, endOnFailure: true });
    expect([...taken]).toEqual(expect.arrayContaining(["luck", "shield", "burn-might"]));
    expect(await cards(gm).count()).toBeGreaterThanOrEqual(15);
  });
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DYING, HP, LUCK, settleAccount } from "../../src/rules/ledger.ts";
import { reachOf } from "../../src/rules/reach.ts";

/** A character with Grit 2 and at most 12 HP, who keeps each card's receipts. */
function character(start = {}) {
  const state = { [HP]: 12, [DYING]: 0, [LUCK]: 3, seat: 1, marks: [], prone: false, holding: true, ...start };
  const ledger = {};
  const account = {
    read: (field) => state[field],
    limit: (field) => (field === HP ? 12 : Infinity),
    has: ({ status }) => state[status],
    grit: 2,
  };
  const settle = (card, changes, waits) => {
    const others = () => Object.fromEntries(Object.entries(ledger).filter(([id]) => id !== card));
    const settlement = settleAccount({ ...account, others }, changes, ledger[card] ?? [], waits);
    if (!settlement) return false;
    for (const [field, value] of settlement.fields) state[field] = value;
    for (const [status, { present }] of settlement.presences) state[status] = present;
    Object.assign(ledger, JSON.parse(JSON.stringify({ ...settlement.others, [card]: settlement.receipts })));
    return true;
  };
  return { state, settle };
}

const hit = (damage) => [{ uuid: "a", harm: true, field: HP, by: -damage }];

test("fractions of money do not drift", () => {
  const { state, settle } = character({ money: 9.8 });
  settle("card", [{ uuid: "a", field: "money", by: -0.1 }]);
  expect(state.money).toBe(9.7);
  settle("card", []);
  expect(state.money).toBe(9.8);
});

describe("settling", () => {
  test("gives back only what really moved", () => {
    const { state, settle } = character({ [HP]: 2 });
    settle("one", hit(5));
    expect(state).toMatchObject({ [HP]: 0, [DYING]: 2 });
    settle("one", []);
    expect(state).toMatchObject({ [HP]: 2, [DYING]: 0 });
  });

  test("lets later changes survive an undo", () => {
    const { state, settle } = character();
    settle("one", [...hit(3), { field: "seat", to: 2 }]);
    settle("two", [...hit(4), { field: "seat", to: 5 }]);
    settle("one", []);
    expect(state).toMatchObject({ [HP]: 8, seat: 5 });
  });

  test("puts the timer back where it was when healing is undone", () => {
    const { state, settle } = character({ [HP]: 0, [DYING]: 1 });
    settle("one", hit(-4));
    expect(state).toMatchObject({ [HP]: 4, [DYING]: 0 });
    settle("one", []);
    expect(state).toMatchObject({ [HP]: 0, [DYING]: 1 });
  });

  test.each([
    ["the next blow would still have felled them", 5, [4, 4], 2, 0],
    ["the next blow had damage to spare", 9, [4, 9], 0, 0],
    ["a rest has since healed more than was lost", 12, [4, -7], 2, 12],
    ["the next blow now leaves them standing", 7, [4, 4], 2, 1],
  ])("softens an earlier blow rightly when %s", (_case, start, blows, softened, left) => {
    const { state, settle } = character({ [HP]: start });
    for (const [card, damage] of blows.entries()) settle(`card${card}`, hit(damage));
    settle("card0", hit(softened));
    expect(state[HP]).toBe(left);
  });

  test("keeps a timer running when a softer blow still fells", () => {
    const { state, settle } = character({ [HP]: 2 });
    settle("blow", hit(8));
    settle("round", [{ uuid: "a", field: DYING, by: -1 }]);
    settle("blow", hit(4));
    expect(state).toMatchObject({ [HP]: 0, [DYING]: 1 });
  });

  test("takes back a gain in full, though it was spent in between", () => {
    const { state, settle } = character({ [LUCK]: 0 });
    for (const [card, by] of [1, -1, 1].entries()) settle(`card${card}`, [{ uuid: "a", field: LUCK, by }]);
    settle("card0", []);
    expect(state[LUCK]).toBe(0);
  });

  test("keeps what was typed in between two cards", () => {
    const { state, settle } = character();
    settle("one", hit(5));
    state[HP] -= 3;
    settle("two", hit(1));
    settle("one", []);
    expect(state[HP]).toBe(8);
  });

  test("after any cards are revised in any order, matches a table that played only their last thoughts", () => {
    const damage = fc.integer({ min: -15, max: 15 }).filter(Boolean);
    const revisions = fc.array(fc.tuple(fc.nat(4), fc.option(damage)), { maxLength: 8 });
    fc.assert(
      fc.property(fc.nat(12), fc.array(damage, { minLength: 5, maxLength: 5 }), revisions, (hp, first, later) => {
        const [revised, direct] = [character({ [HP]: hp }), character({ [HP]: hp })];
        const last = [...first];
        for (const [card, by] of first.entries()) revised.settle(`card${card}`, hit(by));
        for (const [card, by] of later) {
          // A card that was undone stays so.
          if (last[card]) revised.settle(`card${card}`, hit((last[card] = by ?? 0)));
        }
        for (const [card, by] of last.entries()) direct.settle(`card${card}`, hit(by));
        expect(revised.state[HP]).toBe(direct.state[HP]);
      }),
      { seed: 5, numRuns: 2000 },
    );
  });

  test("holds back what waits, and nothing else", () => {
    const { state, settle } = character();
    const changes = [...hit(3), { field: LUCK, by: 1 }];
    settle("one", changes, ({ harm }) => harm);
    expect(state).toMatchObject({ [HP]: 12, [LUCK]: 4 });
    settle("one", changes);
    expect(state).toMatchObject({ [HP]: 9, [LUCK]: 4 });
  });

  const change = fc.oneof(
    fc.record({ field: fc.constantFrom(HP, LUCK), by: fc.integer({ min: -15, max: 15 }) }),
    fc.record({ field: fc.constant("seat"), to: fc.nat(4) }),
    fc.record({ field: fc.constant("marks"), entry: fc.nat(2), present: fc.boolean() }),
    fc.record({ status: fc.constantFrom("prone", "holding"), present: fc.boolean() }),
  );
  const thoughts = fc.array(fc.array(change, { maxLength: 5 }), { minLength: 1, maxLength: 6 });
  const starts = fc
    .tuple(fc.nat(12), fc.nat(2), fc.nat(4), fc.subarray([0, 1, 2]))
    .map(([hp, timer, luck, marks]) => ({ [HP]: hp, [DYING]: hp ? 0 : timer, [LUCK]: luck, marks }));
  const tidy = (state) => ({ ...state, marks: state.marks.toSorted((a, b) => a - b) });

  test("after any second thoughts, matches the last thought alone, happens once, and undoes to the start", () => {
    fc.assert(
      fc.property(starts, thoughts, (start, revisions) => {
        const [{ state, settle }, direct] = [character(start), character(start)];
        for (const changes of revisions) {
          settle("card", changes);
          expect(settle("card", changes)).toBe(false);
          expect(state[HP] >= 0 && state[HP] <= 12 && state[LUCK] >= 0).toBe(true);
        }
        direct.settle("card", revisions.at(-1));
        expect(tidy(state)).toEqual(tidy(direct.state));
        settle("card", []);
        expect(tidy(state)).toEqual(tidy(character(start).state));
      }),
      { seed: 3, numRuns: 2000 },
    );
  });
});

test.each([
  [{ field: HP, by: -4 }, "open"],
  [{ field: HP, by: NaN }, "never"],
  [{ field: HP, to: 0 }, "never"],
  [{ field: "system.armor.die", by: -2 }, "open"],
  [{ field: "system.armor.die", by: -8 }, "never"],
  [{ field: "system.quantity", by: 2 }, "open"],
  [{ field: "system.quantity", by: -1 }, "never"],
  [{ field: LUCK, by: -1 }, "never"],
  [{ field: "system.money", by: -1 }, "never"],
  [{ field: "ownership.default", to: 3 }, "never"],
  [{ field: "initiative", to: 7 }, "open"],
  [{ status: "dead", present: true }, "gm"],
  [{ status: "cover", present: false }, "never"],
  [{ embed: "Item", data: { _id: "x" }, present: false }, "never"],
  [{ embed: "Item", data: { _id: "x", system: { equipped: false } }, present: true }, "open"],
  [{ embed: "Item", data: { _id: "x", system: { equipped: true } }, present: true }, "never"],
  [{ embed: "ActiveEffect", data: { _id: "x" }, present: true }, "gm"],
])("a player's card that asks for %o on someone else's actor gets %s", (wanted, reach) => {
  expect(reachOf(wanted)).toBe(reach);
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readPacks } from "../../scripts/packs/read.ts";
import { attributesFrom, blankBuild, flawOf, linesOf, purseFrom, rolledEntry } from "../../src/rules/build.ts";
import { gripsOf } from "../../src/rules/damage.ts";
import { finishAtRandom } from "../../src/rules/generator.ts";
import { fold, search } from "../../src/rules/search.ts";
import { repairOf, salePrice, slotsAdded } from "../../src/rules/trade.ts";

const packs = readPacks(".");
const listed = (...names) =>
  names.flatMap((name) =>
    packs[name].map(({ _id: uuid, name: title, type, system }) => {
      const grips = type === "weapon" && { grips: gripsOf(system) };
      return { uuid, name: title, type, system: { ...system, ...grips } };
    }),
  );
const stock = { goods: listed("weapons", "armor", "gear"), spells: listed("spells"), names: [["Ann", "Bo"], ["Cobb"]] };
const goods = (...names) => names.map((name) => stock.goods.find((each) => each.name === name));
const total = (list, of) => list.reduce((sum, each) => sum + of(each), 0);

const dice = (count) => fc.array(fc.integer({ min: 1, max: 6 }), { minLength: count, maxLength: count });
const chance = fc.infiniteStream(fc.noBias(fc.nat(999))).map((stream) => () => stream.next().value / 1000);

describe("the random character", () => {
  test("1,000 are legal and ready to play", () => {
    const weaponsSeen = new Set();
    fc.assert(
      fc.property(dice(5), dice(3), fc.constantFrom("fantasy", "modern"), chance, (faces, coins, era, random) => {
        const start = {
          ...blankBuild(),
          attributes: attributesFrom(faces),
          rolled: true,
          purse: purseFrom(coins, era),
        };
        const made = finishAtRandom(start, stock, 8, random);
        const { attributes, kit, spells } = made;
        const lines = linesOf(kit);
        const ready = lines.filter(({ equipped }) => equipped).map((line) => line.goods);
        const weapons = ready.filter(({ type }) => type === "weapon");
        const worn = (kind) => ready.filter(({ system }) => system.kind === kind);
        const names = kit.map(({ name }) => name);

        expect(flawOf(made, 8)).toBeNull();
        expect(Object.values(attributes)).toEqual(faces.map((face) => [1, 1, 2, 2, 3, 3][face - 1]));
        expect(total(kit, ({ system }) => system.price * system.quantity)).toBeLessThanOrEqual(start.purse);
        const load = total(kit, ({ system }) => system.slots * Math.ceil(system.quantity / system.bundle));
        expect(load).toBeLessThanOrEqual(9 + attributes.might);
        expect(new Set(spells).size).toBe(attributes.essence);
        expect(new Set(names).size).toBe(names.length);
        expect(names).toEqual(expect.arrayContaining(["Rations", "Waterskin"]));

        const grips = weapons.flatMap(({ system }) => system.grips);
        const bestDice = Math.max(...grips.map(({ attribute }) => attributes[attribute]));
        expect(bestDice).toBe(Math.max(attributes.might, attributes.mobility, attributes.insight));
        expect(grips.some(({ ranged }) => !ranged)).toBe(true);
        expect(worn("body")).toHaveLength(1);
        expect(worn("body")[0].system.heavy && bestDice < 3).toBe(false);
        expect(worn("shield").length > 0 && weapons.some(({ system }) => system.size === "great")).toBe(false);
        expect(names.includes("Arrows")).toBe(names.includes("Longbow"));
        expect(names.includes("Bolts")).toBe(names.some((name) => name.endsWith("Crossbow")));
        for (const { name } of weapons) weaponsSeen.add(name);
      }),
      { seed: 4, numRuns: 1000 },
    );
    expect(weaponsSeen.size).toBe(packs.weapons.length);
  });

  test("what was chosen stays, and the points left are spent", () => {
    const attributes = { might: 2, mobility: 1, insight: 1, grit: 1, essence: 1 };
    const start = { ...blankBuild("Wren"), attributes, purse: 100, kit: goods("Flail"), spells: [stock.spells[7]] };
    const before = structuredClone(start);
    const made = finishAtRandom(start, stock, 8, () => 0.99);
    expect(made).toMatchObject({ name: "Wren", attributes: { might: 2, essence: 3 } });
    expect(made.kit.filter(({ type }) => type === "weapon")).toEqual(goods("Flail"));
    expect([made.spells.length, made.spells[0]]).toEqual([3, stock.spells[7]]);
    expect(start).toEqual(before);
  });

  test("an empty stock gives a legal character with nothing", () => {
    const made = finishAtRandom({ ...blankBuild(), purse: 30 }, { ...stock, goods: [], spells: [] }, 8, () => 0);
    expect([flawOf(made, 8), made.kit, made.spells]).toEqual([null, [], []]);
  });
});

describe("a build", () => {
  const legal = { ...blankBuild("Wren"), attributes: attributesFrom([6, 4, 1, 1, 1]), purse: 30 };
  test.each([
    [{}, 8, null],
    [{}, 10, { flaw: "pointsUnspent", by: 2 }],
    [{}, 7, { flaw: "pointsOver", by: 1 }],
    [{ rolled: true }, 7, null],
    [{ attributes: attributesFrom([]) }, 0, null],
    [{ purse: null }, 8, { flaw: "noMoney", by: 0 }],
    [{ kit: goods("Chain Mail") }, 8, null],
    [{ kit: goods("Chain Mail", "Rations") }, 8, { flaw: "inDebt", by: 3 }],
    [{ name: " " }, 8, { flaw: "noName", by: 0 }],
  ])("%# has the right flaw", (change, budget, flaw) => {
    expect(flawOf({ ...legal, ...change }, budget)).toEqual(flaw);
  });

  test("stacks its gear and readies its weapons, best suit and one shield", () => {
    const kit = goods("Arrows", "Leather", "Dagger", "Dagger", "Chain Mail", "Shield", "Shield", "Arrows");
    expect(linesOf(kit).map((line) => [line.goods.name, line.quantity, line.slots, line.equipped])).toEqual([
      ["Arrows", 20, 1, false],
      ["Leather", 1, 1, false],
      ["Dagger", 1, 1, true],
      ["Dagger", 1, 1, true],
      ["Chain Mail", 1, 3, true],
      ["Shield", 1, 1, true],
      ["Shield", 1, 1, false],
    ]);
  });

  test("a rolled entry that is taken passes to the next, round the end", () => {
    const rolled = (face, taken) => rolledEntry(["a", "b", "c"], face, (entry) => taken.includes(entry));
    expect([rolled(2, ""), rolled(2, "b"), rolled(2, "bc"), rolled(2, "abc")]).toEqual(["b", "c", "a", undefined]);
  });
});

describe("trade", () => {
  test.each([
    [7, 1, 3.5],
    [1, 10, 5],
    [0.01, 1, 0],
    [0.58, 1, 0.29],
  ])("price %d × %d sells for %d", (price, units, paid) => expect(salePrice(price, units)).toBe(paid));

  test.each([
    [2, 2, 100, 3, 6],
    [2, 2, 5, 2, 4],
    [2, 2, 0, 1, 2],
    [2, 0, 0, 3, 0],
    [2, 0.1, 0.3, 3, 0.3],
    [5, 2, 100, 0, 0],
  ])("quality %d of 5, at %d a point with %d, mends %d for %d", (value, perPoint, purse, points, price) => {
    expect(repairOf({ value, max: 5 }, perPoint, purse)).toEqual({ points, price });
  });

  test("a purchase that fits its stack's bundle takes no slot", () => {
    expect([0, 10, 11].map((held) => slotsAdded({ slots: 1, quantity: 10, bundle: 20 }, held))).toEqual([1, 0, 1]);
  });
});

describe("search", () => {
  const entries = [
    ["Ice Wall", "blocks fire"],
    ["Wall of Fire", "burns"],
    ["Fire Bolt", "burns"],
    ["Épée", "a duellist’s (thin) blade"],
  ].map(([title, text]) => ({ title, name: fold(title), text: fold(`${title} ${text}`) }));
  test.each([
    ["fire", ["Fire Bolt", "Wall of Fire", "Ice Wall"]],
    [" BURNS  wall ", ["Wall of Fire"]],
    ["epee", ["Épée"]],
    ["duellist's (", ["Épée"]],
    [".*", []],
    ["", ["Ice Wall", "Wall of Fire", "Fire Bolt", "Épée"]],
  ])("for %j", (query, titles) => expect(search(entries, query).map(({ title }) => title)).toEqual(titles));
});

import { describe, expect, test } from "vitest";
import { openWorld } from "./harness.js";
import { CORES, makeActor, table } from "./table.js";

const BAD_VALUES = [null, "lots", -3, 1.5, true, [], { odd: 1 }];

/** The path of every value in an object, branches as well as leaves. */
const pathsIn = (node, path) => [
  path,
  ...(node?.constructor === Object
    ? Object.entries(node).flatMap(([key, child]) => pathsIn(child, [...path, key]))
    : []),
];

/** One copy of an actor for each stored field and each bad value, named after what is wrong with it. */
function spoiled(actor) {
  const paths = [
    ...pathsIn(actor.system, ["system"]).filter(
      (path) => !/^(boosts|burdens),(?!all)|^attributes,(?!grit)/.test(path.slice(1)),
    ),
    ...actor.items.flatMap((item, index) => pathsIn(item.system, ["items", index, "system"])),
    ["flags", "barebones-rpg", "ledger"],
  ];
  return paths.flatMap((path) =>
    BAD_VALUES.map((value) => {
      const copy = { ...structuredClone(actor), name: `${actor.type} ${path.join(".")} = ${JSON.stringify(value)}` };
      path.slice(0, -1).reduce((node, key) => (node[key] ??= {}), copy)[path.at(-1)] = value;
      return copy;
    }).filter(() => path.at(-1) !== "system"),
  );
}

async function casualties(wanted) {
  const lost = [];
  for (const { _id, name, items } of wanted) {
    const actor = game.actors.get(_id);
    const numbers = actor && [
      actor.system.hp.value,
      actor.system.hp.max,
      actor.system.speed,
      actor.system.slots?.value ?? 0,
    ];
    if (actor?.items.size !== items || !numbers.every(Number.isFinite)) lost.push(name);
    else {
      const { element } = await actor.sheet.render({ force: true });
      if (/NaN|undefined/.test(element.querySelector(".window-content").textContent)) lost.push(name);
      await actor.sheet.close();
    }
  }
  return lost;
}

describe.each(CORES)("bad stored data on core %i", (core) => {
  test("one bad field never hides an actor or its items, and the sheet still opens", async (context) => {
    const source = await openWorld({ core });
    const maker = await source.join("gm");
    await makeActor(source, maker, { name: "Wren", owner: "player1", items: ["Sword", "Leather", "Rope", "Leap"] });
    await makeActor(source, maker, { name: "Orc" });
    const stored = source.dump().actors;
    await source.close();

    const actors = stored
      .flatMap(spoiled)
      .map((actor, index) => ({ ...actor, _id: `spoiled${index}`.padEnd(16, "x") }));
    expect(actors.length).toBeGreaterThan(500);
    const { gm } = await table(context, core, ["gm"], { data: { actors } });
    const wanted = actors.map(({ _id, name, items }) => ({ _id, name, items: items.length }));
    expect(await gm.evaluate(casualties, wanted)).toEqual([]);
  });

  test("a card that cannot be read says so, and the cards around it still show", async (context) => {
    const card = (id, parts) => ({
      _id: id.padEnd(16, "0"),
      type: "card",
      author: "gmUser0000000000",
      system: { parts },
    });
    const messages = [
      card("a", [{ kind: "unheard-of" }]),
      card("b", [{ kind: "pool" }]),
      card("c", [{ kind: "title", title: "Fine" }]),
    ];
    const { world, gm } = await table(context, core, ["gm"], { data: { messages } });
    await world.idle();
    const unreadable = "This card cannot be read.";
    expect(await gm.locator(".bb-card").allInnerTexts()).toEqual([unreadable, unreadable, "Fine"]);
  });
});

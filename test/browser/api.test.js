import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { BORIN } from "./arena.js";
import { sharedTable } from "./shared-table.js";
import { cards, CORES, hp, loadDice, makeActor, notices, withActor } from "./table.js";

const MANUAL = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");
const EXAMPLES = [...MANUAL.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
/** A line such as `dice.length; // 2` claims a value. */
const CLAIM = /^(\S.*); \/\/ (.*)$/gm;

describe.each(CORES)("the API on core %i", (core) => {
  const at = sharedTable(core, ["gm", "player1"]);
  const borin = () => makeActor(at.world, at.gm, { ...BORIN, items: ["Sword", "Leap"] });

  test.for(EXAMPLES.map((code, index) => [index + 1, code]))("example %i of the manual holds", async ([, code]) => {
    await borin();
    const body = `const seen = []; ${code.replace(CLAIM, "seen.push($1);")}; return seen;`;
    const claims = [...code.matchAll(CLAIM)].map(([, , value]) => JSON.parse(value));
    expect(claims).not.toEqual([]);
    expect(await withActor(at.player1, "Borin", `async (actor) => { ${body} }`)).toEqual(claims);
  });

  test("an attack has settled by the time its promise has", async () => {
    await borin();
    await makeActor(at.world, at.gm, { name: "Rat" });
    at.world.faults.lag = 40;
    await loadDice(at.player1, [5, 2, 2]);
    const left = await withActor(at.player1, "Borin", async (actor) => {
      const rat = window.host.token("Rat").actor;
      await game.barebones.attack(actor.items.getName("Sword"), { targets: [rat] });
      return rat.system.hp.value;
    });
    expect([left, await hp(at.gm, "Rat")]).toEqual([1, 1]);
  });

  test("preRoll can cancel a cast, which then costs nothing", async () => {
    await borin();
    const outcome = await withActor(at.player1, "Borin", async (actor) => {
      Hooks.once("barebones.preRoll", () => false);
      return [await game.barebones.cast(actor.items.getName("Leap")), actor.system.casts.used];
    });
    expect([outcome, await cards(at.gm).count()]).toEqual([[null, 0], 0]);
  });

  test("the mishap hook names the row", async () => {
    await borin();
    await loadDice(at.player1, [1, 1, 2, 2, 2]);
    const heard = await withActor(at.player1, "Borin", async (actor) => {
      const told = new Promise((resolve) => Hooks.once("barebones.mishap", (_actor, mishap) => resolve(mishap)));
      await game.barebones.cast(actor.items.getName("Leap"), { boost: 1 });
      return told;
    });
    expect(heard).toEqual({ rows: [{ table: "spell-mishap", total: 22, name: "Mirror Image" }] });
  });

  test("a wrong argument is named, and posts nothing", async () => {
    await borin();
    const errors = await withActor(at.player1, "Borin", (actor) => {
      const { check, cast, attack } = game.barebones;
      const calls = [
        check(actor, "charm"),
        check("Borin", "might"),
        check(actor, "might", { boost: -1 }),
        check(actor, "might", { mode: "secret" }),
        check(actor, "might", { activity: "swim" }),
        check(actor, "might", { held: "no" }),
        cast(actor.items.getName("Sword")),
        attack(actor.items.getName("Sword"), { targets: ["Rat"] }),
      ];
      return Promise.all(calls.map((call) => call.catch((error) => `${error.name}: ${error.message}`)));
    });
    const named = [
      "an attribute",
      "an Actor",
      "boost must",
      "mode must",
      "activity must",
      "held must",
      "a spell Item",
      "list of Actors",
    ];
    expect(errors).toEqual(named.map((words) => expect.stringMatching(`^TypeError: .*${words}`)));
    expect([await cards(at.gm).count(), await notices(at.player1)]).toEqual([0, []]);
  });
});

// The party window, and the whole party's rest, with a small table and a very large one.
import { openWorld } from "../browser/harness.js";
import { makeActor } from "../browser/table.js";

const KIT = ["Sword", "Chain Mail", "Shield", "Rations", "Waterskin", "Medical Kit", "Sleep"];

/** Runs in the page. Each time is a median, up to the moment that the result has been laid out. */
async function measure() {
  const drawn = () => new Promise((done) => Hooks.once("renderPartyWindow", done));
  const press = (selector) => document.querySelector(selector).click();
  async function median(runs, prepare, act) {
    const times = [];
    for (let run = 0; run < runs; run++) {
      await prepare(run);
      const start = performance.now();
      await act(run);
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return times.sort((a, b) => a - b)[Math.floor(runs / 2)];
  }
  const actors = game.actors.contents;
  const pause = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

  const open = await median(
    9,
    () => foundry.applications.instances.get("bb-party")?.close(),
    () => Promise.all([drawn(), press('[data-barebones="BB.party.title"]')]),
  );
  const follow = await median(15, pause, (run) =>
    Promise.all([drawn(), actors[0].update({ "system.money": run + 1 })]),
  );
  const rested = (nights) =>
    new Promise((done) => {
      const hook = Hooks.on("updateActor", () => {
        if (actors.some(({ flags }) => Object.keys(flags["barebones-rpg"]?.ledger ?? {}).length < nights)) return;
        done(Hooks.off("updateActor", hook));
      });
    });
  const rest = await median(3, pause, (run) => Promise.all([rested(run + 1), press('#bb-party [data-rest="night"]')]));
  return { open, follow, rest };
}

export default async function () {
  const results = [];
  for (const count of [4, 40]) {
    const world = await openWorld({ core: 14 });
    const gm = await world.join("gm");
    for (let number = 1; number <= count; number++)
      await makeActor(world, gm, { name: `Hero ${number}`, owner: "player1", items: KIT, tokens: [] });
    const { open, follow, rest } = await gm.evaluate(measure);
    const size = `${count} characters`;
    results.push(
      { name: "Open the party window", size, ms: open, target: 100 },
      { name: "Save a change and show it in the party window", size, ms: follow, target: 100 },
      { name: "Rest the whole party", size, ms: rest },
    );
    await world.close();
  }
  return results;
}

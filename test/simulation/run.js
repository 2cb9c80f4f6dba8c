// The long fault simulation: node test/simulation/run.js [--actions 10000] [--seed 1] [--core 14] [--keep DIR]
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { shutDown } from "../browser/harness.js";
import { simulate } from "./simulate.js";

const option = (value) => ({ type: "string", default: value });
const { values } = parseArgs({
  options: { actions: option("10000"), seed: option("1"), core: option("14"), keep: option("") },
});

async function onRound(done, found, world) {
  console.log([`${done} actions`, ...found].join("\n  "));
  if (found.length && values.keep)
    await writeFile(join(values.keep, `world-${done}.json`), JSON.stringify(world.dump()));
}

const [actions, seed, core] = [values.actions, values.seed, values.core].map(Number);
const { faults, counts } = await simulate({ actions, seed, core, onRound });
await shutDown();
console.table({ ...counts, faults: faults.length });
process.exitCode = faults.length ? 1 : 0;

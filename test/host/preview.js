// `npm start -- --port N --system DIR` serves a sample world on each core.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { VERSIONS } from "./common/types.js";
import { serve } from "./server/http.js";
import { readSystem } from "./server/packs.js";
import { sampleWorld } from "./server/sample.js";
import { World } from "./server/world.js";

function sampleOn(system, core) {
  const { characters, ...data } = sampleWorld(system);
  const world = new World({ system, core: Number(core), data });
  for (const [id, character] of Object.entries(characters)) world.store.user(id).character = character;
  return world;
}

try {
  const { values } = parseArgs({
    options: { port: { type: "string", default: "30013" }, system: { type: "string", default: "dist" } },
  });
  const system = await readSystem(resolve(values.system));
  const worlds = Object.fromEntries(Object.keys(VERSIONS).map((core) => [core, sampleOn(system, core)]));
  const { url } = await serve({ system, worlds, port: Number(values.port) });
  console.log(`Preview of ${system.manifest.title} on a stand-in for Foundry. Nothing is saved. Ctrl+C stops it.`);
  for (const user of ["gm", "player1", "player2"]) console.log(`  ${url}/?user=${user}&core=14`);
} catch (error) {
  console.error(`The preview could not start: ${error.message}`);
  process.exitCode = 1;
}

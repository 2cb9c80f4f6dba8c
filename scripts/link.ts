import { resolve } from "node:path";
import { assemble, DIST } from "./lib/assemble.ts";
import { command, Refusal } from "./lib/command.ts";
import { linkBuild, systemFolder } from "./lib/data-folder.ts";

await command(async () => {
  const [folder, ...rest] = process.argv.slice(2);
  if (!folder || rest.length > 0) throw new Refusal('Usage: npm run link -- "<Foundry data folder>"');
  // npm moves to the project's root, and keeps the folder that it was called from in INIT_CWD.
  const place = systemFolder(resolve(process.env.INIT_CWD ?? ".", folder));
  await assemble();
  linkBuild(DIST, place);
  console.log(`Linked ${place} to ${resolve(DIST)}. Restart Foundry to see the system.`);
});

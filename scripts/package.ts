import { archive } from "./lib/archive.ts";
import { assemble, DIST } from "./lib/assemble.ts";
import { command } from "./lib/command.ts";
import { toJson, write } from "./lib/files.ts";
import { releaseManifest, ZIP_NAME } from "./lib/manifest.ts";

await command(async () => {
  const manifest = toJson(releaseManifest(process.env));
  await assemble();
  write(`release/${ZIP_NAME}`, archive(DIST, manifest));
  write("release/system.json", manifest);
  console.log(`Wrote release/${ZIP_NAME} and release/system.json`);
});

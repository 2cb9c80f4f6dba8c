import { assemble, DIST } from "./lib/assemble.ts";
import { command } from "./lib/command.ts";

await command(async () => {
  await assemble();
  console.log(`Built ${DIST}/`);
});

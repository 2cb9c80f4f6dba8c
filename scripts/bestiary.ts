import { rateBestiary, tableRows } from "./balance/rate.ts";
import { command } from "./lib/command.ts";

const HEADINGS = ["Foe", "Threat", "HP", "Armour", "Party beats", "Wins", "Wins against one more"];

await command(() => {
  const rows = [HEADINGS, HEADINGS.map(() => "---"), ...tableRows(rateBestiary())];
  for (const row of rows) console.log(`| ${row.join(" | ")} |`);
});

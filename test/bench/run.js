// Runs every benchmark in this folder, or those named, and prints a Markdown table.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { shutDown } from "../browser/harness.js";

const named = process.argv.slice(2);
const files = readdirSync(import.meta.dirname).filter((file) => file.endsWith(".bench.js"));

console.log(`${cpus().length} cores, ${process.arch}\n\n| What | Size | ms | Target |\n| --- | --- | --: | --: |`);
for (const file of files.filter((name) => !named.length || named.includes(name.replace(".bench.js", "")))) {
  const { default: measure } = await import(`./${file}`);
  for (const { name, size, ms, target } of await measure()) {
    const verdict = target === undefined ? "" : `${target}${ms > target ? " (missed)" : ""}`;
    console.log(`| ${name} | ${size} | ${ms.toFixed(ms < 1 ? 2 : 1)} | ${verdict} |`);
  }
}
await shutDown();

// Runs every benchmark in this folder, or those named, and prints a Markdown table.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { shutDown } from "../browser/harness.js";

const named = process.argv.slice(2);
const files = readdirSync(import.meta.dirname).filter((file) => file.endsWith(".bench.js"));

const show = (ms) => ms.toLocaleString("en", { maximumSignificantDigits: ms < 10 ? 2 : 3 });
const verdict = ({ ms, target }) => (target === undefined ? [] : `${target}${ms > target ? " (missed)" : ""}`);

console.log(`${cpus().length} cores, ${process.arch}\n`);
console.log("| What | Sizes | Usual, ms | Large, ms | Target, ms |\n| --- | --- | --: | --: | --: |");
for (const file of files.filter((name) => !named.length || named.includes(name.replace(".bench.js", "")))) {
  const rows = await (await import(`./${file}`)).default();
  for (const name of new Set(rows.map((row) => row.name))) {
    const runs = rows.filter((row) => row.name === name);
    const [usual, large = ""] = runs.map(({ ms }) => show(ms));
    const [sizes, targets] = [runs.map(({ size }) => size), runs.flatMap(verdict)].map((all) =>
      [...new Set(all)].join("; "),
    );
    console.log(`| ${name} | ${sizes} | ${usual} | ${large} | ${targets} |`);
  }
}
await shutDown();

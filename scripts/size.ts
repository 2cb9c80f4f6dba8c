import { command, Refusal } from "./lib/command.ts";
import { weigh, type Weight } from "./lib/weigh.ts";

const BUDGET = 31_000;

const total = (weights: Weight[]): number => weights.reduce((sum, { bytes }) => sum + bytes, 0);

function list(title: string, weights: Weight[]): void {
  console.log(`${title}: ${total(weights)} bytes after gzip`);
  for (const { file, bytes } of weights) console.log(`${String(bytes).padStart(8)}  ${file}`);
}

await command(async () => {
  const { startUp, onDemand } = await weigh();
  list("Start-up", startUp);
  list("On demand", onDemand);
  const spare = BUDGET - total(startUp);
  if (spare < 0) throw new Refusal(`Start-up is ${-spare} bytes over its budget of ${BUDGET}.`);
  console.log(`Start-up is ${spare} bytes under its budget of ${BUDGET}.`);
});

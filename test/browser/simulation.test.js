import { expect, test } from "vitest";
import { simulate } from "../simulation/simulate.js";
import { CORES } from "./table.js";

test.for(CORES)("150 random actions under faults leave the world as the cards say, on core %i", async (core) => {
  const { faults, counts } = await simulate({ core, seed: core, actions: 150 });
  expect(faults).toEqual([]);
  expect(counts.card).toBeGreaterThan(20);
  expect(counts["failed write"]).toBeGreaterThan(0);
});

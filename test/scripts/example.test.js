import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const doc = (path) => readFileSync(new URL(`../../docs/${path}`, import.meta.url), "utf8");

test("the guide to add-ons shows the very code that is type-checked", () => {
  const shown = [...doc("add-ons.md").matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code);
  expect(shown).toEqual(["index", "addon"].map((name) => doc(`example/addons/blood-magic/${name}.ts`)));
});

import { resolve } from "node:path";
import { expect, it } from "vitest";
import { weigh } from "../../scripts/lib/weigh.ts";
import { folderWith } from "../packs/project.js";

it("counts the entry and its styles at start-up, and a lazy window apart", async () => {
  const root = folderWith({
    "src/main.ts": 'globalThis.open = () => import("./shop.ts");',
    "styles/system.css": ".a { color: red }",
    "src/shop.ts": 'import "./shop.css"; console.log("shop");',
    "src/shop.css": ".b { color: blue }",
  });
  const { startUp, onDemand } = await weigh({ root, configFile: resolve("vite.config.ts") });
  const files = (weights) => weights.map(({ file }) => file.replace(/-[\w-]{8}\./, ".")).sort();
  expect(files(startUp)).toEqual(expect.arrayContaining(["system.css", "system.js"]));
  expect(files(onDemand)).toEqual(["chunks/shop.css", "chunks/shop.js"]);
});

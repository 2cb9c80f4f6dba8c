import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import manifest from "../../system.json" with { type: "json" };
import { storedWorld, WORLDS } from "../fixtures/worlds.js";
import { button, cards, CORES, hp, table } from "./table.js";

const sourceOf = (path) => new URL(`../../src/${path}`, import.meta.url);

test("the newest stored world holds every type of document and every kind of card part", () => {
  const { actors, messages } = storedWorld();
  const types = (documents) => new Set(documents.map(({ type }) => type));
  expect(types(actors)).toEqual(new Set(Object.keys(manifest.documentTypes.Actor)));
  expect(types(actors.flatMap(({ items }) => items))).toEqual(new Set(Object.keys(manifest.documentTypes.Item)));
  const addonFiles = readdirSync(sourceOf("addons"), { recursive: true }).filter((file) => file.endsWith(".ts"));
  const addonSource = addonFiles.map((file) => readFileSync(sourceOf(`addons/${file}`), "utf8")).join();
  const kinds = [
    ...readdirSync(sourceOf("cards/parts")).map((file) => file.replace(".ts", "")),
    ...[...addonSource.matchAll(/kind: "([\w-]+\/[\w-]+)"/g)].map(([, kind]) => kind),
  ];
  expect(new Set(messages.flatMap(({ system }) => system.parts.map(({ kind }) => kind)))).toEqual(new Set(kinds));
});

describe.each(CORES)("on core %i", (core) => {
  test.for(WORLDS)("a world stored by version %s opens whole", async (version, context) => {
    const data = storedWorld(version);
    const { world, gm, player2 } = await table(context, core, ["gm", "player2"], { data });
    await world.idle();
    expect(world.writes).toEqual([]);

    const opened = await gm.evaluate(() =>
      Object.fromEntries(
        ["actors", "items", "messages"].map((name) => [name, game[name].map((each) => each.toObject())]),
      ),
    );
    const essence = ({ _id, name, system, flags, items = [], effects = [] }) => ({
      ...(name && { name }),
      _id,
      system,
      flags,
      items: items.map(essence),
      effects: effects.map((effect) => effect.name),
    });
    for (const [name, documents] of Object.entries(opened))
      expect(documents.map(essence)).toMatchObject(data[name].map(essence));

    expect(await cards(gm).count()).toBe(data.messages.length);
    for (const page of [gm, player2])
      expect((await cards(page).allInnerTexts()).join()).not.toMatch(/cannot be read|undefined|NaN|BB\./);

    // The first blow of the campaign felled a goblin, and can still be taken back.
    expect(await hp(gm, "Goblin 1")).toBe(0);
    await button(cards(gm).filter({ hasText: "Burned Might" }), "Undo").click();
    await world.idle();
    expect(await hp(gm, "Goblin 1")).toBe(5);
  });
});

import { readFile } from "node:fs/promises";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openWorld } from "./harness.js";
import { give, openImport, paste, spellSheet, startImport } from "./importing.js";
import { THEMES, violations } from "./looks.js";
import {
  button,
  click,
  closeWindows,
  CORES,
  lastCard,
  loadDice,
  makeActor,
  notices,
  openSheet,
  textOf,
  update,
  withActor,
} from "./table.js";

const MISHAPS = `d6 Bog Mishaps
1-2 Frogs: They pour from your sleeves.
3 Fog: It follows you indoors.
4-5 Moss: It grows on your teeth.
6 Leeches: Every pocket holds one.`;

const FLAWED = `Roll,Name,Effect
1-2,Frogs,They pour from your sleeves.
2-3,Fog,It follows you indoors.
5,Moss,It grows on your teeth.
oops,Reeds,They whistle.
6,Moss,It grows on your teeth.`;

const SPELLS = `Level 1
Moth Lamp: A light follows you for 2 turns per caster level.
Bog Step: You walk on mud.
Level 3
Reed Choir: Reeds repeat what was said near them.`;

const LIVE = `[[1d6]] [[/r 1d6]] @UUID[Actor.abc]{link} <img src=x onerror=alert(1)> <b>bold</b> &amp;`;

describe.each(CORES)("importing on core %i", (core) => {
  let world, gm, player;

  beforeAll(async () => {
    world = await openWorld({ core });
    [gm, player] = await Promise.all([world.join("gm"), world.join("player1")]);
    await makeActor(world, gm, { name: "Wren", owner: "player1", attributes: { essence: 3 }, items: ["Sleep"] });
    await update(gm, "Wren", { "system.casts.max": 9 });
  });
  afterAll(() => world.close());

  const packNamed = (label) => world.dump().packs.find(({ metadata }) => metadata.label === label);
  const outcome = (window) => textOf(window.locator(".bb-import-tally"));
  const entries = async (window) =>
    (await window.getByRole("list", { name: "Entries" }).getByRole("listitem").allInnerTexts()).map((text) =>
      text.replace(/\s+/g, " "),
    );
  const problems = (window) => window.getByRole("list", { name: "To check" }).getByRole("listitem").allInnerTexts();
  /** A compendium's documents without their time stamps, in a fixed order. */
  const contents = (label) =>
    JSON.parse(JSON.stringify(packNamed(label).documents), (key, value) =>
      key === "_stats" ? undefined : key === "results" ? value.toSorted((a, b) => a.range[0] - b.range[0]) : value,
    );
  const inPack = (label, name, work) =>
    gm.evaluate(
      `game.packs.find((pack) => pack.title === ${JSON.stringify(label)}).getDocuments()
        .then((all) => (${work})(all.find((each) => each.name.startsWith(${JSON.stringify(name)})))).then(() => {})`,
    );

  async function cast(name, faces) {
    await loadDice(player, faces);
    await withActor(
      player,
      "Wren",
      async (actor, start) => !!(await game.barebones.cast(actor.items.find((item) => item.name.startsWith(start)))),
      name,
    );
    await world.idle();
    return lastCard(player);
  }

  async function learn(spell) {
    await closeWindows(player);
    const sheet = await openSheet(player, "Wren");
    await sheet.locator('[data-action="tab"][data-tab="spells"]').click();
    await click(world, sheet, "Find spells");
    await player.getByRole("searchbox").fill(spell);
    await click(world, player, `Learn ${spell}`);
    return sheet;
  }

  test("only a GM has the button", async () => {
    await button(player, "Compendia").click();
    expect(await button(player, /^Import$/).count()).toBe(0);
  });

  test("a pasted table becomes the mishap table, and a fumbled cast shows its row", async () => {
    const window = await startImport(world, gm, MISHAPS, "Bog tables");
    await click(world, window, "Spell Mishap");
    expect(await textOf(await cast("Sleep", [1, 1, 2, 4]))).toContain("BOG MISHAPS · 4 Moss It grows on your teeth.");

    await click(world, window, "Spell Mishap");
    expect(await gm.evaluate(() => game.settings.get("barebones-rpg", "tables")["spell-mishap"])).toBe("");
  });

  test("imported spells keep their levels, scale with Essence, and can be learned and cast", async () => {
    const window = await openImport(gm);
    await paste(world, window, SPELLS);
    await window.getByLabel("Scale with Essence").check();
    await world.idle();
    await window.getByLabel("Compendium", { exact: true }).fill("Bog magic");
    await button(window, "Import spells").dblclick();
    await expect.poll(() => outcome(window)).toBe("3 added");
    expect(contents("Bog magic").map(({ system }) => system.level)).toEqual([1, 1, 3]);

    await learn("Moth Lamp");
    expect(await textOf(await cast("Moth Lamp", [6, 3, 3]))).toContain("A light follows you for 6 turns.");
  });

  test("the preview places each problem, and follows the GM's corrections", async () => {
    const window = await openImport(gm);
    await give(world, window, "drop", { files: [["Bog.csv", FLAWED]] });
    expect(await problems(window)).toEqual([
      "Row 3: There is an overlap at 2: “Fog” shares it with the result for 1–2.",
      "Row 4: There is a gap: no result covers 4.",
      "Row 5: “oops | Reeds | They whistle.” was skipped, as it has no number or range such as 3 or 1-5.",
      "Row 6: “Moss” is a duplicate of the one at 4. Both were kept.",
    ]);
    await window.getByLabel("Die").fill("d8");
    await expect.poll(() => problems(window)).toContain("Row 6: There is a gap: no result covers 7–8.");
    await window.locator('[name="column:2"]').selectOption("Leave out");
    await expect.poll(async () => (await entries(window))[0]).toBe("1–2 Frogs");

    await window.getByLabel("Die").fill("lots");
    await click(world, window, "Import table");
    expect(await textOf(window.getByRole("alert"))).toContain("“lots” cannot be rolled");
  });

  test("a paste from a page offers each of its tables", async () => {
    const html = `<h2>Smells</h2><ol><li>Peat<li>Eel</ol><h2>Mishaps</h2><ol><li>Frogs<li>Fog<li>Moss</ol>`;
    const window = await openImport(gm);
    await give(world, window, "paste", { "text/html": html, "text/plain": "Smells\nPeat\nEel\nMishaps\nFrogs" });
    expect(await entries(window)).toEqual(["1 Frogs", "2 Fog", "3 Moss"]);
    await window.getByLabel("Which list").selectOption("Smells (2)");
    await expect.poll(() => entries(window)).toEqual(["1 Peat", "2 Eel"]);
  });

  test("a file that is no list is refused with what was expected", async () => {
    const window = await openImport(gm);
    await window.locator("[type=file]").setInputFiles({ name: "a.pdf", mimeType: "", buffer: Buffer.from("%PDF-1") });
    expect(await textOf(window.getByRole("alert"))).toContain("open the PDF, copy the list or table and paste it");
    expect(await button(window, /^Import (spells|table)$/).count()).toBe(0);
  });

  test("every one of 6,000 entries can be reached", async () => {
    const window = await openImport(gm);
    await paste(world, window, spellSheet(6000));
    await click(world, window, "Previous page");
    expect((await entries(window)).at(-1)).toContain("Lamp 5999");
  });

  test("importing again updates, and asks before it replaces an edit", async () => {
    await startImport(world, gm, SPELLS, "Again");
    await inPack("Again", "Bog Step", (spell) => spell.update({ "system.description": "<p>Mine.</p>" }));
    const next = `${SPELLS.replace("Reeds repeat", "Rushes repeat")}\nEel Skin: Nothing can hold you.`;
    const answer = async (name) => {
      const before = contents("Again");
      const window = await startImport(world, gm, next, "again");
      const dialog = gm.locator(".bb-import-ask");
      expect(await dialog.getByRole("listitem").allInnerTexts()).toEqual(["Bog Step"]);
      expect(contents("Again")).toEqual(before);
      await click(world, dialog, name);
      return window;
    };
    const bogStep = () => contents("Again")[1].system.description;

    await answer("Cancel");
    expect(contents("Again")).toHaveLength(3);
    expect(await outcome(await answer("Keep my edits"))).toBe("1 added 1 updated 1 unchanged 1 kept as edited");
    expect(bogStep()).toBe("<p>Mine.</p>");
    expect(await outcome(await answer("Replace"))).toBe("1 updated 3 unchanged");
    expect([bogStep(), contents("Again").length]).toEqual(["<p>You walk on mud.</p>", 4]);
  });

  test("a table imported again keeps its id, and another of the same name is asked about", async () => {
    await startImport(world, gm, MISHAPS, "Twice");
    const [{ _id }] = contents("Twice");
    expect(await outcome(await startImport(world, gm, MISHAPS.replace("Fog", "Smog"), "Twice"))).toBe("1 updated");
    expect(contents("Twice").map((each) => [each._id, each.results.map(({ name }) => name)])).toEqual([
      [_id, ["Frogs", "Smog", "Moss", "Leeches"]],
    ]);
    await startImport(world, gm, "d3 Bog Mishaps\n1 Ash\n2 Bees\n3 Crows", "Twice");
    expect(await textOf(gm.locator(".bb-import-ask"))).toContain("a different table of this name");
    await click(world, gm.locator(".bb-import-ask"), "Cancel");
  });

  describe.each(["before", "after"])("a write that fails %s it is stored", (when) => {
    const failure = async (text, pack) => textOf((await startImport(world, gm, text, pack)).getByRole("alert"));

    test("leaves no new compendium", async () => {
      world.faults.failWrite({ type: "Item", action: "create", skip: 1, when });
      expect(await failure(spellSheet(250), "Doomed")).toContain("everything is as it was before");
      expect(packNamed("Doomed")).toBeUndefined();
    });

    test("leaves an older compendium as it was", async () => {
      const [spells, tables] = [`Spells ${when}`, `Tables ${when}`];
      await startImport(world, gm, spellSheet(5), spells);
      await startImport(world, gm, MISHAPS, tables);
      const before = [contents(spells), contents(tables)];
      world.faults.failWrite({ type: "Item", action: "update", when });
      expect(await failure(spellSheet(8, "A moth leads you"), spells)).toContain("as it was before");
      world.faults.failWrite({ type: "RollTable", action: "update", when });
      expect(await failure(MISHAPS.replace("Fog", "Smog"), tables)).toContain("as it was before");
      expect([contents(spells), contents(tables)]).toEqual(before);
    });
  });

  test("what a lost connection leaves half made is removed when the GM is back", async () => {
    world.faults.failWrite({ type: "Item", action: "create", skip: 1, drop: true });
    const window = await openImport(gm);
    await paste(world, window, spellSheet(250));
    await button(window, "Import spells").click();
    await gm.locator("#disconnected").waitFor();
    expect(await window.getByRole("progressbar").getAttribute("value")).toBe("0.5");
    expect(packNamed("Imported spells").documents).toHaveLength(200);
    await world.reload(gm);
    await expect.poll(() => notices(gm)).toEqual([expect.stringContaining("“Imported spells” was removed")]);
    expect(packNamed("Imported spells")).toBeUndefined();
  });

  test("imported text stays text in the preview, on sheets and on cards", async () => {
    const marked = "a, img[src=x], .bb-text b:not(.bb-rolled)";
    const window = await startImport(world, gm, `Roll\tName\tEffect\n1-6\tOdd ${LIVE}\t${LIVE}`, "Odd tables");
    await click(world, window, "Spell Mishap");
    await startImport(world, gm, `Spell\tRange\tEffect\nOdd ${LIVE}\t${LIVE}\t${LIVE}`, "Odd spells");
    await click(world, window, "Back to the preview");
    const sheet = await learn("Odd");
    await inPack("Odd spells", "Odd", (spell) => spell.sheet.render({ force: true }));
    await cast("Odd", [6, 3, 3]);
    await cast("Odd", [1, 1, 2, 4]);
    const cards = player.locator(".chat-log .bb-card");
    for (const place of [
      window,
      gm.locator(".barebones:has(prose-mirror)").last(),
      sheet,
      cards.nth(-2),
      cards.last(),
    ]) {
      expect((await place.textContent()).replaceAll("\u2060", "")).toContain(LIVE.slice(20));
      expect(
        await place
          .locator(marked)
          .filter({ hasText: /1d6|link|bold|^$/ })
          .count(),
      ).toBe(0);
    }
    expect(world.dump().messages.at(-1).content).not.toMatch(/\[\[|@UUID\[|<img/);
  });

  test.each(["CSV", "Markdown"])("the built-in spells and a table go out as %s and come back unchanged", async (as) => {
    const exported = async (window, choice) => {
      await window.getByLabel("Spells or table to export").selectOption(choice);
      const [download] = await Promise.all([gm.waitForEvent("download"), button(window, `Export as ${as}`).click()]);
      return [download.suggestedFilename(), await readFile(await download.path(), "utf8")];
    };
    const window = await openImport(gm);
    for (const choice of ["barebones-rpg.spells", { label: "Spell Mishap" }]) {
      const [name, text] = await exported(window, choice);
      await give(world, window, "drop", { files: [[name, text]] });
      const label = `${as} ${name}`;
      await window.getByLabel("Compendium", { exact: true }).fill(label);
      await click(world, window, /^Import (spells|table)$/);
      const { metadata, documents } = packNamed(label);
      const copy = choice.label ? `Compendium.${metadata.id}.RollTable.${documents[0]._id}` : metadata.id;
      expect((await exported(window, copy))[1].replace(/^# .*/, "")).toBe(text.replace(/^# .*/, ""));
      expect(documents[0].results?.length ?? documents.length).toBe(choice.label ? 36 : 100);
    }
  });

  test.each(THEMES)("each state of the window passes axe in the %s theme", async (theme) => {
    await world.leave(gm);
    gm = await world.join("gm", { theme });
    const window = await openImport(gm);
    const found = await violations(gm, "#bb-import");
    const look = async (step) => {
      await step;
      found.push(...(await violations(gm, "#bb-import, .bb-import-ask")));
    };
    await look(paste(world, window, "{]"));
    await look(paste(world, window, spellSheet(50)));
    await look(paste(world, window, FLAWED));
    await look(startImport(world, gm, MISHAPS, theme));
    await look(startImport(world, gm, "d3 Bog Mishaps\n1 Ash\n2 Bees\n3 Crows", theme));
    expect(found).toEqual([]);
    await click(world, gm.locator(".bb-import-ask"), "Cancel");
  });
});

// What the system ships: packs, tables, links, pictures, templates, words and styles.
import { tableKeys } from "../../../cards/addon.ts";
import { Cup } from "../../../dice/cup.ts";
import { drawFrom } from "../../../dice/draw.ts";
import { builtInTable, readTable, worldTable, type Table } from "../../../dice/tables.ts";
import { icon, ROOT, SYSTEM } from "../../../foundry/system.ts";
import { loadPartials, t } from "../../../foundry/text.ts";
import { STATUSES } from "../../../rules/terms.ts";
import { check, imagesLoad, noneMissing, present, same, type Check } from "../expect.ts";

const PACKS = ["spells", "weapons", "armor", "gear", "tables", "bestiary", "rules"];
const TYPES = { Actor: ["character", "npc"], Item: ["weapon", "armor", "spell", "gear"] };
const TEMPLATES = Object.keys(import.meta.glob("/templates/**/*.hbs"));

interface Packed {
  name: string;
  system?: object;
  toObject(): object;
}

async function contentsOf(name: string): Promise<Packed[]> {
  const pack = present(name, game.packs.get(`${SYSTEM}.${name}`));
  const documents = (await pack.getDocuments()) as unknown as Packed[];
  // Foundry leaves out a document that it cannot read.
  same("getDocuments", documents.length, Math.max(1, pack.index.size));
  return documents;
}

async function packOpens(name: string): Promise<void> {
  const untyped = ({ system }: Packed) => system && !(system instanceof foundry.abstract.TypeDataModel);
  noneMissing((await contentsOf(name)).filter(untyped).map((document) => `${document.name}.system`));
}

/** Each match of `pattern` anywhere in the packs. A pack that will not open has failed its own check. */
async function inPacks(pattern: RegExp): Promise<string[]> {
  const documents = await Promise.all(PACKS.map((name) => contentsOf(name).catch(() => [])));
  const text = JSON.stringify(documents.flat().map((document) => document.toObject()));
  return [...new Set(text.match(pattern))];
}

async function linksLead(): Promise<void> {
  const uuids = await inPacks(new RegExp(String.raw`Compendium\.${SYSTEM}(?:\.[\w-]+)+`, "g"));
  const found = await Promise.all(uuids.map((uuid) => fromUuid(uuid).catch(() => null)));
  noneMissing(uuids.filter((_, index) => !found[index]));
}

async function picturesLoad(): Promise<void> {
  const types = [...TYPES.Actor, ...TYPES.Item, "effect", "table"].map((type) => icon(`type-${type}`));
  const statuses = STATUSES.map((id) => icon(`status-${id}`));
  await imagesLoad([...types, ...statuses, ...(await inPacks(new RegExp(`${ROOT}/[^"\\\\]+`, "g")))]);
}

const drawOn = async (table: Table) => present(table.key, (await drawFrom(table, new Cup(true)))[0]);

/** The built-in table, and whatever this world uses in its place. */
async function tableDraws(key: string): Promise<void> {
  const table = present(key, await readTable(builtInTable(key), key));
  const { total } = await drawOn(table);
  present(
    `${table.formula} = ${total}`,
    table.rows.find(({ low, high }) => low <= total && total <= high),
  );
  await drawOn(await worldTable(key));
}

async function templatesLoad(): Promise<void> {
  // Foundry gives no alias to a partial that it already knows by its path.
  await loadPartials();
  const load = (path: string) => foundry.applications.handlebars.loadTemplates([ROOT + path]).catch(() => null);
  const loaded = await Promise.all(TEMPLATES.map(load));
  noneMissing(TEMPLATES.filter((_, index) => !loaded[index]));
}

async function wordsKnown(): Promise<void> {
  const types = Object.entries(TYPES).flatMap(([name, list]) => list.map((type) => `TYPES.${name}.${type}`));
  noneMissing([...types, ...STATUSES.map((id) => `BB.status.${id}`)].filter((key) => t(key) === key));
}

async function stylesApply(): Promise<void> {
  const probe = Object.assign(document.createElement("div"), { className: "barebones", hidden: true });
  const font = getComputedStyle(document.body.appendChild(probe)).getPropertyValue("--bb-serif");
  probe.remove();
  present("system.css", font || null);
  for (const face of ["400", "700", "italic 400"])
    present(face, (await document.fonts.load(`${face} 16px ${font}`))[0]);
}

/** The readers load on demand, so this also proves that the server hands out their files. */
async function listReads(): Promise<void> {
  const { readImport } = await import("../../../import/read.ts");
  const { entries } = await readImport(new File(["Roll,Result\n1,Rain\n2,Hail"], "weather.csv"), "table", t);
  same(
    "readImport",
    entries.map(({ range }) => range),
    [
      [1, 1],
      [2, 2],
    ],
  );
}

export const contentChecks = (): Check[] => [
  ...PACKS.map((name) => check("pack", () => packOpens(name), { name })),
  ...[...new Set(["spells", ...tableKeys()])].map((name) => check("table", () => tableDraws(name), { name })),
  check("links", linksLead),
  check("pictures", picturesLoad),
  check("templates", templatesLoad),
  check("words", wordsKnown),
  check("styles", stylesApply),
  check("import", listReads),
];

import { list, type List, MOST_COLUMNS, MOST_ENTRIES, MOST_LINES, share, tooMany } from "../list.ts";
import { about, type Message, Refusal } from "../messages.ts";
import { parseRange } from "../meaning/ranges.ts";
import { roleOf, SPELL_WORDS } from "../meaning/words.ts";
import { entry, isItem, isRollTable, itemList, rollTable } from "./foundry.ts";
import { gridLists } from "./grid.ts";
import { htmlLines } from "./html.ts";
import { pageLists } from "./page.ts";
import { type Fields, fieldsOf, isFields, itemsOf, textOf } from "./values.ts";

const MOST_DEPTH = 12;

/** JSON, or one JSON document a line as in Foundry's older packs. */
export function readJson(text: string): List[] {
  const problems: Message[] = [];
  const root = parse(text) ?? documentsByLine(text, problems);
  const items: Fields[] = [];
  const lists = listsIn(root, "", 0, items);
  if (items.length)
    lists.unshift(
      itemList(items, isFields(root) ? textOf(root.label ?? root.name ?? fieldsOf(root.metadata).label) : ""),
    );
  // A broken line may have belonged to any of the lists, but need not be told a thousand times.
  return lists.map((each) => ({
    ...each,
    problems: [...problems.slice(0, lists.length > 1 ? 100 : undefined), ...each.problems],
  }));
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** In such a pack a later line replaces or deletes the document with the same id. */
function documentsByLine(text: string, problems: Message[]): Fields[] {
  const documents = new Map<unknown, Fields>();
  for (const [index, line] of text.split("\n", MOST_LINES).entries()) {
    if (!line.trim()) continue;
    const place = { unit: "line", number: index + 1 } as const;
    const document = parse(line);
    if (!isFields(document)) problems.push(about("BB.import.brokenLine", place, line));
    else if (document.$$deleted) documents.delete(document._id);
    else documents.set(document._id ?? index, document);
    if (problems.length > documents.size + 2) throw new Refusal("BB.import.brokenJson");
    if (documents.size > MOST_ENTRIES) throw tooMany();
  }
  if (!documents.size) throw new Refusal("BB.import.brokenJson");
  return [...documents.values()];
}

/** Looks through folders, packs and actors. Foundry's Items are collected in `items`, wherever they are. */
function listsIn(value: unknown, key: string, depth: number, items: Fields[]): List[] {
  if (depth > MOST_DEPTH || typeof value !== "object" || !value) return [];
  const within = (each: unknown, name = key) => listsIn(each, name, depth + 1, items);
  const isWanted = depth === 0 || SPELL_WORDS.test(key) || /table|mishap|result|entries|rows/i.test(key);

  if (!isFields(value)) {
    const array = itemsOf(value);
    if (array.length > 2 * MOST_ENTRIES) throw tooMany();
    return plainArray(array, key, isWanted) ?? array.flatMap((each) => within(each));
  }
  if (isRollTable(value)) return [rollTable(value)];
  if (isItem(value) && !Array.isArray(value.items)) {
    items.push(value);
    return [];
  }
  if (isItem(value)) return within(value.items);
  const page = fieldsOf(value.text).content ?? value.content;
  if (typeof page === "string" && typeof value.name === "string" && page.includes("<")) {
    return pageLists(htmlLines(page), value.name).map((each) => ({ ...each, title: each.title || textOf(value.name) }));
  }
  const isOneSpell = depth === 0 && ["level", "range", "duration"].some((field) => field in value);
  const own = isOneSpell ? records([value], key) : keyed(value, key, isWanted);
  return own ?? Object.entries(value).flatMap(([name, each]) => within(each, name));
}

/** An array of texts, of rows of cells, or of records with named fields. */
function plainArray(array: unknown[], title: string, isWanted: boolean): List[] | undefined {
  const isCell = (cell: unknown) => cell === null || typeof cell !== "object";
  const rows = () =>
    array.map((each, index) => ({ cells: [each].flat().map((cell) => textOf(cell)), place: entry(index) }));
  if (!array.length) return undefined;
  if (array.every((each) => typeof each === "string")) return isWanted ? [list("plain", rows(), { title })] : [];
  if (array.every((each) => Array.isArray(each) && each.every(isCell))) return isWanted ? gridLists(rows()) : [];
  return share(array, isFields) > 0.5 ? records(array.map(fieldsOf), title) : undefined;
}

/** `{"1-3": "Frogs"}` or `{"Sleep": {"description": …}}` */
function keyed(fields: Fields, title: string, isWanted: boolean): List[] | undefined {
  const pairs = Object.entries(fields);
  if (pairs.length < 2) return undefined;
  const field = pairs.every(([key]) => parseRange(key)) ? "roll" : "name";
  if (pairs.every(([, each]) => isFields(each)))
    return records(
      pairs.map(([key, each]) => ({ [field]: key, ...fieldsOf(each) })),
      title,
    );
  const isEntry = ([key, each]: [string, unknown]) =>
    typeof each === "string" && (field === "roll" || (/^\p{Lu}/u.test(key) && each.includes(" ")));
  return isWanted && pairs.every(isEntry)
    ? records(
        pairs.map(([key, description]) => ({ [field]: key, description })),
        title,
      )
    : undefined;
}

/** Records are rows whose header is their keys. Without a description or a roll among those, they are some other data. */
function records(array: Fields[], title: string): List[] | undefined {
  if (
    array.some(
      (each) =>
        isItem(each) || isRollTable(each) || "content" in fieldsOf(each.text) || ("_id" in each && "sort" in each),
    )
  )
    return undefined;
  const header = [...new Set(array.flatMap((each) => Object.keys(each)))].slice(0, MOST_COLUMNS);
  const roles = header.map(roleOf);
  const isNested = (each: Fields) =>
    Object.entries(each).some(
      ([key, inner]) =>
        /^(?:spells|items|tables|results|entries)$/.test(key) &&
        itemsOf(inner).some((one) => "name" in fieldsOf(one) || "text" in fieldsOf(one)),
    );
  if (
    !roles.includes("description") &&
    !(roles.includes("name") && (roles.includes("roll") || SPELL_WORDS.test(title)))
  )
    return undefined;
  if (array.length > MOST_ENTRIES) throw tooMany();
  if (array.every(isNested)) return undefined;
  const cell = (value: unknown) =>
    itemsOf(value).length === 2 && itemsOf(value).every(Number.isInteger) ? itemsOf(value).join("–") : textOf(value);
  const rows = array.map((each, index) => ({ cells: header.map((key) => cell(each[key])), place: entry(index) }));
  return [list("grid", rows, { title, header })];
}

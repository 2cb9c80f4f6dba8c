import { strFromU8, unzipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { type List, MOST_MEGABYTES } from "../list.ts";
import { Refusal } from "../messages.ts";
import { gridLists } from "./grid.ts";
import { mergeFiller } from "./merges.ts";

const MOST_UNPACKED = 5 * MOST_MEGABYTES * 2 ** 20;
const MOST_CELLS = 2_000_000;

export async function readXlsx(bytes: ArrayBuffer): Promise<List[]> {
  const { sheets, merges } = await open(bytes).catch((error: unknown) => {
    throw error instanceof Refusal ? error : new Refusal("BB.import.notWorkbook");
  });
  return sheets.flatMap(({ sheet, data }, at) => {
    const withMerged = mergeFiller();
    /** For each column, the last row that a merged cell covers. */
    const ends: number[] = [];
    const rows = data.map((values, index) => {
      const number = index + 1;
      const isMerged = values.map((_, column) => (ends[column] ?? 0) >= number);
      const cells = withMerged(values.map(cellText), isMerged);
      for (const { column, end } of merges[at]?.get(number) ?? []) ends[column] = end;
      return { cells, place: { unit: "row", number } as const };
    });
    const name = /^(?:sheet|tabelle|feuil|hoja) ?\d*$/i.test(sheet) ? "" : sheet;
    return gridLists(rows).map((list) => ({ ...list, title: list.title || name }));
  });
}

/** A small workbook can unpack to gigabytes, or put one cell so far out that its sheet fills the memory. */
async function open(bytes: ArrayBuffer) {
  const tooLarge = new Refusal("BB.import.hugeWorkbook");
  let [unpacked, cells] = [0, 0];
  const files = unzipSync(new Uint8Array(bytes), {
    filter: ({ name, originalSize }) => {
      if ((unpacked += originalSize) > MOST_UNPACKED) throw tooLarge;
      return /\.(?:xml|rels)$/.test(name);
    },
  });
  for (const file of Object.values(files)) if ((cells += extent(strFromU8(file, true))) > MOST_CELLS) throw tooLarge;
  return { sheets: await readWorkbook(bytes), merges: sheetsOf(files).map(mergesOf) };
}

/** Each sheet's XML, in the workbook's order. */
function sheetsOf(files: Record<string, Uint8Array>): string[] {
  const xml = (path = "") => strFromU8(files[`xl/${path.replace(/^\/?xl\//, "")}`] ?? new Uint8Array(), true);
  const attribute = (tag: string, name: string) => new RegExp(`[\\s:]${name}=["']([^"']*)`).exec(tag)?.[1];
  const links = xml("_rels/workbook.xml.rels").match(/<(?:\w+:)?Relationship\s[^<>]*/g) ?? [];
  const paths = new Map(links.map((tag) => [attribute(tag, "Id"), attribute(tag, "Target")]));
  const sheets = xml("workbook.xml").match(/<(?:\w+:)?sheet\s[^<>]*/g) ?? [];
  return sheets.map((tag) => xml(paths.get(attribute(tag, "id"))));
}

/** A sheet's merged cells, by the row that they start on. The library does not give them. */
function mergesOf(xml: string) {
  const merges = new Map<number, { column: number; end: number }[]>();
  for (const [, letters = "", start, end] of xml.matchAll(/mergeCell ref=["']([A-Z]{1,3})(\d+):[A-Z]+(\d+)/g)) {
    const row = merges.get(Number(start)) ?? [];
    row.push({ column: columnNumber(letters) - 1, end: Number(end) });
    merges.set(Number(start), row);
  }
  return merges;
}

const columnNumber = (letters: string) =>
  Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);

function extent(xml: string): number {
  let [width, height] = [1, 0];
  for (const [, letters = "", digits] of xml.matchAll(/\sr=["']([A-Z]*)(\d+)/g)) {
    width = Math.max(width, columnNumber(letters));
    height = Math.max(height, Number(digits));
  }
  return width * height;
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? "";
  if (typeof value === "string") return value.replace(/\r\n?/g, "\n").trim();
  return typeof value === "number" || typeof value === "boolean" ? String(value) : "";
}

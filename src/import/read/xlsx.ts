import { strFromU8, unzipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { type List, MOST_MEGABYTES } from "../list.ts";
import { Refusal } from "../messages.ts";
import { gridLists } from "./grid.ts";

const MOST_UNPACKED = 5 * MOST_MEGABYTES * 2 ** 20;
const MOST_CELLS = 2_000_000;

export async function readXlsx(bytes: ArrayBuffer): Promise<List[]> {
  const sheets = await open(bytes).catch((error: unknown) => {
    throw error instanceof Refusal ? error : new Refusal("BB.import.notWorkbook");
  });
  return sheets.flatMap(({ sheet, data }) => {
    const rows = data.map((cells, index) => ({
      cells: cells.map(cellText),
      place: { unit: "row", number: index + 1 } as const,
    }));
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
      return name.endsWith(".xml");
    },
  });
  for (const file of Object.values(files)) if ((cells += extent(strFromU8(file, true))) > MOST_CELLS) throw tooLarge;
  return readWorkbook(bytes);
}

function extent(xml: string): number {
  let [width, height] = [1, 0];
  for (const [, letters = "", digits] of xml.matchAll(/\sr=["']([A-Z]*)(\d+)/g)) {
    width = Math.max(
      width,
      Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
    height = Math.max(height, Number(digits));
  }
  return width * height;
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? "";
  if (typeof value === "string") return value.replace(/\r\n?/g, "\n").trim();
  return typeof value === "number" || typeof value === "boolean" ? String(value) : "";
}

import { strToU8, zipSync } from "fflate";
import { interpret, readSource } from "../../src/import/read.ts";

export const file = (name, content) => new File([content], name);
export const lines = (...each) => each.join("\n");
/** Breaks a text into lines as a printed column does. */
export const wrapped = (text, width) => text.replace(new RegExp(`(.{1,${width}})(?: |$)`, "g"), "$1\n").trim();
export const read = async (input, kind, corrections) => interpret(await readSource(input), kind, corrections);

/** Each problem as its kind and where it is: "gap@3". */
export const problemsOf = ({ problems }) =>
  problems.map(({ key, place }) => key.replace("BB.import.", "") + (place ? `@${place.number}` : ""));

/** Each row as "1-2 Name: description". */
export const rowsOf = ({ entries }) =>
  entries.map(({ range: [low, high], name, description }) => {
    return `${low === high ? low : `${low}-${high}`} ${[name, description].filter(Boolean).join(": ")}`;
  });

export const withoutPlaces = ({ entries }) => entries.map((entry) => ({ ...entry, place: undefined }));

/** The least xlsx file that holds these sheets. A sheet is rows of cells, or its own XML. `merges` are by sheet, such as "B2:B3". */
export function workbook(sheets, merges = {}) {
  const cell = (value, column, row) => {
    const at = `${String.fromCharCode(65 + column)}${row + 1}`;
    if (typeof value === "number") return `<c r="${at}"><v>${value}</v></c>`;
    return `<c r="${at}" t="inlineStr"><is><t>${value.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</t></is></c>`;
  };
  const xmlOf = (rows) =>
    rows
      .map(
        (cells, row) => `<row r="${row + 1}">${cells.map((value, column) => cell(value, column, row)).join("")}</row>`,
      )
      .join("");
  const names = Object.keys(sheets);
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const files = {
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${names.map((name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="s${index}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, index) => `<Relationship Id="s${index}" Type="${type}/worksheet" Target="worksheets/sheet${index}.xml"/>`).join("")}</Relationships>`,
  };
  for (const [index, rows] of Object.values(sheets).entries()) {
    const merged = (merges[names[index]] ?? []).map((ref) => `<mergeCell ref="${ref}"/>`).join("");
    files[`xl/worksheets/sheet${index}.xml`] =
      `<worksheet><sheetData>${Array.isArray(rows) ? xmlOf(rows) : rows}</sheetData><mergeCells>${merged}</mergeCells></worksheet>`;
  }
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));
}

import { type Kind, type List, MOST_MEGABYTES } from "./list.ts";
import type { Entry } from "./meaning/entries.ts";
import { interpret, type Source } from "./meaning/interpret.ts";
import { inWords, type Localise, type Message, Refusal } from "./messages.ts";
import { withoutDialects } from "./read/dialects.ts";
import { withoutStruck } from "./read/marks.ts";
import { noteLists } from "./read/note.ts";
import { pageLists } from "./read/page.ts";
import { joinParts } from "./read/parts.ts";
import { textLines } from "./read/text.ts";

export type { Kind, List, Row } from "./list.ts";
export type { Entry } from "./meaning/entries.ts";
export { type Corrections, interpret, type Reading, type Source } from "./meaning/interpret.ts";
export { type Role, ROLES } from "./meaning/words.ts";
export { inWords, type Localise, type Message, type Place, Refusal } from "./messages.ts";

export interface Imported {
  name: string;
  formula: string;
  entries: Entry[];
  problems: string[];
}

/** Reads a file or pasted text in one step, with its problems, and the message of any Refusal, put into words. */
export async function readImport(input: File | string, kind: Kind, localise: Localise): Promise<Imported> {
  try {
    if (kind !== "spells" && kind !== "table") throw new Refusal("BB.import.badKind");
    const { name, formula, entries, problems } = interpret(await readSource(input), kind);
    return {
      name,
      formula,
      entries,
      problems: problems.map((problem) => inWords(problem, localise)),
    };
  } catch (error) {
    if (error instanceof Refusal) error.message = inWords(error, localise);
    throw error;
  }
}

/** Finds every table and list in a file or pasted text, for `interpret` to give a meaning. */
export async function readSource(input: File | string): Promise<Source> {
  const file = typeof input === "string" ? new File([input], "") : input;
  if (!(file instanceof Blob)) throw new Refusal("BB.import.notList");
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Refusal("BB.import.tooLarge", { most: String(MOST_MEGABYTES) });
  const [, name = "", extension = ""] = /^(.*?)(?:\.(\w{1,8}))?$/s.exec(file.name ?? "") ?? [];

  const problems: Message[] = [];
  const lists = await readBytes(await file.arrayBuffer(), name, extension.toLowerCase(), problems);
  if (!lists.length) throw new Refusal("BB.import.notList");
  return { name, lists, problems };
}

/** How pictures, older Office files and rich text begin. */
const NOT_TEXT = ["\x89PNG", "\xFF\xD8\xFF", "GIF8", "RIFF", "\xD0\xCF", "{\\rtf"];

async function readBytes(bytes: ArrayBuffer, name: string, extension: string, problems: Message[]): Promise<List[]> {
  const signature = String.fromCharCode(...new Uint8Array(bytes.slice(0, 8)));
  if (signature.startsWith("PK\x03\x04")) return joinParts(await (await import("./read/xlsx.ts")).readXlsx(bytes));
  if (signature.startsWith("%PDF")) throw new Refusal("BB.import.pdf");
  if (NOT_TEXT.some((start) => signature.startsWith(start))) throw new Refusal("BB.import.notList");
  const text = unfenced(decode(bytes).replace(/\r\n?/g, "\n").replaceAll("\u00A0", " "));
  if (!text.trim()) throw new Refusal("BB.import.empty");
  return readText(text, name, extension, problems);
}

function decode(bytes: ArrayBuffer): string {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    if (!text.includes("\0")) return text;
  } catch {
    // Refused below, as is text with zero bytes in it.
  }
  throw new Refusal("BB.import.notUtf8");
}

/** A list copied from a chat may come inside a code fence. Its lines stay, so that places count right. */
const unfenced = (text: string) => (text.startsWith("```") ? text.replace(/^```\w*$/gm, "") : text);

const JSON_START = /^(?:\{\s*["}]|\[\s*[[{"\]])/;
const HTML_START =
  /^<(?:!doctype|!--|\?xml|html|head|body|meta|table|tbody|tr|div|section|article|main|h[1-6]|[oud]l|li|p)\b/i;
const MARKDOWN_TABLE = /^[ >]{0,8}(?:\|.*\| *$|:?-{3,}:? ?\|)/m;
const MARKDOWN = /\*\*[^*\n]{1,80}\*\*|\]\([^()\s]{1,300}\)|^#{1,2} \S|^<table\b|^\| ?:?-+:? ?\|/m;

/** The text's own look decides its format, as a paste has no name and names are often wrong. */
async function readText(given: string, name: string, extension: string, problems: Message[]): Promise<List[]> {
  const isSheet = ["csv", "tsv", "tab"].includes(extension);
  const isMarkdown = ["md", "markdown"].includes(extension);
  const text = isSheet || JSON_START.test(given) ? given : withoutDialects(given);
  const start = text.trimStart().slice(0, 50_000);

  if (JSON_START.test(start) || extension === "json") return (await import("./read/json.ts")).readJson(text);
  if (extension.startsWith("htm") || (HTML_START.test(start) && !isMarkdown && !isSheet)) {
    return pageLists((await import("./read/html.ts")).htmlLines(text, { problems }), name);
  }
  if (isSheet || (!isMarkdown && !MARKDOWN_TABLE.test(start))) {
    const lists = (await import("./read/delimited.ts")).readDelimited(text, isSheet);
    if (lists) return joinParts(lists);
  }
  const markup =
    isMarkdown || (!isSheet && MARKDOWN.test(start)) ? (await import("./read/markdown.ts")).markdown : undefined;
  const lines = textLines(markup ? withoutStruck(text, problems) : text, markup);
  const lists = pageLists(lines, name);
  return [...lists, ...noteLists(text, lines, name, lists.length > 0)];
}

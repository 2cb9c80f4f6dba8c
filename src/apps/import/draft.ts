import { t } from "../../foundry/text.ts";
import { guessKind } from "../../import/meaning/interpret.ts";
import {
  type Corrections,
  type Entry,
  interpret,
  inWords,
  type Kind,
  type Reading,
  readSource,
  Refusal,
  type Source,
} from "../../import/read.ts";
import { withEssence } from "../../import/scaling.ts";

/** What the GM gave: a file, or text and perhaps the same text with its formatting. */
export type Given = { file: File } | { text: string; html?: string };

/** How many entries or problems are drawn at a time. */
export const PAGE = 40;

/** Lets the page draw and take input between two long pieces of work. */
const breathe = () => new Promise((resolve) => setTimeout(resolve));

/** An import as it stands in the window, before anything is written. */
export class Draft {
  given?: Given;
  source?: Source;
  reading?: Reading;
  /** Why there is no reading. */
  refusal = "";
  kind: Kind = "spells";
  corrections: Corrections = {};
  /** Read a paste's formatted copy, if it has one. */
  formatted = true;
  essence = false;
  pages = { entries: 0, problems: 0 };
  /** What the GM has typed over the names that were offered. */
  names: { pack?: string; table?: string } = {};

  private isKindChosen = false;
  private turn = 0;

  /** Reads something new. Gives false if something newer came in meanwhile. */
  async take(given: Given): Promise<boolean> {
    const turn = ++this.turn;
    const isBlank = "text" in given && !given.text.trim();
    const found = isBlank ? undefined : await this.sourceOf(given);
    await breathe();
    if (turn !== this.turn) return false;
    this.given = isBlank ? undefined : given;
    this.source = found instanceof Refusal ? undefined : found;
    if (this.source && !this.isKindChosen) this.kind = guessKind(this.source);
    this.correct({});
    if (found instanceof Refusal) this.refusal = inWords(found, t);
    return true;
  }

  /** Forgets what was said of the last source, as another takes its place. */
  reset(): void {
    [this.names, this.formatted, this.isKindChosen] = [{}, true, this.isKindChosen && !this.source];
  }

  choose(kind: Kind): void {
    [this.kind, this.isKindChosen, this.names] = [kind, true, {}];
    if (this.source) this.correct({});
  }

  /** Turns to another of the source's lists, which has its own name, columns and die. */
  pick(table: number): void {
    delete this.names.table;
    this.correct({ table });
  }

  correct(corrections: Corrections): void {
    [this.corrections, this.reading, this.refusal] = [corrections, undefined, ""];
    this.pages = { entries: 0, problems: 0 };
    try {
      if (this.source) this.reading = interpret(this.source, this.kind, corrections);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refusal = inWords(error, t);
    }
  }

  /** The page after the last is the first. */
  turnPage(list: keyof Draft["pages"], by: number): void {
    const count = Math.ceil((this.reading?.[list].length || 1) / PAGE);
    this.pages[list] = (this.pages[list] + by + count) % count;
  }

  /** Entries as they would be written. */
  final = (entry: Entry): Entry => (this.essence && this.kind === "spells" ? withEssence(entry) : entry);

  get packName(): string {
    const offered = this.kind === "table" ? t("BB.import.default.tables") : this.reading?.name;
    return this.names.pack ?? (offered || t("BB.import.default.spells"));
  }

  get tableName(): string {
    return this.names.table ?? (this.reading?.name || t("BB.import.default.table"));
  }

  private async sourceOf(given: Given): Promise<Source | Refusal> {
    const read = (input: File | string) =>
      readSource(input).catch((error: unknown) => {
        if (error instanceof Refusal) return error;
        throw error;
      });
    if ("file" in given) return read(given.file);
    const page = given.html && this.formatted ? await read(new File([given.html], ".html")) : undefined;
    return page && !(page instanceof Refusal) ? page : read(given.text);
  }
}

/** What a paste or a drop holds. Spreadsheets add a picture of the copied cells, and editors add HTML that is only colour. */
export function givenBy(data: DataTransfer): Given {
  const [[file], text, html] = [data.files, data.getData("text/plain"), data.getData("text/html")];
  const isFileName = !html && !text.includes("\n");
  if (file && isFileName) return { file };
  return /<(?:table|li|h[1-6]|dt|b|strong)[\s>]/i.test(html) ? { text, html } : { text };
}

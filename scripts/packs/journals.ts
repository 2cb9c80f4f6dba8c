import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { Marked, marked, type Token } from "marked";
import { stableId } from "../../src/rules/ids.ts";
import { Refusal } from "../lib/command.ts";
import { stems } from "../lib/files.ts";
import { escapeHtml, type PackDocument, slug, uuidOf } from "./documents.ts";

interface Page {
  id: string;
  name: string;
  tokens: Token[];
}

interface Journal {
  id: string;
  file: string;
  name: string;
  pages: Page[];
}

const ABSOLUTE = /^[a-z]+:/i;
const HTML_FORMAT = 1;

const headingOf = (token: Token | undefined, depth?: number): string | undefined =>
  token?.type === "heading" && (depth ?? token.depth) === token.depth ? String(token.text) : undefined;

/** The `#` heading names the journal, and each `##` starts a page. What stands before the first is a page too. */
function readJournal(root: string, file: string): Journal {
  const [title, ...tokens] = marked
    .lexer(readFileSync(join(root, file), "utf8"))
    .filter(({ type }) => type !== "space");
  const name = headingOf(title, 1);
  if (!name) throw new Refusal(`${file}: must start with a # heading, which names its journal`);
  const key = `rules/${posix.basename(file, ".md")}`;
  const pages: Page[] = [];
  for (const token of tokens) {
    const heading = headingOf(token, 2);
    if (heading || pages.length === 0) {
      const id = stableId(`${key}/${slug(heading ?? "")}`);
      if (pages.some((page) => page.id === id)) throw new Refusal(`${file}: two sections are named "${heading}"`);
      pages.push({ id, name: heading ?? name, tokens: [] });
    }
    if (!heading) pages.at(-1)?.tokens.push(token);
  }
  return { id: stableId(key), file, name, pages };
}

/** The journal or page that a relative link leads to, if it leads to one. */
function linkedUuid(href: string, from: Journal, journals: Journal[]): string | undefined {
  const [path, anchor] = href.split("#");
  const file = path ? posix.join(posix.dirname(from.file), path) : from.file;
  const journal = journals.find((other) => other.file === file);
  if (!journal) return undefined;
  const uuid = uuidOf("rules", "JournalEntry", journal.id);
  if (!anchor) return uuid;
  const page = journal.pages.find(({ name, tokens }) =>
    [name, ...tokens.map((token) => headingOf(token))].some((heading) => heading && slug(heading) === slug(anchor)),
  );
  if (!page) throw new Refusal(`${from.file}: the link to ${href} finds no such heading`);
  return `${uuid}.JournalEntryPage.${page.id}`;
}

/** Inside Foundry a relative address leads nowhere, so it becomes a document link, or else just its words. */
const markdownFor = (journal: Journal, journals: Journal[]) =>
  new Marked({
    renderer: {
      heading({ depth, tokens }) {
        return `<h${depth - 1}>${this.parser.parseInline(tokens)}</h${depth - 1}>`;
      },
      link({ href, tokens }) {
        if (ABSOLUTE.test(href)) return false;
        const uuid = linkedUuid(href, journal, journals);
        if (!uuid) return this.parser.parseInline(tokens);
        return `@UUID[${uuid}]{${escapeHtml(this.parser.parseInline(tokens, this.parser.textRenderer))}}`;
      },
      image: ({ href, text }) => (ABSOLUTE.test(href) ? false : escapeHtml(text)),
    },
  });

/** One journal from docs/rules.md, and one from each page in docs/rules. */
export function readJournals(root: string): PackDocument[] {
  const files = ["rules", ...stems(join(root, "docs/rules"), ".md").map((name) => `rules/${name}`)];
  const journals = files.map((name) => readJournal(root, `docs/${name}.md`));
  return journals.map((journal) => ({
    _id: journal.id,
    name: journal.name,
    pages: journal.pages.map(({ id, name, tokens }, sort) => ({
      _id: id,
      name,
      type: "text",
      sort,
      title: { show: true, level: 1 },
      text: { format: HTML_FORMAT, content: markdownFor(journal, journals).parser(tokens) },
    })),
  }));
}

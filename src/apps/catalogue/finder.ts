import { catalogue, type Listing } from "../../data/catalogue.ts";
import type { ItemType } from "../../foundry/documents.ts";
import { t } from "../../foundry/text.ts";
import { fold, search, type Searchable } from "../../rules/search.ts";
import { factsOf, plainText } from "../item/facts.ts";

/** Rows drawn at a time. A keystroke draws only a screenful, so that it takes less than a frame. */
const PAGE = 100;
const SCREENFUL = 16;

interface Entry extends Searchable {
  listing: Listing;
}

const prepared = new WeakMap<Listing, Entry>();

function entryOf(listing: Listing): Entry {
  const known = prepared.get(listing);
  if (known) return known;
  const { name, type, system } = listing;
  const facts = type === "spell" ? [system.range, system.duration] : factsOf(listing);
  const entry = { listing, name: fold(name), text: fold([name, ...facts, plainText(system.description)].join(" ")) };
  prepared.set(listing, entry);
  return entry;
}

/** One window's view of the catalogue: what its user has typed and ticked, and what matches. */
export class Finder {
  query = "";
  type = "";
  source = "";
  withinMeans = false;
  private shown = PAGE;
  private entries: Promise<Entry[]> | undefined;

  constructor(private readonly types: readonly ItemType[]) {}

  /** Has the catalogue read again. False if that was already due. */
  forget(): boolean {
    const had = !!this.entries;
    this.entries = undefined;
    return had;
  }

  narrow(change: Partial<Pick<Finder, "query" | "type" | "source" | "withinMeans">>): void {
    Object.assign(this, change);
    this.shown = "query" in change ? SCREENFUL : PAGE;
  }

  showMore(): void {
    this.shown += PAGE;
  }

  private read(): Promise<Entry[]> {
    return (this.entries ??= catalogue(this.types).then((listings) => listings.map(entryOf)));
  }

  async all(): Promise<Listing[]> {
    return (await this.read()).map(({ listing }) => listing);
  }

  async matches(canHave: (listing: Listing) => boolean = () => true): Promise<Listing[]> {
    const entries = await this.read();
    if (this.source && !entries.some(({ listing }) => listing.source.id === this.source)) this.source = "";
    const { type, source, withinMeans } = this;
    const passes = (listing: Listing) =>
      (!type || listing.type === type) &&
      (!source || listing.source.id === source) &&
      (!withinMeans || canHave(listing));
    return search(entries, this.query)
      .map(({ listing }) => listing)
      .filter(passes);
  }

  /** What the `outfit/list` template needs, apart from the rows' own looks. */
  async view(canHave: (listing: Listing) => boolean) {
    const [entries, matches] = await Promise.all([this.read(), this.matches(canHave)]);
    const sources: Record<string, string> = {};
    for (const { listing } of entries) sources[listing.source.id] ??= listing.source.label;
    const kinds = ["", ...this.types].map((id) => ({
      id,
      label: t(`BB.catalogue.kind.${id || "all"}`),
      on: id === this.type,
    }));
    return {
      page: matches.slice(0, this.shown),
      found: matches.length,
      more: Math.max(0, matches.length - this.shown),
      query: this.query,
      kinds: this.types.length > 1 && kinds,
      sources: Object.keys(sources).length > 1 && { "": t("BB.catalogue.anySource"), ...sources },
      source: this.source,
      withinMeans: this.withinMeans,
    };
  }
}

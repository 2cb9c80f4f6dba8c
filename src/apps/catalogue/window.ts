import { catalogueWatchers, type Listing } from "../../data/catalogue.ts";
import { listedItem } from "../../data/holdings.ts";
import type { AnyActor } from "../../foundry/documents.ts";
import { templatePath } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import { BareBonesWindow } from "../window.ts";
import type { Finder } from "./finder.ts";

type App = foundry.applications.api.ApplicationV2;

export const outfitPart = (name: string) => ({ template: templatePath(`outfit/${name}`), scrollable: [".bb-scroll"] });
export const CATALOGUE_PARTS = { search: outfitPart("search"), list: outfitPart("list") };

/** How near the end of the list, in pixels, scrolling draws more of it. */
const NEAR_END = 300;

/** A window around the searchable catalogue, for one actor. The creator, the shop and the spell browser are these. */
export abstract class CatalogueWindow<A extends AnyActor | null> extends BareBonesWindow {
  static override DEFAULT_OPTIONS: typeof BareBonesWindow.DEFAULT_OPTIONS = { classes: ["bb-outfit"] };

  protected abstract readonly finder: Finder;
  private found = 0;
  private growing = false;

  constructor(
    kind: string,
    protected readonly actor: A,
  ) {
    super({ id: `bb-${kind}-${actor?.uuid.replaceAll(".", "-") ?? "new"}` });
  }

  override get title(): string {
    const title = super.title;
    return this.actor ? t("BB.catalogue.title", { title, name: this.actor.name }) : title;
  }

  /** The row of one listing, whether it is within the actor's means, and whatever else the templates need. */
  protected abstract view(): { rowOf(listing: Listing): object; canHave?(listing: Listing): boolean };

  /** A click on a row's own button. */
  protected abstract take(uuid: string): Promise<unknown>;

  protected override async context(): Promise<object> {
    const { rowOf, canHave, ...own } = this.view();
    const { page, ...list } = await this.finder.view(canHave ?? (() => true));
    this.found = list.found;
    return { ...own, ...list, rows: page.map(rowOf), priced: !!canHave };
  }

  protected async narrow(change: Parameters<Finder["narrow"]>[0]): Promise<void> {
    this.finder.narrow(change);
    await this.render({ parts: ["list"] });
    this.element?.querySelector(".bb-found .bb-scroll")?.scrollTo({ top: 0 });
  }

  private async showMore(): Promise<void> {
    if (this.growing) return;
    this.growing = true;
    this.finder.showMore();
    await this.render({ parts: ["list"] }).finally(() => (this.growing = false));
  }

  protected override async run({ command, uuid = "", kind = "" }: DOMStringMap): Promise<unknown> {
    if (command === "kind") return this.narrow({ type: kind });
    if (command === "means") return this.narrow({ withinMeans: !this.finder.withinMeans });
    if (command === "more") return this.showMore();
    if (command === "open") return ((await listedItem(uuid)).sheet as App).render({ force: true });
    return this.take(uuid);
  }

  protected typed({ name, value }: HTMLInputElement): void {
    if (name === "query" || name === "source") void this.narrow({ [name]: value });
  }

  private readonly reread = () => {
    if (this.finder.forget()) void this.render({ parts: ["list"] });
  };

  protected override _configureRenderOptions(options: Parameters<App["_configureRenderOptions"]>[0]): void {
    super._configureRenderOptions(options);
    const drawing = options as { parts?: string[]; force?: boolean };
    if (drawing.force) this.finder.forget();
    // Redrawing a box that is being typed in would lose its caret.
    const typing = this.element?.querySelector("input:focus")?.closest<HTMLElement>("[data-application-part]");
    // The search box is drawn only once, because a screen reader announces the count only while its element lasts.
    const kept = options.isFirstRender ? [] : ["search", typing?.dataset.applicationPart];
    drawing.parts = drawing.parts?.filter((id) => !kept.includes(id)) ?? [];
  }

  protected override async _onFirstRender(...args: Parameters<App["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    // Foundry redraws a document's apps when it changes, and closes them when it is deleted.
    if (this.actor) this.actor.apps[this.id] = this;
    catalogueWatchers.add(this.reread);
    this.element.addEventListener("input", ({ target }) => this.typed(target as HTMLInputElement));
    const scrolled = ({ target }: Event) => {
      const list = target as HTMLElement;
      const nearEnd = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_END;
      if (nearEnd && list.querySelector("[data-command=more]")) void this.showMore();
    };
    this.element.addEventListener("scroll", scrolled, { capture: true });
    this.element.querySelector<HTMLElement>(".window-content input")?.focus();
  }

  protected override async _onRender(...args: Parameters<App["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    const count = this.element.querySelector(".bb-search [role=status]");
    const text = t("BB.catalogue.found", { found: this.found });
    if (count && count.textContent !== text) count.textContent = text;
  }

  protected override _onClose(...args: Parameters<App["_onClose"]>): void {
    super._onClose(...args);
    if (this.actor) delete this.actor.apps[this.id];
    catalogueWatchers.delete(this.reread);
  }
}

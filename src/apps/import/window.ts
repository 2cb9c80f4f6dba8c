import "../../../styles/import.css";
import { useTable } from "../../dice/tables.ts";
import { handle, Refusal } from "../../foundry/refusal.ts";
import { setting } from "../../foundry/settings.ts";
import { icon, templatePath } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import type { Kind, Role } from "../../import/read.ts";
import type { Written } from "../../import/write.ts";
import { worldPacks } from "../../import/write/packs.ts";
import { BareBonesWindow } from "../window.ts";
import { commit } from "./commit.ts";
import { download, exportChoices } from "./download.ts";
import { Draft, type Given, givenBy } from "./draft.ts";
import { optionsView, previewView, writtenView } from "./view.ts";

/** A text box lays out all of its text at once, so a longer paste is read without being shown in it. */
const MOST_SHOWN = 20_000;
const TYPING_PAUSE = 200;

const part = (name: string) => ({ template: templatePath(`import/${name}`) });

export class ImportWindow extends BareBonesWindow {
  static override DEFAULT_OPTIONS = {
    id: "bb-import",
    classes: ["bb-import"],
    window: { title: "BB.import.title" },
    position: { width: 940, height: 720 },
  };

  static override PARTS = {
    source: part("source"),
    options: { ...part("options"), scrollable: [""] },
    export: part("export"),
    preview: { ...part("preview"), templates: [templatePath("import/pager")] },
    footer: part("footer"),
  };

  private readonly draft = new Draft();
  private written: Written | null = null;
  private failure = "";
  private isWriting = false;
  private typing = 0;

  private find = <E extends HTMLElement>(selector: string) => this.element?.querySelector<E>(selector);

  protected override context() {
    const { draft, written, failure, isWriting } = this;
    const { kind, refusal, reading, packName, tableName } = draft;
    return {
      kind,
      refusal,
      failure,
      isWriting,
      packName,
      tableName,
      isReady: !!reading,
      picture: icon("type-table"),
      packs: worldPacks(kind).map((pack) => pack.title),
      options: optionsView(draft),
      preview: previewView(draft),
      written: written && writtenView(written, kind),
      exports: exportChoices(),
    };
  }

  protected override async _onFirstRender(...args: Parameters<BareBonesWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    const { element } = this;
    element.addEventListener("input", ({ target }) => handle(() => this.onInput(target as HTMLInputElement)));
    element.addEventListener("paste", (event) => this.onPaste(event));
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => this.receive(event, event.dataTransfer));
    this.find("textarea")?.focus();
    // Most pastes need these readers, and fetching them now spares the wait.
    void Promise.allSettled([import("../../import/read/delimited.ts"), import("../../import/read/markdown.ts")]);
  }

  protected override async run({ command, value = "", list }: DOMStringMap): Promise<unknown> {
    if (command === "export")
      return download(this.find<HTMLSelectElement>("[name=export]")?.value ?? "", value as "csv");
    if (this.isWriting) return undefined;
    if (command === "browse") return this.find("[type=file]")?.click();
    if (command === "write") return this.write();
    if (list === "entries" || list === "problems") this.draft.turnPage(list, command === "next" ? 1 : -1);
    if (command === "kind") this.draft.choose(value as Kind);
    if (command !== "use") return this.redraw();
    const uuid = this.written?.uuid ?? "";
    await useTable(value, setting("tables")[value] === uuid ? "" : uuid);
    return this.render({ parts: ["preview"] });
  }

  /** Draws a change to the draft, which puts the last import's outcome out of date. The text box is left as it is. */
  private redraw(parts = ["options", "preview", "footer"]): Promise<unknown> {
    const isOver = this.written || this.failure;
    [this.written, this.failure] = [null, ""];
    return this.render({ parts: isOver ? [...new Set([...parts, "footer"])] : parts });
  }

  /** A paste into the middle of a text is an edit. Any other is a new source. */
  private onPaste(event: ClipboardEvent): void {
    const { localName, value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    const isEdit = localName === "input" || (localName === "textarea" && selectionEnd - selectionStart < value.length);
    if (!isEdit) this.receive(event, event.clipboardData);
  }

  private receive(event: Event, data: DataTransfer | null): void {
    event.preventDefault();
    event.stopPropagation();
    if (!data) return;
    if (data.files.length > 1) return new Refusal("BB.import.oneFile").show();
    const given = givenBy(data);
    handle(() => this.start(given));
  }

  private async start(given: Given): Promise<void> {
    const box = this.find<HTMLTextAreaElement>("textarea");
    if (!box || this.isWriting) return;
    const isShown = "text" in given && given.text.length <= MOST_SHOWN;
    box.value = isShown ? given.text : "";
    if ("file" in given) box.placeholder = t("BB.import.source.file", { name: given.file.name });
    else box.placeholder = isShown ? t("BB.import.source.prompt") : t("BB.import.source.long");
    this.draft.reset();
    await this.read(given);
  }

  private async read(given: Given): Promise<void> {
    clearTimeout(this.typing);
    this.find(".bb-import-preview")?.setAttribute("aria-busy", "true");
    if ((await this.draft.take(given)) && !this.isWriting) await this.redraw();
  }

  private async onInput(input: HTMLInputElement): Promise<unknown> {
    const { draft } = this;
    const { corrections, reading, given } = draft;
    const [name, at] = input.name.split(":");
    const { value, checked } = input;
    const file = input.files?.[0];
    if (this.isWriting || name === "export") return undefined;
    if (name === "pack" || name === "table") return (draft.names[name] = value);
    if (name === "text") {
      clearTimeout(this.typing);
      return (this.typing = window.setTimeout(() => handle(() => this.read({ text: value })), TYPING_PAUSE));
    }
    if (name === "file" && file) {
      // Emptied, so that the same file can be chosen again once it has been mended.
      input.value = "";
      return this.start({ file });
    }
    if (name === "formatted" && given) {
      draft.formatted = checked;
      return this.read(given);
    }
    if (name === "essence") draft.essence = checked;
    if (name === "page") draft.pages[at as "entries"] = Number(value);
    if (name === "list") draft.pick(Number(value));
    if (name === "formula") draft.correct({ ...corrections, formula: value.trim() || undefined });
    if (name === "column") draft.correct({ ...corrections, columns: reading?.columns.with(Number(at), value as Role) });
    // Drawing a text field anew would move its caret.
    return name === "formula" ? this.redraw(["preview"]) : this.redraw();
  }

  private async write(): Promise<void> {
    this.isWriting = true;
    await this.redraw();
    try {
      this.written = await commit(this.draft, (part) => this.find("progress")?.setAttribute("value", `${part}`));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.failure = error.message;
      if (!this.rendered) error.show();
    } finally {
      this.isWriting = false;
      await this.render({ parts: ["options", "export", "preview", "footer"] });
      this.find(".bb-import-done, [data-command=write]")?.focus();
    }
  }
}

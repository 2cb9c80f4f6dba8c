import { loadPartials } from "../foundry/text.ts";
import { enableViewing, onClick, rememberFocus, saveControl } from "./controls.ts";

type Sheet = foundry.applications.sheets.ItemSheetV2;
type Base = new (...args: never[]) => object;

/** What a sheet shows and does. It loads with the first sheet opened, so the first click is as quick as any. */
export interface Workings<D> {
  contextOf(document: D): Promise<object>;
  /** The rich text in the part called `notes`. */
  textOf(document: D): string;
  runCommand(document: D, data: DOMStringMap, shift: boolean): Promise<unknown>;
}

/** Everything that the actor and item sheets share. The cast lets one body serve two bases that the types keep apart. */
export function bareBonesSheet<B extends Base, D>(base: B, load: () => Promise<Workings<D>>): B {
  class BareBonesSheet extends (base as unknown as typeof foundry.applications.sheets.ItemSheetV2) {
    static override DEFAULT_OPTIONS = {
      classes: ["barebones", "bb-sheet"],
      window: { resizable: true },
      form: { submitOnChange: true },
      actions: { run: BareBonesSheet.run },
    };

    private restoreFocus = () => true;
    private shownText?: string;

    private static run(this: BareBonesSheet, event: PointerEvent, button: HTMLElement): void {
      if (!this.isEditable && !("view" in button.dataset)) return;
      const job = async () => (await load()).runCommand(this.document as D, button.dataset, event.shiftKey);
      onClick(this.document.uuid, event, button, job);
    }

    protected override async _prepareContext(options: Parameters<Sheet["_prepareContext"]>[0]) {
      const [context, workings] = await Promise.all([super._prepareContext(options), load(), loadPartials()]);
      const own = await workings.contextOf(this.document as D);
      this.restoreFocus = rememberFocus(this.element);
      // Rich text is redrawn only when it changes, so that a hit taken mid-sentence does not close the editor.
      const text = `${this.document.limited} ${this.isEditable} ${workings.textOf(this.document as D)}`;
      const drawing = options as { parts?: string[] };
      if (!options.isFirstRender && text === this.shownText)
        drawing.parts = drawing.parts?.filter((id) => id !== "notes") ?? [];
      this.shownText = text;
      return { ...context, ...own };
    }

    protected override async _onRender(...args: Parameters<Sheet["_onRender"]>): Promise<void> {
      await super._onRender(...args);
      enableViewing(this.element);
      this.restoreFocus();
    }

    protected override _onChangeForm(...args: Parameters<Sheet["_onChangeForm"]>): void {
      const input = args[1].target as HTMLInputElement;
      // Foundry's own handler is what makes a secret's Reveal button work.
      if (input.matches("secret-block")) super._onChangeForm(...args);
      else if (this.isEditable) saveControl(this.document, input, () => this.render());
    }

    /** Picking a portrait submits the whole form, of which nothing else is news. */
    protected override _processFormData(...args: Parameters<Sheet["_processFormData"]>) {
      return { img: args[2].object.img };
    }
  }
  return BareBonesSheet as unknown as B;
}

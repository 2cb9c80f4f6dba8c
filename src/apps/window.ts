import { loadPartials } from "../foundry/text.ts";
import { WindowBase } from "./bases.ts";
import { onClick, rememberFocus } from "./controls.ts";

type App = foundry.applications.api.ApplicationV2;

/** The base of the system's own windows. A `data-action="run"` button calls `run` once, and keeps the focus. */
export abstract class BareBonesWindow extends WindowBase {
  static override DEFAULT_OPTIONS: typeof WindowBase.DEFAULT_OPTIONS = {
    classes: ["barebones", "bb-window"],
    window: { resizable: true },
    actions: {
      run(this: BareBonesWindow, event: PointerEvent, button: HTMLElement) {
        onClick(this.id, event, button, () => this.run(button.dataset, event));
      },
    },
  };

  private restoreFocus = () => true;

  /** Shows this window, or brings forward the one with its id that is already open. */
  show(): Promise<App> {
    return (foundry.applications.instances.get(this.id) ?? this).render({ force: true });
  }

  protected abstract context(): object | Promise<object>;

  protected run(_data: DOMStringMap, _event: PointerEvent): Promise<unknown> {
    return Promise.resolve();
  }

  protected override async _prepareContext(options: Parameters<App["_prepareContext"]>[0]) {
    const [context, own] = await Promise.all([super._prepareContext(options), this.context(), loadPartials()]);
    this.restoreFocus = rememberFocus(this.element);
    return { ...context, ...own };
  }

  protected override async _onRender(...args: Parameters<App["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    this.restoreFocus();
  }
}

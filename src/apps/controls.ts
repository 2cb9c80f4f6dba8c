import { stored } from "../foundry/documents.ts";
import { unlessRunning } from "../foundry/queue.ts";
import { handle } from "../foundry/refusal.ts";

/** Tells a button from every other in its window, across renders. */
const identify = ({ dataset }: HTMLElement) => JSON.stringify(dataset);

/** Runs a button's job once, however impatiently it is clicked. A button marked `data-repeat` counts every click. */
export function onClick(scope: string, event: UIEvent, button: HTMLElement, job: () => Promise<unknown>): void {
  if ("repeat" in button.dataset) handle(job);
  else if (event.detail < 2) handle(() => unlessRunning(scope + identify(button), job));
}

/** Notes which button has the focus, and gives a function that returns the focus to its successor after a render. */
export function rememberFocus(root: HTMLElement | null): () => boolean {
  const focused = root?.querySelector<HTMLElement>("button:focus");
  return () => {
    const buttons = focused && !focused.isConnected ? [...(root?.querySelectorAll("button") ?? [])] : [];
    const successor = focused && buttons.find((button) => identify(button) === identify(focused));
    successor?.focus({ preventScroll: true });
    return !focused || focused.isConnected || !!successor;
  };
}

export function valueOf(input: HTMLInputElement): unknown {
  if (input.type === "checkbox") return input.checked;
  if (input.type !== "number") return input.value;
  return input.value === "" ? null : Math.min(input.valueAsNumber, input.max ? Number(input.max) : Infinity);
}

/** Saves only the control that changed. Submitting the whole form would write stale values over a card's changes. */
export function saveControl(document: object, input: HTMLInputElement, redraw: () => unknown): void {
  const { name, form } = input;
  const ticked = [...(form?.querySelectorAll<HTMLInputElement>(`[data-list][name="${name}"]:checked`) ?? [])];
  const value = "list" in input.dataset ? ticked.map((box) => box.value) : valueOf(input);
  const blanked = (value === null || (name === "name" && !input.value.trim())) && !input.placeholder;
  if (!name || blanked) void redraw();
  // An update that changes nothing draws nothing, which would leave a clamped number showing as typed.
  else handle(async () => (await stored(document).update({ [name]: value })) ?? redraw());
}

/** Foundry disables every button on a sheet that the user cannot edit, though some only look. */
export function enableViewing(root: HTMLElement): void {
  for (const button of root.querySelectorAll<HTMLButtonElement>("[data-view]")) button.disabled = false;
}

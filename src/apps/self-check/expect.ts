import { ROOT } from "../../foundry/system.ts";
import { t, type Words } from "../../foundry/text.ts";
import type { Stage } from "./stage.ts";

export interface Check {
  name: string;
  /** Throws if the check fails. */
  run(stage: Stage): Promise<unknown>;
}

export const check = (key: string, run: Check["run"], words?: Words): Check => ({
  name: t(`BB.selfCheck.check.${key}`, words),
  run,
});

export const failure = (key: string, words?: Words) => new Error(t(`BB.selfCheck.fault.${key}`, words));

/** `what` is a name from the code, such as a field's path, which is what the reader of a bug report needs. */
export function same(what: string, actual: unknown, expected: unknown): void {
  const [got, wanted] = [JSON.stringify(actual ?? null), JSON.stringify(expected)];
  if (got !== wanted) throw failure("differs", { what, got, wanted });
}

export function present<T>(what: string, value: T | null | undefined): T {
  if (value === null || value === undefined) throw failure("missing", { what });
  return value;
}

const MOST_NAMED = 5;

export function noneMissing(missing: string[]): void {
  const more = missing.length > MOST_NAMED ? ` (+${missing.length - MOST_NAMED})` : "";
  if (missing.length) throw failure("missing", { what: missing.slice(0, MOST_NAMED).join(", ") + more });
}

const [WAIT_MS, STEP_MS] = [5000, 20];

/** As `same`, for the result of a click, which gives no promise to wait on. */
export async function becomes(what: string, read: () => unknown, expected: unknown): Promise<void> {
  const deadline = performance.now() + WAIT_MS;
  while (JSON.stringify(read()) !== JSON.stringify(expected) && performance.now() < deadline)
    await new Promise((resolve) => setTimeout(resolve, STEP_MS));
  same(what, read(), expected);
}

export const within = <E extends HTMLElement>(root: Element, selector: string): E =>
  present(selector, root.querySelector<E>(selector));

const loads = (src: string) =>
  new Promise<boolean>((resolve) => {
    Object.assign(new Image(), { onload: () => resolve(true), onerror: () => resolve(false), src });
  });

/** Only the system's own pictures count, so a GM's broken portrait is no fault of the system's. */
export async function imagesLoad(paths: (string | null | undefined)[]): Promise<void> {
  const own = [...new Set(paths)].filter((path): path is string => !!path?.startsWith(ROOT));
  const loaded = await Promise.all(own.map(loads));
  noneMissing(own.filter((_, index) => !loaded[index]));
}

/** Something was drawn, with no language key showing in place of its text and no picture missing. */
export async function wellDrawn(root: Element): Promise<void> {
  present("text", root.textContent.trim() || null);
  noneMissing(root.innerHTML.match(/\b(?:BB|TYPES)(?:\.[\w-]+){2,}/g) ?? []);
  await imagesLoad([...root.querySelectorAll("img")].map((image) => image.getAttribute("src")));
}

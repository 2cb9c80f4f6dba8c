import { t, type Words } from "./text.ts";

/** The rules or the table say no. The user is told why, and nothing has changed. */
export class Refusal extends Error {
  constructor(
    readonly key: string,
    readonly words: Words = {},
  ) {
    super(t(key, words));
  }

  /** Foundry escapes the words that it puts into a notification. */
  show(): void {
    ui.notifications?.warn(this.key, { format: this.words as Record<string, string> });
  }
}

/** Runs something that a user asked for. A refusal becomes a notice and null; any other error is a fault. */
export async function attempt<T>(work: () => Promise<T>): Promise<T | null> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    error.show();
    return null;
  }
}

export function reportFault(error: unknown): void {
  ui.notifications?.error("BB.error.failed", { format: { reason: error instanceof Error ? error.message : "" } });
  console.error(error);
}

/** As `attempt`, for event handlers, where nobody else would hear of a fault. */
export function handle(work: () => Promise<unknown>): void {
  attempt(work).catch(reportFault);
}

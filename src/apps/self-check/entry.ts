import { flagOf } from "../../foundry/documents.ts";
import { attempt, handle } from "../../foundry/refusal.ts";
import { registerMenu } from "../menu.ts";

/** The flag on everything that a self-check makes. It holds the id of the GM who ran it. */
export const MARK = "selfCheck";

export const isMarked = (document: object): boolean => flagOf(document, MARK) === game.userId;

export function registerSelfCheck(): void {
  registerMenu("selfCheck", "stethoscope", async () => (await import("./window.ts")).openSelfCheck());
  Hooks.once("ready", () => {
    // The page was closed in the middle of a check.
    if (game.actors.some(isMarked)) handle(async () => (await import("./stage.ts")).sweep());
  });
}

export const selfCheck = () => attempt(async () => (await import("./run.ts")).runChecks());

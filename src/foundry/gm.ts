import { flagOf, flagPath, stored } from "./documents.ts";
import { queue } from "./queue.ts";
import { reportFault } from "./refusal.ts";

/** `apply` is the GM's click on Apply, and `revise` the GM's click on any other button. */
export type Approval = "none" | "revise" | "apply";

declare global {
  namespace CONFIG {
    interface Queries {
      "barebones-rpg.settle": (request: { card: string }) => Promise<boolean>;
    }
  }
}

const PATIENCE_MS = 10_000;

/** A request cannot say who sent it, so a second GM leaves an approval on their own User, which no player can write. */
function approvalOf(card: string): Approval {
  const notes = game.users.filter(({ isGM }) => isGM).map((gm) => flagOf<[string, Approval]>(gm, "approves"));
  return notes.find((note) => note?.[0] === card)?.[1] ?? "none";
}

/** The only request that a client makes of the GM. It holds a card's id and nothing else, so it needs no trust. */
export function answerSettleRequests(settle: (card: string, approval: Approval) => Promise<boolean>): void {
  CONFIG.queries["barebones-rpg.settle"] = async ({ card }) => {
    if (!game.ready) return false;
    // A write that fails is the GM's to hear of, and shows on the card.
    return settle(card, approvalOf(card)).catch((error: unknown) => (reportFault(error), true));
  };
}

const inTurn = queue();

/** Whether this GM's client took the card. */
export function askToSettle(gm: User.Implementation, card: string, approval: Approval): Promise<boolean> {
  const ask = () => gm.query("barebones-rpg.settle", { card }, { timeout: PATIENCE_MS }).catch(() => false);
  const note = (words: string[]) => stored(game.user).update({ [flagPath("approves")]: words });
  if (approval === "none") return ask();
  return inTurn("", async () => {
    await note([card, approval]);
    return ask().finally(() => note([]));
  });
}

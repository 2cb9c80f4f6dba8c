declare global {
  namespace CONFIG {
    interface Queries {
      "barebones-rpg.settle": (request: { card: string }) => Promise<void>;
    }
  }
}

const PATIENCE_MS = 10_000;

/** The only request that a client makes of the GM. It holds a card's id and nothing else, so it needs no trust. */
export function answerSettleRequests(settle: (card: string) => Promise<void>): void {
  CONFIG.queries["barebones-rpg.settle"] = ({ card }) => settle(card);
}

/** Whether the active GM's client took the card. */
export async function askGmToSettle(card: string): Promise<boolean> {
  const gm = game.users.activeGM;
  if (!gm) return false;
  return gm.query("barebones-rpg.settle", { card }, { timeout: PATIENCE_MS }).then(
    () => true,
    () => false,
  );
}

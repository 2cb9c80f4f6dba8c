import { HP, type Change } from "./ledger.ts";
import type { Json } from "./terms.ts";

/**
 * What a player's card may do to a document that the player does not own: `open` changes are what attacks, healing,
 * gifts and initiative do; `gm` changes wait for the GM's click; the rest are never made.
 */
export function reachOf(change: Change): "open" | "gm" | "never" {
  if ("by" in change) {
    if (!Number.isInteger(change.by)) return "never";
    if (change.field === "system.quantity") return change.by > 0 ? "open" : "never";
    return change.field === HP || (change.field === "system.armor.die" && change.by === -2) ? "open" : "never";
  }
  if ("to" in change) return change.field === "initiative" && Number.isFinite(change.to) ? "open" : "never";
  if ("entry" in change || !change.present) return "never";
  if ("status" in change || change.embed !== "Item") return "gm";
  // A gift arrives unequipped, so that its effects are the receiver's choice.
  return (change.data.system as { equipped?: Json } | undefined)?.equipped === false ? "open" : "never";
}

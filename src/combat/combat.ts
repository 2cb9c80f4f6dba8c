import { flagOf, flagPath, stored } from "../foundry/documents.ts";
import { attempt, handle } from "../foundry/refusal.ts";
import { placedIn, restartTurns } from "../foundry/turns.ts";
import { turnOrder } from "../rules/initiative.ts";
import { sidesWithPlayers } from "./side.ts";

const actions = () => import("../actions/initiative.ts");

const placeOf = (combatant: Combatant.Implementation) => ({
  initiative: combatant.initiative,
  player: sidesWithPlayers(combatant),
  name: combatant.name ?? "",
  id: combatant.id ?? "",
});

export class BareBonesCombat extends Combat {
  override async rollInitiative(ids: string | string[]): Promise<this> {
    await attempt(async () => (await actions()).rollInitiative(this, [ids].flat()));
    return this;
  }

  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return turnOrder(placeOf(a), placeOf(b));
  }

  /** Runs on the active GM's client alone. */
  protected override async _onStartRound(...args: Parameters<Combat["_onStartRound"]>): Promise<void> {
    await super._onStartRound(...args);
    // Stepping back and forward again must not deal again, or cost the dying a second round.
    if (this.round <= (flagOf<number>(this, "round") ?? 0)) return;
    await stored(this).update({ [flagPath("round")]: this.round });
    await attempt(async () => (await actions()).startRound(this));
    await restartTurns(this);
  }

  protected override _onCreateDescendantDocuments(...args: Combat.OnCreateDescendantDocumentsArgs): void {
    super._onCreateDescendantDocuments(...args);
    const underWay = this.round > 0 || placedIn(this).length > 0;
    if (game.user.isActiveGM && underWay) handle(async () => (await actions()).placeLatecomers(this));
  }
}

import { flagOf, flagPath, stored } from "../foundry/documents.ts";
import { attempt, handle } from "../foundry/refusal.ts";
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
    await this.restartTurns();
  }

  get firstTurn(): number {
    return Math.max(0, this.settings.skipDefeated ? this.turns.findIndex(({ isDefeated }) => !isDefeated) : 0);
  }

  private async restartTurns(): Promise<void> {
    if (this.started && this.turn !== this.firstTurn) await this.update({ turn: this.firstTurn });
  }

  /** Foundry keeps the same combatant active when places change, but a round that nobody has begun starts at the top. */
  override async updateEmbeddedDocuments<Name extends Combat.Embedded.Name>(
    ...args: Parameters<typeof Combat.prototype.updateEmbeddedDocuments<Name>>
  ) {
    const placed = this.combatants.filter(({ initiative }) => initiative !== null);
    const places = () => placed.map(({ initiative }) => initiative).join();
    const [before, atTop] = [places(), this.turn === this.firstTurn];
    const updated = await super.updateEmbeddedDocuments(...args);
    if (game.user.isGM && atTop && places() !== before) await this.restartTurns();
    return updated;
  }

  protected override _onCreateDescendantDocuments(...args: Combat.OnCreateDescendantDocumentsArgs): void {
    super._onCreateDescendantDocuments(...args);
    const underWay = this.started || this.combatants.some(({ initiative }) => initiative !== null);
    if (game.user.isActiveGM && underWay) handle(async () => (await actions()).placeLatecomers(this));
  }
}

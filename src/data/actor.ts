import type { AnyActor } from "../foundry/documents.ts";
import { queue } from "../foundry/queue.ts";
import { handle } from "../foundry/refusal.ts";
import { setting } from "../foundry/settings.ts";
import { icon } from "../foundry/system.ts";
import { maxHp, timerAfter } from "../rules/character.ts";
import { DYING, HP } from "../rules/ledger.ts";
import { pointsIn } from "./actors.ts";

const { getProperty, setProperty } = foundry.utils;
const inTurn = queue();

/** Brings the statuses that follow from HP and load into line with them. */
export function syncStatuses(actor: AnyActor, hpMoved: boolean): Promise<void> {
  return inTurn(actor.uuid, async () => {
    const down = actor.system.hp.value === 0;
    const due: Record<string, boolean> = {};
    if (actor.type === "character") {
      Object.assign(due, { dying: down && !actor.statuses.has("dead"), encumbered: actor.system.encumbered });
    } else if (hpMoved) due.dead = down;
    for (const [status, active] of Object.entries(due)) {
      if (actor.statuses.has(status) !== active)
        await actor.toggleStatusEffect(status, { active, overlay: status === "dead" });
    }
  });
}

export class BareBonesActor extends Actor {
  static override getDefaultArtwork(data?: Actor.CreateData) {
    const img = icon(data?.type === "npc" ? "type-npc" : "type-character");
    return { img, texture: { src: img } };
  }

  private get known(): AnyActor {
    return this as unknown as AnyActor;
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>) {
    if ((await super._preCreate(...args)) === false) return false;
    const { known } = this;
    if (known.type !== "character") return undefined;
    const defaults = {
      "prototypeToken.actorLink": true,
      "prototypeToken.disposition": CONST.TOKEN_DISPOSITIONS.FRIENDLY,
      "prototypeToken.displayBars": CONST.TOKEN_DISPLAY_MODES.HOVER,
      "prototypeToken.bar1.attribute": "hp",
      [HP]: maxHp(known.system.attributes.grit.value, setting("heroicHp")),
    };
    const unset = Object.entries(defaults).filter(([path]) => getProperty(args[0], path) === undefined);
    this.updateSource(Object.fromEntries(unset));
    return undefined;
  }

  protected override async _preUpdate(...args: Parameters<Actor["_preUpdate"]>) {
    const [changed] = args;
    const { known } = this;
    const hp = getProperty(changed, HP);
    // A card settles the timer itself; this is for HP typed into a sheet or a token's bar.
    if (known.type === "character" && hp !== undefined) {
      const timer = timerAfter(known.system.hp.value, Number(hp), pointsIn(known, "grit"));
      const given = getProperty(changed, DYING);
      if (timer !== undefined && given === undefined) setProperty(changed, DYING, timer);
    }
    const [max, { hp: old }] = [getProperty(changed, "system.hp.max"), known.system];
    // An unhurt NPC stays so, whatever maximum it is given.
    if (known.type === "npc" && max !== undefined && hp === undefined && old.value === old.max)
      setProperty(changed, HP, max);
    return super._preUpdate(...args);
  }

  /** Only the client that made a change follows it up. */
  private followUp(userId: string, hpMoved = false): void {
    if (userId === game.userId && !this.pack) handle(() => syncStatuses(this.known, hpMoved));
  }

  protected override _onCreate(...args: Parameters<Actor["_onCreate"]>): void {
    super._onCreate(...args);
    this.followUp(args[2]);
  }

  protected override _onUpdate(...args: Parameters<Actor["_onUpdate"]>): void {
    super._onUpdate(...args);
    this.followUp(args[2], getProperty(args[0], HP) !== undefined);
  }

  protected override _onCreateDescendantDocuments(...args: Actor.OnCreateDescendantDocumentsArgs): void {
    super._onCreateDescendantDocuments(...args);
    this.followUp(args[5]);
  }

  protected override _onUpdateDescendantDocuments(...args: Actor.OnUpdateDescendantDocumentsArgs): void {
    super._onUpdateDescendantDocuments(...args);
    this.followUp(args[5]);
  }

  protected override _onDeleteDescendantDocuments(...args: Actor.OnDeleteDescendantDocumentsArgs): void {
    super._onDeleteDescendantDocuments(...args);
    this.followUp(args[5]);
  }
}

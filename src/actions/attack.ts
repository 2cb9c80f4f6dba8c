import { attackPart } from "../cards/parts/attack.ts";
import { rollPool } from "../cards/parts/pool.ts";
import { targetPart } from "../cards/parts/target.ts";
import { isDying } from "../cards/parts/tick.ts";
import { actAs, post } from "../cards/post.ts";
import { add } from "../cards/query.ts";
import { pointsIn } from "../data/actors.ts";
import { modeOf, preparePool, type RollOptions } from "../dice/pool.ts";
import { targeted, type AnyActor } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import type { Source } from "../rules/boosts.ts";
import { FISTS, type Grip } from "../rules/damage.ts";
import type { Attribute } from "../rules/terms.ts";
import { holderOf, mustBeStanding } from "./able.ts";

export interface AttackOptions extends RollOptions {
  /** The user's targeted tokens, if left out. */
  targets?: AnyActor[];
  /** For a weapon with several uses. Left out, it is used close up where it can be, with the better attribute. */
  attribute?: Attribute;
  ranged?: boolean;
  offHand?: boolean;
  /** A dying character's last blow. */
  epic?: boolean;
}

function gripFor(actor: AnyActor, weapon: Item.OfType<"weapon">, { attribute, ranged }: AttackOptions): Grip {
  const fitting = weapon.system.grips.filter(
    (grip) => grip.attribute === (attribute ?? grip.attribute) && grip.ranged === (ranged ?? grip.ranged),
  );
  const [grip] = fitting.sort(
    (a, b) => Number(a.ranged) - Number(b.ranged) || pointsIn(actor, b.attribute) - pointsIn(actor, a.attribute),
  );
  if (!grip) throw new Refusal("BB.error.noSuchGrip", { name: weapon.name });
  return grip;
}

export const attack = async (weapon: Item.OfType<"weapon">, options: AttackOptions = {}) =>
  attackWith(holderOf(weapon), weapon, options);

/** A null `weapon` is bare hands. */
export function attackWith(actor: AnyActor, weapon: Item.OfType<"weapon"> | null, options: AttackOptions) {
  const targets = [...new Set(options.targets ?? targeted().filter((target) => target !== actor))];
  return actAs(actor, async (draft) => {
    if (!options.epic) mustBeStanding(actor);
    else if (!isDying(actor)) throw new Refusal("BB.error.notDying", { name: actor.name });
    if (weapon?.system.broken) throw new Refusal("BB.error.broken", { name: weapon.name });
    if (weapon?.system.quantity === 0) throw new Refusal("BB.error.noneLeft", { name: weapon.name });
    const grip = weapon ? gripFor(actor, weapon, options) : FISTS;
    const manner = options.epic ? "epic" : actor.type === "npc" ? "npc" : "rolled";
    const part = attackPart(actor, weapon, grip, manner);
    const title = part.weapon.name;
    add(draft, part);

    let mode = modeOf(options);
    draft.cup.blind = mode === "blind";
    if (manner === "rolled") {
      const sources: Source[] = [];
      if (options.offHand ?? weapon?.system.offHand) sources.push({ reason: "offHand", dice: -1 });
      if (grip.ranged && targets.some(({ statuses }) => statuses.has("cover")))
        sources.push({ reason: "cover", dice: -1 });
      const ready = await preparePool(actor, title, { attribute: grip.attribute, kind: "attack", sources }, options);
      if (!ready) return null;
      add(draft, await rollPool(draft, actor, ready));
      mode = ready.mode;
    } else if (targets.some(({ hasPlayerOwner }) => hasPlayerOwner) && !options.mode) {
      // Nothing is rolled that could be kept secret, and a player cannot dodge what they cannot see.
      mode = "public";
    }
    add(draft, ...targets.map((target) => targetPart(actor, target)));
    return post(draft, { title, mode });
  });
}

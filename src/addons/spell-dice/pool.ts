import type { Rest } from "../../cards/addon.ts";
import type { PartKind } from "../../cards/types.ts";
import { pointsIn } from "../../data/actors.ts";
import { flagOf, flagPath, type AnyActor } from "../../foundry/documents.ts";
import { t } from "../../foundry/text.ts";
import type { Change } from "../../rules/ledger.ts";
import { MOST_DICE } from "../../rules/pool.ts";
import { poolSize } from "./rules.ts";

/** Dice gone since the last night's rest. Storing these, not what is left, lets the pools follow the attributes. */
export interface Spent {
  dice: number;
  hitDice: number;
}

export interface RefillPart extends Spent {
  kind: "spell-dice/refill";
  uuid: string;
}

declare module "../../cards/types.ts" {
  interface Parts {
    "spell-dice/refill": RefillPart;
  }
}

const FLAG = "spellDice";

const spentBy = (actor: AnyActor): Spent => ({ dice: 0, hitDice: 0, ...flagOf<Partial<Spent>>(actor, FLAG) });

export const spend = (uuid: string, { dice, hitDice }: Spent): Change[] => [
  { uuid, field: flagPath(`${FLAG}.dice`), by: dice },
  { uuid, field: flagPath(`${FLAG}.hitDice`), by: hitDice },
];

function meter(size: number, spent: number) {
  const max = Math.min(size, MOST_DICE);
  return { max, left: Math.max(0, max - spent) };
}

export function poolsOf(actor: AnyActor) {
  const { dice, hitDice } = spentBy(actor);
  return { dice: meter(poolSize(pointsIn(actor, "essence")), dice), hitDice: meter(pointsIn(actor, "grit"), hitDice) };
}

export function afterRest(actor: AnyActor, rest: Rest): RefillPart[] {
  const spent = spentBy(actor);
  if (rest === "breather" || !(spent.dice || spent.hitDice)) return [];
  return [{ kind: "spell-dice/refill", uuid: actor.uuid, ...spent }];
}

export default {
  template: "cards/note",
  view: () => ({ icon: "sun", text: t("BB.spellDice.refilled") }),
  changes: ({ uuid, dice, hitDice }) => spend(uuid, { dice: -dice, hitDice: -hitDice }),
} satisfies PartKind<RefillPart>;

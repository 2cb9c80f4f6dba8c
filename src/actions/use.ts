import { rollPool } from "../cards/parts/pool.ts";
import { actAs, post } from "../cards/post.ts";
import { add } from "../cards/query.ts";
import { preparePool, type RollOptions } from "../dice/pool.ts";
import { Refusal } from "../foundry/refusal.ts";
import { t } from "../foundry/text.ts";
import type { GearUse } from "../rules/terms.ts";
import { holderOf, mustBeStanding } from "./able.ts";
import { checkTitle } from "./check.ts";
import { patchUp } from "./vitals.ts";

const CHECKS: Partial<Record<GearUse, "grit" | "essence">> = { potion: "grit", magicItem: "essence", ring: "essence" };

export const isUsable = ({ system }: Item.OfType<"gear">): boolean =>
  system.purpose === "medicalKit" || system.purpose in CHECKS;

/** Drinks a potion, works a magic item or opens a medical kit. */
export async function useGear(gear: Item.OfType<"gear">, options: RollOptions = {}) {
  const actor = holderOf(gear);
  const { purpose } = gear.system;
  const attribute = CHECKS[purpose];
  if (purpose === "medicalKit") return patchUp(actor, gear);
  if (!attribute) throw new Refusal("BB.error.notUsable", { name: gear.name });
  return actAs(actor, async (draft) => {
    mustBeStanding(actor);
    if (!gear.system.quantity) throw new Refusal("BB.error.noneLeft", { name: gear.name });
    const ready = await preparePool(actor, gear.name, { attribute, kind: "check" }, options);
    if (!ready) return null;
    const subtitle = t(purpose === "potion" ? "BB.use.drink" : "BB.use.activate", { check: checkTitle(attribute) });
    add(draft, { kind: "title", title: gear.name, img: gear.img ?? "", subtitle }, await rollPool(draft, actor, ready));
    add(draft, { kind: "gear", id: gear.id ?? "", use: purpose, description: gear.system.description });
    return post(draft, { title: gear.name, mode: ready.mode });
  });
}

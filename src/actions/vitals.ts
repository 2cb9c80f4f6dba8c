import { isDying } from "../cards/parts/tick.ts";
import { actAs, post } from "../cards/post.ts";
import { add } from "../cards/query.ts";
import { modeOf } from "../dice/pool.ts";
import { targeted, who, type AnyActor } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { t } from "../foundry/text.ts";
import { mustBeStanding } from "./able.ts";

const NUMBER_OR_DICE = /^(?:\d{1,4}|\d{0,2}d[1-9]\d{0,2})(?:[+-](?:\d{1,4}|\d{0,2}d[1-9]\d{0,2})){0,9}$/;

export interface VitalsOptions {
  heals: boolean;
  /** A whole number or plain dice, such as "2d6 + 1". */
  amount: string | number;
  /** The actor itself, if left out. */
  targets?: AnyActor[];
}

/** Heals or hurts with no attack: spells, traps and falls. Armour does not count. */
export async function changeHp(actor: AnyActor, { heals, amount: typed, targets = [actor] }: VitalsOptions) {
  const formula = `${typed}`.toLowerCase().replaceAll(" ", "");
  if (!NUMBER_OR_DICE.test(formula)) throw new Refusal("BB.error.badAmount", { typed });
  const dead = targets.find((target) => target.type === "character" && target.statuses.has("dead"));
  if (heals && dead) throw new Refusal("BB.error.dead", { name: dead.name });
  const mode = modeOf({});
  const title = t(heals ? "BB.vitals.healing" : "BB.vitals.damage");
  const rolled = formula.includes("d");
  let amount: number | undefined;

  const postFor = (holder: AnyActor, victims: AnyActor[]) =>
    actAs(holder, async (draft) => {
      draft.cup.blind = mode === "blind";
      amount ??= Math.max(0, await (rolled ? draft.cup.total(formula) : draft.cup.quietly(formula)));
      const facts = [rolled && formula, holder !== actor && t("BB.vitals.from", { name: who(actor).name })];
      add(draft, { kind: "title", title, subtitle: facts.filter(Boolean).join(" · ") });
      for (const victim of victims) add(draft, { kind: "vitals", who: who(victim), heals, amount });
      return post(draft, { title, mode, applied: mode !== "blind" });
    });

  // Only on a card of their own can a character Burn Grit against it.
  const apart = targets.filter((target) => !heals && target.type === "character" && target.isOwner);
  const together = targets.filter((target) => !apart.includes(target));
  if (together.length) await postFor(actor, together);
  for (const target of apart) await postFor(target, [target]);
}

/** The dying character meant: the one targeted or, with no target, the only one there is. */
function patientOf(): AnyActor {
  const aimed = targeted();
  const [patient, another] = (aimed.length ? aimed : (game.actors.contents as AnyActor[])).filter(isDying);
  if (!patient || another) throw new Refusal("BB.error.noPatient");
  return patient;
}

/** A medical kit brings a dying character back to 1 HP, and is used up. */
export function patchUp(actor: AnyActor, kit: Item.OfType<"gear">) {
  return actAs(actor, async (draft) => {
    mustBeStanding(actor);
    if (!kit.system.quantity) throw new Refusal("BB.error.noneLeft", { name: kit.name });
    add(draft, { kind: "title", title: kit.name, img: kit.img ?? "" });
    add(draft, { kind: "vitals", who: who(patientOf()), heals: true, amount: 1, kit: kit.id ?? "" });
    return post(draft, { title: kit.name, mode: modeOf({}) });
  });
}

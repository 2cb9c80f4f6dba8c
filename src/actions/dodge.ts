import { readCard } from "../cards/message.ts";
import { blowOf } from "../cards/parts/attack.ts";
import { rollPool } from "../cards/parts/pool.ts";
import { actAs, post, type Answering } from "../cards/post.ts";
import { add, partOf } from "../cards/query.ts";
import { armorDie, heldShield, wornArmor } from "../data/equipment.ts";
import { preparePool, type RollOptions } from "../dice/pool.ts";
import { who, type AnyActor } from "../foundry/documents.ts";
import { t } from "../foundry/text.ts";
import type { Source } from "../rules/boosts.ts";

function protectionOf(actor: AnyActor) {
  const [die, suit, shield] = [armorDie(actor), actor.type === "npc" ? undefined : wornArmor(actor), heldShield(actor)];
  return {
    armor: die ? { id: suit?.id ?? null, name: suit?.name ?? "", die } : null,
    shield: shield?.id ? { id: shield.id, name: shield.name, quality: shield.system.quality.value } : null,
  };
}

/** Answers an attack with a Mobility save. */
export function dodge(actor: AnyActor, options: RollOptions, answers: Answering) {
  return actAs(actor, async (draft) => {
    const request = await readCard(answers.message);
    const [attack, blow] = [partOf(request, "attack"), blowOf(request)];
    if (!attack || !blow) return null;
    const { weapon, attribute } = attack;
    const title = t("BB.dodge.title");
    const sources: Source[] = [{ reason: "creature", name: weapon.name, dice: -weapon.saveBurden }];
    // Cover would Burden the shot, had an NPC any roll to make.
    if (attack.manner === "npc" && attack.ranged && actor.statuses.has("cover"))
      sources.push({ reason: "inCover", dice: 1 });
    const ready = await preparePool(actor, title, { attribute: "mobility", kind: "dodge", sources }, options);
    if (!ready) return null;
    const subtitle = t("BB.dodge.against", { weapon: weapon.name, name: answers.message.speaker.alias ?? "" });
    const threat = { attacker: request.actorUuid, blow, attribute, poison: weapon.poison };
    add(draft, { kind: "title", title, subtitle, img: weapon.img }, await rollPool(draft, actor, ready));
    add(draft, {
      kind: "dodge",
      defender: who(actor),
      ...threat,
      ...protectionOf(actor),
      armorRoll: null,
      gaveUpShield: false,
    });
    return post(draft, { title, mode: ready.mode, answers });
  });
}

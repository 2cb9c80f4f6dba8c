import { pointsIn } from "../../data/actors.ts";
import { soundWeapons } from "../../data/equipment.ts";
import { findActor, isTemplate, type Who } from "../../foundry/documents.ts";
import { t } from "../../foundry/text.ts";
import { damageOf, FISTS, saveIsHit, shieldBreaks, type Blow } from "../../rules/damage.ts";
import { HP, type Change } from "../../rules/ledger.ts";
import type { Attribute } from "../../rules/terms.ts";
import { add, itemUuid, partOf } from "../query.ts";
import { sumInWords } from "../sum.ts";
import type { Card, Draft, Offer, PartKind } from "../types.ts";
import { attackPart } from "./attack.ts";
import { burned, burnOffer } from "./burn.ts";
import { poolOf } from "./pool.ts";
import { armorStep, poisonAsk, stepInWords, targetPart } from "./target.ts";

/** A defender's side of an attack. It holds all it needs of the attack, so it outlives the attacker's card. */
export interface DodgePart {
  kind: "dodge";
  defender: Who;
  attacker: string;
  blow: Blow;
  attribute: Attribute;
  poison: boolean;
  /** A character's armour is an item; an NPC's is only a die. */
  armor: { id: string | null; name: string; die: number } | null;
  armorRoll: number | null;
  shield: { id: string; name: string; quality: number } | null;
  gaveUpShield: boolean;
}

declare module "../types.ts" {
  interface Parts {
    dodge: DodgePart;
  }
}

const QUALITY = "system.quality.value";

/** What the save comes to. `sum` is null when nothing gets through to the defender. */
function verdictOf(part: DodgePart, card: Card) {
  const { outcome, ones } = poolOf(card) ?? { outcome: "failure", ones: 0 };
  const hit = saveIsHit(outcome) && !part.gaveUpShield;
  const fumbled = outcome === "fumble";
  const defence = { fumbled, armor: part.armorRoll ?? 0, shield: !!part.shield, gritBurn: burned(card, "grit") };
  return {
    outcome,
    sum: hit ? damageOf(part.blow, defence) : null,
    // A critical wears an NPC's armour down however it came about.
    wearsArmor: hit && !!part.armor && (fumbled || (!part.armor.id && part.blow.critical)),
    breaksShield: !!part.shield && (part.gaveUpShield || shieldBreaks(outcome, ones)),
  };
}

/** One way to strike back for each readied weapon, using its best attribute. */
function counters({ attacker }: DodgePart, card: Card) {
  const { actor } = card;
  const foe = findActor(attacker);
  if (!actor || !foe || partOf(card, "attack") || !actor.system.hp.value) return [];
  const weapons = soundWeapons(actor);
  return (weapons.length ? weapons : [null]).map((weapon) => {
    const grips = weapon?.system.grips ?? [];
    const grip = grips.toSorted((a, b) => pointsIn(actor, b.attribute) - pointsIn(actor, a.attribute))[0] ?? FISTS;
    const part = attackPart(actor, weapon, grip, "counter");
    const strike = (draft: Draft) => add(draft, part, ...(isTemplate(foe) ? [] : [targetPart(actor, foe)]));
    return { id: `counter-${part.weapon.id}`, weapon: part.weapon.name, strike };
  });
}

function headline(part: DodgePart, card: Card): string {
  const { sum } = verdictOf(part, card);
  return sum ? t("BB.sum.total", { total: sum.total }) : t(part.gaveUpShield ? "BB.dodge.blocked" : "BB.dodge.dodged");
}

export default {
  template: "cards/damage",

  view(part, card) {
    const { sum, wearsArmor, breaksShield } = verdictOf(part, card);
    const { armor, shield } = part;
    const notes = [];
    if (wearsArmor && armor)
      notes.push(armor.id ? t("BB.dodge.armorWears", { name: armor.name }) : stepInWords(armor.die));
    if (breaksShield && shield) notes.push(t("BB.dodge.shieldBreaks", { name: shield.name }));
    return {
      name: part.defender.name,
      total: headline(part, card),
      words: sum && sumInWords(sum, part.attribute),
      notes,
    };
  },

  async complete(part, draft) {
    if (part.armor && verdictOf(part, draft).sum) part.armorRoll ??= await draft.cup.total(`1d${part.armor.die}`);
  },

  changes(part, card) {
    const { sum, wearsArmor, breaksShield } = verdictOf(part, card);
    const { armor, shield } = part;
    const changes: Change[] = sum ? [{ uuid: card.actorUuid, harm: true, field: HP, by: -sum.total }] : [];
    if (wearsArmor)
      changes.push(
        armor?.id ? { uuid: itemUuid(card, armor.id), harm: true, field: QUALITY, by: -1 } : armorStep(card.actorUuid),
      );
    if (breaksShield && shield)
      changes.push({ uuid: itemUuid(card, shield.id), harm: true, field: QUALITY, by: -shield.quality });
    return changes;
  },

  offers(part, card) {
    if (card.past) return [];
    const { outcome, sum, breaksShield } = verdictOf(part, card);
    if (!saveIsHit(outcome)) {
      return counters(part, card).flatMap(({ id, weapon, strike }): Offer[] =>
        outcome === "critical"
          ? [{ id, icon: "reply", label: t("BB.dodge.counter", { weapon }), price: t("BB.burn.free"), take: strike }]
          : burnOffer(card, "mobility", { id, gain: t("BB.burn.counterWith", { weapon }), also: strike }),
      );
    }
    if (!sum?.total || burned(card, "grit")) return [];
    const offers = outcome === "fumble" ? [] : burnOffer(card, "grit");
    const shield = part.shield && card.actor?.items.get(part.shield.id);
    // A shield that this very hit breaks can still be thrown in its way; one that another hit broke cannot.
    if (shield && (breaksShield || !(shield as Item.OfType<"armor">).system.broken)) {
      const take = () => void (part.gaveUpShield = true);
      offers.push({
        id: "shield",
        icon: "shield-halved",
        label: t("BB.dodge.giveUpShield"),
        price: t("BB.dodge.shieldPrice"),
        take,
      });
    }
    return offers;
  },

  asks: (part, card) => (part.poison && verdictOf(part, card).sum ? [poisonAsk(part.defender)] : []),
  locksRoll: ({ gaveUpShield }) => gaveUpShield,
  summary: (part, card) => ({ text: headline(part, card) }),
} satisfies PartKind<DodgePart>;

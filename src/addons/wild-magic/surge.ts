import { luckChange, luckOffer } from "../../cards/luck.ts";
import { poolView } from "../../cards/parts/pool.ts";
import { ownDice, type SpellPart } from "../../cards/parts/spell.ts";
import { partOf } from "../../cards/query.ts";
import type { Card, Draft, Offer, PartKind } from "../../cards/types.ts";
import type { Cup } from "../../dice/cup.ts";
import { PoolRoll } from "../../dice/rolls.ts";
import { t } from "../../foundry/text.ts";
import { scaleText } from "../../rules/spells.ts";
import { resolveSurges } from "./resolve.ts";
import { diceIn, extremeOf, levelOf, surgedTotal } from "./rules.ts";
import { allowedBy, fateOn, ruleOf, spellsOf, surgesInForce, surgesOf, type SurgePart } from "./state.ts";

type Fate = ReturnType<typeof fateOn>;

export const throwControl = async (cup: Cup, dice: number, forgiving = false): Promise<number[]> =>
  (await cup.throw(PoolRoll.of(dice, { forgiving }))).faces;

function diceNotes(spell: SpellPart, { level, numbers }: Fate): string[] {
  if (!numbers.length) return [];
  const own = ownDice(spell, level);
  const named = diceIn(`${scaleText(spell.description, level)}, ${own ? `${own}d6` : ""}`);
  return named.map((dice) => {
    const total = surgedTotal(dice, numbers);
    return total === null
      ? t("BB.wildMagic.diceScaled", { dice: dice.text, factor: numbers.join(" × ") })
      : t("BB.wildMagic.diceFixed", { dice: dice.text, total });
  });
}

/** What the surges did to the cast, where their rows cannot say it. */
function summary(part: SurgePart, spell: SpellPart, card: Card): string[] {
  const fate = fateOn(part, spell, card);
  const [meant] = spellsOf(card);
  const rules = surgesInForce(card).map(ruleOf);
  const words = { level: fate.level, essence: spell.essence, spellLevel: fate.spellLevel, name: meant?.name ?? "" };
  const lines = [
    fate.level !== spell.essence && (fate.level < 0 ? "BB.wildMagic.drained" : "BB.wildMagic.level"),
    fate.spellLevel !== levelOf(spell) && (fate.spellLevel < 0 ? "BB.wildMagic.belowZero" : "BB.wildMagic.spellLevel"),
    fate.raised && part.beyond && "BB.wildMagic.beyond",
    rules.some(({ swap }) => swap) && (part.swapped ? "BB.wildMagic.swapped" : "BB.wildMagic.noSwap"),
    allowedBy(part).major && surgesOf(card, "late").some(({ dormant }) => dormant) && "BB.wildMagic.fizzled",
  ];
  return lines.flatMap((key) => (key ? [t(key, words)] : []));
}

function controlOffers({ control }: SurgePart, card: Card): Offer[] {
  if (!control || control.rerolled || !["success", "failure"].includes(poolView(control).outcome)) return [];
  const reroll = async ({ cup }: Draft) => {
    control.rerolled = control.faces;
    control.faces = await throwControl(cup, control.dice, control.forgiving);
  };
  return luckOffer(card, reroll).map((offer) => ({ ...offer, id: "control", label: t("BB.wildMagic.reroll") }));
}

/** The two things about a surge that only the GM can judge. */
function rulingOffers(part: SurgePart, card: Card): Offer[] {
  const ruling = { icon: "gavel", price: "", gmOnly: true };
  const spell = partOf(card, "spell");
  const offers = surgesInForce(card).flatMap((surge, index): Offer[] => {
    if (surge.victim.uuid === card.actorUuid || surge.taken.length) return [];
    const label = t("BB.wildMagic.unaffected", { name: surge.victim.name, surge: surge.name });
    return [{ ...ruling, id: `unaffected-${index}`, label, take: () => void (surge.picked = null) }];
  });
  if (!spell || !fateOn(part, spell, card).raised || part.beyond) return offers;
  return [
    ...offers,
    { ...ruling, id: "beyond", label: t("BB.wildMagic.ruleBeyond"), take: () => void (part.beyond = true) },
  ];
}

export default {
  template: "addons/wild-magic-card",

  view(part, card) {
    const { cause, control } = part;
    const spell = partOf(card, "spell");
    const shown = control && poolView(control);
    return {
      cause: t(`BB.wildMagic.cause.${cause}`),
      control: shown && { ...shown, verdict: t(`BB.wildMagic.control.${shown.outcome}`) },
      notes: [
        ...(control?.rerolled ? [t("BB.luck.spent", { faces: control.rerolled.join(" ") })] : []),
        ...(spell ? summary(part, spell, card) : []),
      ],
    };
  },

  complete: resolveSurges,
  changes: ({ control }, card) => luckChange(card, control?.rerolled ? -1 : 0),
  offers: (part, card) => [...controlOffers(part, card), ...rulingOffers(part, card)],

  casting(part, casting, card) {
    const spell = partOf(card, "spell");
    if (!spell) return;
    const fate = fateOn(part, spell, card);
    const extreme = extremeOf(fate.numbers);
    casting.level += fate.level - spell.essence;
    casting.levelShift = (casting.levelShift ?? 0) + fate.spellLevel - levelOf(spell);
    casting.stopped ||= fate.stopped;
    casting.cost *= fate.cost;
    casting.range *= fate.range;
    casting.duration *= fate.duration;
    casting.saveBurden = (casting.saveBurden ?? 0) + fate.saveBurden;
    casting.savesPass ||= fate.savesPass;
    if (extreme) casting.face = extreme === "min" ? 1 : 6;
    casting.notes.push(...diceNotes(spell, fate));
  },
} satisfies PartKind<SurgePart>;

import type { SpellData } from "../../data/items.ts";
import { spellFacts } from "../../data/spell-text.ts";
import { t } from "../../foundry/text.ts";
import { RANGES, WEAPON_TAGS } from "../../rules/terms.ts";

export const wearOf = ({ value, max }: { value: number; max: number }) =>
  value ? t("BB.facts.quality", { value, max }) : t("BB.facts.broken");

/** What an item is in the game's terms, in a few short phrases. */
export function factsOf(document: { type: string }): string[] {
  const item = document as Item.Known;
  if (item.type === "weapon") {
    const { heft, ranges, tags, quality } = item.system;
    const reach = RANGES.filter((range) => ranges[range]).map((range) => t(`BB.range.${range}`));
    const traits = WEAPON_TAGS.filter((tag) => tags.includes(tag)).map((tag) => t(`BB.tag.${tag}`));
    return [t(`BB.size.${heft}`), ...reach, ...traits, wearOf(quality)];
  }
  if (item.type !== "armor") return [];
  const { isShield, die, heavy, quality } = item.system;
  return [
    isShield ? t("BB.facts.shield") : t("BB.facts.armor", { die }),
    ...(heavy ? [t("BB.facts.heavy")] : []),
    wearOf(quality),
  ];
}

/** A spell as a list shows it, with one caster's numbers. */
export function spellInBrief(spell: SpellData, essence: number): { text: string; facts: string } {
  const { description, range, duration } = spellFacts(spell, essence);
  const { level, wild } = spell;
  const facts = [level !== null && t("BB.facts.level", { level }), range, duration, wild && t("BB.field.wild")];
  return { text: plainText(description), facts: facts.filter(Boolean).join(" · ") };
}

/** Stored HTML as one line of text, with links reduced to their labels and secrets left out. */
export function plainText(html: string): string {
  const holder = document.createElement("template");
  holder.innerHTML = html.replace(/<\/(?:p|li|div|h\d)>|<br\s*\/?>/g, "$& ");
  for (const secret of holder.content.querySelectorAll(".secret")) secret.remove();
  return holder.content.textContent.replace(/@\w+\[[^[\]]*\]\{([^{}]*)\}/g, "$1").trim();
}

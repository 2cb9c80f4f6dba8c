import { t } from "../foundry/text.ts";
import { scaleText, stretch, type Factors } from "../rules/spells.ts";

export interface SpellText {
  description: string;
  range: string;
  duration: string;
}

/** A spell's text, range and duration with one caster's numbers in them. */
export function spellFacts(
  spell: SpellText,
  level: number,
  changed: { factors?: Factors; range?: number; duration?: number } = {},
): SpellText {
  const { factors = {}, range = 1, duration = 1 } = changed;
  return {
    description: scaleText(spell.description, level, { ...factors, time: (factors.time ?? 1) * duration }),
    range: stretch(scaleText(spell.range || t("BB.cast.defaultRange"), level), range),
    duration: stretch(scaleText(spell.duration || t("BB.cast.defaultDuration"), level), duration),
  };
}

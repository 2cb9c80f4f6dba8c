import { t } from "../foundry/text.ts";
import type { DamageSum } from "../rules/damage.ts";
import type { Attribute } from "../rules/terms.ts";

/** A hit's arithmetic in plain words: "2 weapon + 3 Might, doubled, − 2 armour". */
export function sumInWords(sum: DamageSum, attribute: Attribute): string {
  const steps = [t("BB.sum.base", { weapon: sum.weapon, share: sum.share, attribute: t(`BB.attribute.${attribute}`) })];
  if (sum.doubled) steps.push(t("BB.sum.doubled"));
  if (sum.armor) steps.push(t("BB.sum.armor", { armor: sum.armor }));
  if (sum.shield) steps.push(t("BB.sum.shield"));
  if (sum.halved) steps.push(t("BB.sum.halved"));
  return steps.join(", ");
}

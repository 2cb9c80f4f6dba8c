import { EFFECT_KEYS, effectData, effectKeyLabel, timerLabel, timerOf, type Modifier } from "../data/effects.ts";
import { labelled, prompt, wholeAnswer, type Answers, type Field } from "../dice/prompt.ts";
import { load, stored } from "../foundry/documents.ts";
import { signed, t } from "../foundry/text.ts";
import { effectChanges } from "../foundry/versions.ts";
import type { Timer } from "../rules/ledger.ts";
import { confirm } from "./confirm.ts";

type Effect = ActiveEffect.Implementation;

/** Rows for the `effects` partial. */
export function effectRows(effects: Iterable<Effect>, holder: object) {
  return [...effects].map((effect) => {
    const timer = timerOf(effect);
    const changes = effectChanges(effect).map(({ key, value }) => {
      const amount = Number.isInteger(Number(value)) && Number(value) < 0 ? signed(Number(value)) : String(value);
      return `${effectKeyLabel(key.replace(/^system\./, ""))} ${amount}`;
    });
    const from =
      effect.parent === holder
        ? null
        : t(effect.isSuppressed ? "BB.effects.unequipped" : "BB.effects.from", { name: effect.parent?.name ?? "" });
    const facts = [...changes, timer && timerLabel(timer), from].filter(Boolean).join(" · ");
    return { uuid: effect.uuid, name: effect.name, img: effect.img, on: !effect.disabled, idle: !effect.active, facts };
  });
}

const COUNTED = ["rounds", "rolls", "hours", "days"];

function timerFields(): Field[] {
  const choices = labelled(["always", ...COUNTED, "scene", "rest"], (id) => t(`BB.effects.until.${id}`));
  return [
    { name: "until", label: t("BB.effects.lasts"), type: "select", value: "always", choices },
    { name: "left", label: t("BB.effects.count"), hint: t("BB.effects.countHint"), type: "number", value: 1, min: 1 },
  ];
}

function timerFrom({ until, left }: Answers): Timer | undefined {
  if (typeof until !== "string" || until === "always") return undefined;
  return { until, left: COUNTED.includes(until) ? Math.max(1, wholeAnswer(left, 9999)) : 0 };
}

/** No count of Boosts or Burdens goes below 0, so less of one is written as more of the other. */
function modifierFrom(answers: Answers): Modifier {
  const [key, add] = [String(answers.key), Math.trunc(Number(answers.add)) || 0];
  const [group, kind] = key.split(".");
  if (add >= 0 || (group !== "boosts" && group !== "burdens")) return { key, add };
  return { key: `${group === "boosts" ? "burdens" : "boosts"}.${kind}`, add: -add };
}

/** The usual effect is one number, so it takes one small dialog. Foundry's own editor handles the rest. */
export async function addEffect(holder: object): Promise<void> {
  const choices = labelled(EFFECT_KEYS, (key) => effectKeyLabel(`${key}`));
  const answers = await prompt({
    title: t("BB.effects.add"),
    confirm: t("BB.effects.add"),
    fields: [
      { name: "name", label: t("BB.field.name"), type: "text", value: "", focus: true },
      { name: "key", label: t("BB.effects.changes"), type: "select", value: "boosts.all", choices },
      { name: "add", label: t("BB.effects.by"), type: "number", value: 1 },
      // An item's effects last while it is equipped.
      ...(holder instanceof Actor ? timerFields() : []),
    ],
  });
  if (!answers) return;
  const modifier = modifierFrom(answers);
  const name = String(answers.name ?? "").trim() || effectKeyLabel(modifier.key);
  const data = effectData(foundry.utils.randomID(), name, modifier, timerFrom(answers));
  await stored(holder).createEmbeddedDocuments("ActiveEffect", [{ ...data, transfer: true }]);
}

export async function confirmDelete(
  document: { name: string; delete(): Promise<unknown> },
  sure: boolean,
): Promise<void> {
  const question = t("BB.sheet.confirmDelete", { name: document.name });
  if (sure || (await confirm(t("BB.sheet.deleteTitle"), question))) await document.delete();
}

/** Does what a button of the `effects` partial asks. */
export async function runEffectCommand(holder: object, { command, effect: uuid = "" }: DOMStringMap, shift: boolean) {
  if (command === "addEffect") return addEffect(holder);
  const effect = await load<Effect>(uuid, "ActiveEffect");
  if (!effect) return undefined;
  if (command === "toggleEffect") return effect.update({ disabled: !effect.disabled });
  if (command === "deleteEffect") return confirmDelete(effect, shift);
  return (effect.sheet as foundry.applications.api.ApplicationV2 | null)?.render({ force: true });
}

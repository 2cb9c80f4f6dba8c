import { oddsRows, prompt, wholeAnswer, type Answers, type Field } from "../../dice/prompt.ts";
import { bonusChips, bonusTotal, commonAnswers, commonFields, MOST_BONUS } from "../../dice/totals.ts";
import type { AnyActor } from "../../foundry/documents.ts";
import { render, signed, t } from "../../foundry/text.ts";
import { BANDS, castOdds, MOST_RITUAL, type Band } from "./rules.ts";
import { bonusesOf, type Setup } from "./setup.ts";

const ASKED = ["components", "ritual", "placeOfPower", "interrupted", "wounded", "repeated", "failures"] as const;

const mostOf = (name: string, value: number) => (name === "ritual" ? MOST_RITUAL : Math.max(value, MOST_BONUS));

function answered(setup: Setup, answers: Answers): Setup {
  const given = ASKED.map((name) => {
    const before = setup[name];
    return [name, typeof before === "number" ? wholeAnswer(answers[name], mostOf(name, before)) : !!answers[name]];
  });
  return { ...setup, ...(Object.fromEntries(given) as Partial<Setup>), ...commonAnswers(answers) };
}

function oddsFor(actor: AnyActor, setup: Setup): Promise<string> {
  const { pushed, payable } = setup;
  const bonuses = bonusesOf(actor, setup);
  const modifier = bonusTotal(bonuses);
  const rows = (Object.entries(castOdds(modifier, setup)) as [Band, number][])
    .filter(([band]) => pushed || (band !== "miracle" && band !== "ruin"))
    .map(([band, chance]) => ({ label: t(`BB.castingDie.odds.${band}`), tone: BANDS[band], chance }));
  return render("partials/odds", {
    heading: t(pushed ? "BB.castingDie.pushedFormula" : "BB.castingDie.formula", { modifier: signed(modifier) }),
    chips: [...bonusChips(bonuses), ...(payable ? [] : [{ text: t("BB.castingDie.noCosts"), good: false }])],
    odds: oddsRows(rows),
  });
}

export async function askAboutCast(title: string, actor: AnyActor, setup: Setup): Promise<Setup | null> {
  const fields = ASKED.map((name): Field => {
    const [label, value] = [t(`BB.castingDie.ask.${name}`), setup[name]];
    if (typeof value !== "number") return { name, label, value, type: "checkbox" };
    return { name, label, value, type: "number", min: 0, max: mostOf(name, value) };
  });
  const answers = await prompt({
    title,
    confirm: t(setup.pushed ? "BB.castingDie.push" : "BB.dialog.roll"),
    fields: [...fields, ...commonFields(setup)],
    live: (typed) => oddsFor(actor, answered(setup, typed)),
  });
  return answers && answered(setup, answers);
}

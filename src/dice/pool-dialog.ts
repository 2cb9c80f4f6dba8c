import { setting } from "../foundry/settings.ts";
import { render, t } from "../foundry/text.ts";
import type { Mode } from "../foundry/versions.ts";
import { planPool, type Roller } from "../rules/boosts.ts";
import { OUTCOMES, poolOdds } from "../rules/pool.ts";
import type { RollSetup } from "./pool.ts";
import { labelled, modeField, oddsRows, prompt, wholeAnswer, type Answers, type Field } from "./prompt.ts";
import { poolLabel, sourceChips } from "./show.ts";

const COUNTS = ["boost", "burden", "aid", "interference"] as const;
export const MOST_COUNTED = 20;

export const countField = (name: (typeof COUNTS)[number], value: number): Field => ({
  name,
  label: t(`BB.circumstance.${name}`),
  type: "number",
  value,
  min: 0,
  max: MOST_COUNTED,
});

export const activityField = (activity: RollSetup["activity"]): Field => ({
  name: "activity",
  label: t("BB.dialog.activity"),
  type: "select",
  value: activity ?? "plain",
  choices: labelled(["plain", "acrobatics", "stealth"], (id) => t(`BB.activity.${id}`)),
});

export const activityOf = ({ activity }: Answers): RollSetup["activity"] =>
  activity === "acrobatics" || activity === "stealth" ? activity : null;

function answered(setup: RollSetup, answers: Answers): RollSetup {
  const counts = Object.fromEntries(COUNTS.map((name) => [name, wholeAnswer(answers[name], MOST_COUNTED)]));
  const mode = (answers.mode ?? setup.mode) as Mode;
  return { ...setup, ...counts, held: !!answers.held, activity: activityOf(answers), mode };
}

export async function askAboutPool(title: string, roller: Roller, setup: RollSetup, asksMode: boolean) {
  const fields = COUNTS.map((name) => countField(name, setup[name]));
  if (setup.kind === "check" && setup.attribute) fields.push(activityField(setup.activity));
  if (asksMode) fields.push(modeField(setup.mode));
  fields.push({ name: "held", label: t("BB.dialog.held"), type: "checkbox", value: setup.held });

  const live = (answers: Answers) => {
    const plan = planPool(roller, answered(setup, answers));
    const odds = poolOdds(plan.dice, { ...plan, forgiving: setting("forgiving") });
    const rows = OUTCOMES.map((tone) => ({ label: t(`BB.outcome.${tone}`), tone, chance: odds[tone] }));
    return render("partials/odds", { heading: poolLabel(plan.dice), chips: sourceChips(plan), odds: oddsRows(rows) });
  };
  const answers = await prompt({ title, confirm: t("BB.dialog.roll"), fields, live });
  return answers && answered(setup, answers);
}

import { setting } from "../foundry/settings.ts";
import { render, t } from "../foundry/text.ts";
import type { Mode } from "../foundry/versions.ts";
import { planPool, type Roller } from "../rules/boosts.ts";
import { OUTCOMES, poolOdds } from "../rules/pool.ts";
import type { RollSetup } from "./pool.ts";
import { labelled, modeField, oddsRows, prompt, wholeAnswer, type Answers, type Field } from "./prompt.ts";
import { poolLabel, sourceChips } from "./show.ts";

const COUNTS = ["boost", "burden", "aid", "interference"] as const;
const MOST = 20;

function answered(setup: RollSetup, answers: Answers): RollSetup {
  const counts = Object.fromEntries(COUNTS.map((name) => [name, wholeAnswer(answers[name], MOST)]));
  const activity = answers.activity === "acrobatics" || answers.activity === "stealth" ? answers.activity : null;
  return { ...setup, ...counts, held: !!answers.held, activity, mode: answers.mode as Mode };
}

export async function askAboutPool(title: string, roller: Roller, setup: RollSetup): Promise<RollSetup | null> {
  const fields: Field[] = COUNTS.map((name) => ({
    name,
    label: t(`BB.circumstance.${name}`),
    type: "number",
    value: setup[name],
    min: 0,
    max: MOST,
  }));
  if (setup.kind === "check" && setup.attribute) {
    const choices = labelled(["plain", "acrobatics", "stealth"], (id) => t(`BB.activity.${id}`));
    fields.push({
      name: "activity",
      label: t("BB.dialog.activity"),
      type: "select",
      value: setup.activity ?? "plain",
      choices,
    });
  }
  fields.push(modeField(setup.mode), { name: "held", label: t("BB.dialog.held"), type: "checkbox", value: setup.held });

  const live = (answers: Answers) => {
    const plan = planPool(roller, answered(setup, answers));
    const odds = poolOdds(plan.dice, { ...plan, forgiving: setting("forgiving") });
    const rows = OUTCOMES.map((tone) => ({ label: t(`BB.outcome.${tone}`), tone, chance: odds[tone] }));
    return render("partials/odds", { heading: poolLabel(plan.dice), chips: sourceChips(plan), odds: oddsRows(rows) });
  };
  const answers = await prompt({ title, confirm: t("BB.dialog.roll"), fields, live });
  return answers && answered(setup, answers);
}

import { oddsRows, prompt, wholeAnswer, type Answers, type Field } from "../../dice/prompt.ts";
import { bonusChips, commonAnswers, commonBonuses, commonFields } from "../../dice/totals.ts";
import type { AnyActor } from "../../foundry/documents.ts";
import { render, t } from "../../foundry/text.ts";
import { poolsOf } from "./pool.ts";
import { oddsByDice, type Odds } from "./rules.ts";
import { neededFor, type Setup } from "./setup.ts";

const COLUMNS = { works: "success", doubled: "critical", smash: "critical", backfire: "fumble" };

const cellsOf = (odds: Odds) =>
  oddsRows(
    (Object.entries(COLUMNS) as [keyof Odds, string][]).map(([column, tone]) => ({
      label: t(`BB.spellDice.odds.${column}`),
      tone,
      chance: odds[column],
    })),
  );

/** One row for each number of spell dice that could be thrown, with a button that throws them. */
function oddsTable(actor: AnyActor, setup: Setup): Promise<string> {
  const { hitDice, target } = setup;
  const rows = oddsByDice(poolsOf(actor).dice.left, hitDice, neededFor(actor, setup))
    .map((odds, dice) => ({ dice, hitDice, chosen: dice === setup.dice, cells: cellsOf(odds) }))
    .filter(({ dice }) => dice + hitDice);
  const chips = bonusChips(commonBonuses(actor, setup));
  return render("addons/spell-dice-odds", { target, chips, rows, columns: rows[0]?.cells });
}

/** `full` adds what the system cannot know: further Boosts and Burdens, and who sees the roll. */
export async function askForDice(title: string, actor: AnyActor, setup: Setup, full: boolean): Promise<Setup | null> {
  const pools = poolsOf(actor);
  const field = (name: "dice" | "hitDice", value: number): Field => {
    const { left, max } = pools[name];
    const [label, hint] = [t(`BB.spellDice.${name}`), t(`BB.spellDice.hint.${name}`, { left, max })];
    return { name, label, hint, type: "number", value: Math.min(value, left), min: 0, max: left };
  };
  const answered = (answers: Answers): Setup => ({
    ...setup,
    ...(full && commonAnswers(answers)),
    dice: wholeAnswer(answers.pick ?? answers.dice, pools.dice.left),
    hitDice: wholeAnswer(answers.hitDice, pools.hitDice.left),
  });
  const hitDice = setup.hitDice || (pools.dice.left ? 0 : pools.hitDice.left);
  const answers = await prompt({
    title,
    confirm: t("BB.dialog.roll"),
    fields: [field("dice", setup.dice), field("hitDice", hitDice), ...(full ? commonFields(setup) : [])],
    live: (typed) => oddsTable(actor, answered(typed)),
  });
  return answers && answered(answers);
}

import { askForCheck, grant, MOST_GRANTED, newSession } from "../../actions/party.ts";
import { restTogether } from "../../actions/rest.ts";
import { endScene } from "../../actions/scene.ts";
import { characters } from "../../data/party.ts";
import { activityField, activityOf, countField, MOST_COUNTED } from "../../dice/pool-dialog.ts";
import { labelled, prompt, wholeAnswer, type Field } from "../../dice/prompt.ts";
import type { Character } from "../../foundry/documents.ts";
import { t } from "../../foundry/text.ts";
import type { Mode } from "../../foundry/versions.ts";
import type { Rest } from "../../rules/rest.ts";
import { ATTRIBUTES, type Attribute } from "../../rules/terms.ts";

const choice = (name: string, label: string, ids: readonly [string, ...string[]], prefix: string): Field => ({
  name,
  label: t(label),
  type: "select",
  value: ids[0],
  choices: labelled(ids, (id) => t(prefix + id)),
});

async function ask(asked: Character[]) {
  const fields: Field[] = [
    choice("attribute", "BB.field.wield", ATTRIBUTES, "BB.attribute."),
    activityField(null),
    countField("boost", 0),
    countField("burden", 0),
    choice("mode", "BB.party.answersTo", ["public", "gm", "blind"], "BB.party.answers."),
    { name: "save", label: t("BB.party.save"), type: "checkbox", value: false },
  ];
  const answers = await prompt({ title: t("BB.party.ask"), confirm: t("BB.party.askConfirm"), fields });
  if (!answers) return null;
  const options = {
    save: !!answers.save,
    activity: answers.save ? null : activityOf(answers),
    boost: wholeAnswer(answers.boost, MOST_COUNTED),
    burden: wholeAnswer(answers.burden, MOST_COUNTED),
  };
  return askForCheck(asked, { attribute: answers.attribute as Attribute, options }, answers.mode as Mode);
}

async function giveMoney(receivers: Character[]) {
  const fields: Field[] = [
    { name: "amount", label: t("BB.vitals.amount"), type: "number", value: 10, min: 1, max: MOST_GRANTED },
  ];
  if (receivers.length > 1) fields.push(choice("sharing", "BB.party.sharing", ["each", "split"], "BB.party.shares."));
  const answers = await prompt({ title: t("BB.party.giveMoney"), confirm: t("BB.give.confirm"), fields });
  return answers && grant(receivers, "money", Number(answers.amount), answers.sharing === "split");
}

/** The party window's buttons. `chosen` gives the ticked characters, and refuses if there are none. */
export const COMMANDS: Record<string, (chosen: () => Character[], data: DOMStringMap) => Promise<unknown>> = {
  ask: (chosen) => ask(chosen()),
  rest: (chosen, { rest }) => restTogether(chosen(), rest as Rest),
  luck: (chosen) => grant(chosen(), "luck", 1),
  money: (chosen) => giveMoney(chosen()),
  scene: () => endScene(characters()),
  session: newSession,
  async open(_chosen, { id = "" }) {
    const sheet = game.actors.get(id)?.sheet as foundry.applications.api.ApplicationV2 | undefined;
    return sheet?.render({ force: true });
  },
};

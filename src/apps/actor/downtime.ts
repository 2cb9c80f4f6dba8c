import { give } from "../../actions/give.ts";
import { rest } from "../../actions/rest.ts";
import type { Carried } from "../../data/items.ts";
import { characters, party } from "../../data/party.ts";
import { prompt, type Field } from "../../dice/prompt.ts";
import { findActor, targeted, who, type AnyActor, type Character } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { t } from "../../foundry/text.ts";
import type { Rest } from "../../rules/rest.ts";
import { share } from "../item/share.ts";
import type { Commands } from "./commands.ts";

/** Targeted tokens come first. A player is not shown the characters that the GM keeps out of sight. */
function receiversFor(giver: AnyActor): AnyActor[] {
  const known = [
    ...party().filter(({ hasPlayerOwner }) => hasPlayerOwner),
    ...characters().filter(({ visible }) => visible),
  ];
  return [...new Set([...targeted(), ...known])].filter(({ uuid }) => uuid !== giver.uuid);
}

async function askAndGive(giver: AnyActor, item: Carried) {
  const { quantity } = item.system._source;
  const receivers = receiversFor(giver);
  if (!quantity) throw new Refusal("BB.error.noneLeft", { name: item.name });
  if (!receivers[0]) throw new Refusal("BB.give.nobody");
  const choices = Object.fromEntries(receivers.map((each) => [each.uuid, who(each).name]));
  const fields: Field[] = [{ name: "to", label: t("BB.give.to"), type: "select", value: receivers[0].uuid, choices }];
  if (quantity > 1)
    fields.push({ name: "count", label: t("BB.give.count"), type: "number", value: 1, min: 1, max: quantity });
  const answers = await prompt({
    title: t("BB.give.title", { name: item.name }),
    confirm: t("BB.give.confirm"),
    fields,
  });
  if (!answers) return null;
  const receiver = findActor(String(answers.to));
  if (!receiver) throw new Refusal("BB.card.targetGone");
  return give(item, receiver, quantity > 1 ? Number(answers.count) : 1);
}

/** The sheet's buttons for life outside a fight. */
export const DOWNTIME: Commands = {
  rest: ({ actor, data }) => rest(actor as Character, data.rest as Rest),
  share: ({ item }) => share(item()),
  give: ({ actor, item }) => askAndGive(actor, item()),
};

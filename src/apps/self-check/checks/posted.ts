// Every card of a check is blind: no die is asked for, and nothing is applied until the check says so.
import { press } from "../../../actions/press.ts";
import { receiptsOn } from "../../../cards/accounts.ts";
import type { CardMessage } from "../../../cards/message.ts";
import { actAs, post } from "../../../cards/post.ts";
import { outstanding } from "../../../cards/settle.ts";
import type { Draft } from "../../../cards/types.ts";
import { find, type AnyActor } from "../../../foundry/documents.ts";
import { t } from "../../../foundry/text.ts";
import { becomes, present, same, wellDrawn, within } from "../expect.ts";

export const BLIND = { mode: "blind" } as const;

/** Posts the parts that `fill` adds, for the cards that no action can be asked to keep blind. */
export const compose = (actor: AnyActor, fill: (draft: Draft) => unknown): Promise<CardMessage> =>
  actAs(actor, async (draft) => {
    draft.cup.blind = true;
    await fill(draft);
    return post(draft, { title: t("BB.selfCheck.title"), ...BLIND });
  });

/** The card as Foundry's chat log would show it. */
export async function drawn(message: CardMessage | null): Promise<HTMLElement> {
  const card = within(await present("ChatMessage", message).renderHTML(), ".bb-card");
  within(card, ".bb-parts > *");
  await wellDrawn(card);
  return card;
}

export async function apply(message: CardMessage): Promise<void> {
  await press(message, { press: "apply" });
  same("outstanding", (await outstanding(message, "apply")).length, 0);
}

/** Clicks the card's own Undo button, and waits until no document holds a change of the card's. */
export async function undo(message: CardMessage): Promise<void> {
  within(await drawn(message), "[data-press=undo]").click();
  const receipts = (uuid: string) => [find(uuid) ?? []].flat().flatMap((document) => receiptsOn(document, message.id));
  await becomes("undone", () => [message.system.undone, message.system.touched.flatMap(receipts)], [true, []]);
}

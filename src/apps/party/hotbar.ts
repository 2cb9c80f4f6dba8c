import { attack } from "../../actions/attack.ts";
import { cast } from "../../actions/cast.ts";
import { check, checkTitle } from "../../actions/check.ts";
import { isUsable, useGear } from "../../actions/use.ts";
import { find, findActor, who } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { icon } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import type { Attribute } from "../../rules/terms.ts";
import { share } from "../item/share.ts";

export interface Dropped {
  type: string;
  uuid: string;
  attribute?: Attribute;
}

export interface MacroOptions {
  attribute?: Attribute;
  event?: { shiftKey?: boolean } | undefined;
}

function subjectOf(uuid: string, attribute?: Attribute) {
  const [actor, document] = [findActor(uuid), find(uuid)];
  if (actor && attribute) return { actor, attribute };
  if (document?.documentName === "Item") return { item: document as unknown as Item.Known };
  throw new Refusal("BB.hotbar.gone");
}

/** The script holds only a UUID and an attribute's key, so it survives a renaming and no name ever becomes code. */
export async function makeMacro({ uuid, attribute }: Dropped, slot: number): Promise<unknown> {
  if (!game.user.can("MACRO_SCRIPT")) throw new Refusal("BB.hotbar.forbidden");
  const subject = subjectOf(uuid, attribute);
  const { name, img } = subject.item ?? {
    name: t("BB.hotbar.name", { name: who(subject.actor).name, check: checkTitle(subject.attribute) }),
    img: icon(`attribute-${subject.attribute}`),
  };
  const options = subject.item ? "event" : `attribute: ${JSON.stringify(attribute)}, event`;
  const command = `await game.barebones.run(${JSON.stringify(uuid)}, { ${options} });`;
  const macro =
    game.macros.find((each) => each.command === command && each.isAuthor) ??
    (await Macro.implementation.create({ name, img, command, type: "script" }));
  return macro && game.user.assignHotbarMacro(macro, slot);
}

/** Does what a click on the sheet would. An item that has no roll is shown in the chat. */
export function runMacro(uuid: string, { attribute, event }: MacroOptions) {
  const { actor, item } = subjectOf(uuid, attribute);
  const dialog = !!event?.shiftKey;
  if (actor) return check(actor, attribute ?? null, { dialog });
  if (item.type === "weapon") return attack(item, { dialog });
  if (item.type === "spell") return cast(item, { dialog, decide: true });
  return item.type === "gear" && isUsable(item) ? useGear(item, { dialog }) : share(item);
}

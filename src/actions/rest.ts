import { canRest, restPart } from "../cards/parts/rest.ts";
import { actAs, post } from "../cards/post.ts";
import { add } from "../cards/query.ts";
import type { Draft } from "../cards/types.ts";
import { modeOf } from "../dice/pool.ts";
import type { Character } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { t } from "../foundry/text.ts";
import type { Rest } from "../rules/rest.ts";

function postRest(draft: Draft, characters: Character[], kind: Rest) {
  const able = characters.filter(canRest);
  const name = characters
    .filter((character) => !canRest(character))
    .map((character) => character.name)
    .join(", ");
  if (!able.length) throw new Refusal("BB.rest.fallen", { name });
  const [title, mode] = [t(`BB.rest.title.${kind}`), modeOf({})];
  draft.cup.blind = mode === "blind";
  add(draft, { kind: "title", title, subtitle: name && t("BB.rest.fallen", { name }) });
  add(draft, ...able.map((character) => restPart(character, kind)));
  return post(draft, { title, mode });
}

export const rest = (character: Character, kind: Rest) =>
  actAs(character, (draft) => postRest(draft, [character], kind));

/** The GM rests several characters on one card. */
export const restTogether = (characters: Character[], kind: Rest) =>
  actAs(null, (draft) => postRest(draft, characters, kind));

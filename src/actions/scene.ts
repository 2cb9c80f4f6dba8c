import { sceneParts } from "../cards/parts/scene.ts";
import { actAs, post } from "../cards/post.ts";
import { add } from "../cards/query.ts";
import { party } from "../data/party.ts";
import type { AnyActor } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { t } from "../foundry/text.ts";

/** These actors, and the NPCs on the map with them. Those may be hidden, which is why the cards go to the GM alone. */
function withBystanders(actors: AnyActor[]): AnyActor[] {
  const onMap = canvas?.scene?.tokens.map(({ actor }) => actor as AnyActor | null) ?? [];
  return [...new Set([...actors, ...onMap.flatMap((actor) => (actor?.type === "npc" ? [actor] : []))])];
}

export function endScene(actors: AnyActor[]) {
  return actAs(null, async (draft) => {
    const parts = await sceneParts(withBystanders(actors));
    if (!parts.length) throw new Refusal("BB.scene.nothing");
    const title = t("BB.scene.title");
    add(draft, { kind: "title", title });
    draft.parts.push(...parts);
    return post(draft, { title, mode: "gm" });
  });
}

/** A scene often outlasts its fight, so the end of a combat only offers to end it. */
export function offerSceneEnd(combat: Combat.Implementation) {
  const fighters = combat.combatants.contents.flatMap(({ actor }) => (actor ? [actor as AnyActor] : []));
  const actors = withBystanders([...party(), ...fighters]);
  return actAs(null, async (draft) => {
    if (!(await sceneParts(actors)).length) return null;
    const title = t("BB.scene.fightOver");
    add(draft, { kind: "title", title }, { kind: "scene-offer", actors: actors.map(({ uuid }) => uuid), taken: false });
    return post(draft, { title, mode: "gm" });
  });
}

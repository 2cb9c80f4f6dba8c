import type { Addon } from "../../cards/addon.ts";
import { add } from "../../cards/query.ts";
import { postFromSheet } from "../../cards/sheet-card.ts";
import type { Draft } from "../../cards/types.ts";
import { flagOf, snapshot, type AnyActor } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { t } from "../../foundry/text.ts";
import { chosenMode, type Mode } from "../../foundry/versions.ts";
import { askForCountdown, countdownEdits } from "./catastrophe.ts";
import { gainCorruption } from "./corruption.ts";
import { record, type RecordPart } from "./record.ts";
import { REMEDIES, WEEK } from "./rules.ts";
import { listed, stateOf, struck, type Doom, type Edit } from "./state.ts";
import { afterRest } from "./upkeep.ts";

type Facts = Parameters<typeof record>[1];

const stale = () => new Refusal("BB.castingDie.stale");

function asGm(actor: AnyActor, title: string, fill: (draft: Draft) => Promise<unknown> | void, mode?: Mode) {
  if (!game.user.isGM) throw new Refusal("BB.error.gmOnly");
  return postFromSheet(actor, t(title), fill, mode);
}

/** These cards go to the GM alone, and even so never name a secret. */
function changeDoom(actor: AnyActor, id: unknown, change: (doom: Doom) => Promise<Facts | null> | Facts) {
  const fill = async (draft: Draft) => {
    const doom = stateOf(actor).dooms.find((each) => each.id === id);
    if (!doom) throw stale();
    const facts = await change(doom);
    const name = doom.name || t("BB.castingDie.row", { row: doom.total });
    if (facts) add(draft, record(actor.uuid, { ...facts, words: { ...facts.words, name } }));
  };
  return asGm(actor, "BB.table.catastrophe", fill, "gm");
}

const countdownAt = (left: number, unit: string, edits: Edit[]): Facts => ({
  icon: "hourglass-half",
  text: left ? "BB.castingDie.countdown.moved" : "BB.castingDie.countdown.ended",
  words: { left, unit },
  edits,
});

/** A week that the system has counted needs nobody's word. The rest is for the GM to allow. */
function remedyPart(actor: AnyActor, remedy: string): RecordPart {
  const { corruption, nights } = stateOf(actor);
  if (!corruption) throw stale();
  const spent = remedy === "abstinence" ? Math.min(nights, WEEK) : 0;
  const edits: Edit[] = [
    { key: "corruption", by: -1 },
    { key: "nights", by: -spent },
  ];
  const asked = !game.user.isGM && spent < WEEK;
  return record(actor.uuid, { icon: "dove", text: "BB.castingDie.lowered", edits, asked });
}

function curePart(actor: AnyActor, id: unknown): RecordPart {
  const { marks, cured } = stateOf(actor);
  const mark = marks.find((each) => each.id === id && !cured.includes(each.id));
  if (!mark) throw stale();
  const wear = actor.effects
    .filter((effect) => effect.name === mark.name && !!flagOf(effect, "card"))
    .map((effect) => ({ id: effect.id ?? "", name: effect.name, ends: snapshot(effect) }));
  const words = { name: mark.name };
  return record(actor.uuid, {
    icon: "dove",
    text: "BB.castingDie.wasCured",
    words,
    edits: listed("cured", mark.id),
    wear,
  });
}

export default {
  async lowerCorruption(actor, data) {
    const remedy = REMEDIES.find((each) => each === data.remedy);
    if (!remedy) throw stale();
    // The GM cannot allow what they cannot see.
    const mode = chosenMode() === "self" ? "gm" : chosenMode();
    const fill = (draft: Draft) => add(draft, remedyPart(actor, remedy));
    return postFromSheet(actor, t(`BB.castingDie.remedy.${remedy}`), fill, mode);
  },

  gainCorruption: async (actor) => asGm(actor, "BB.table.corruption", (draft) => gainCorruption(draft, 1)),

  cureMark: async (actor, { id }) => asGm(actor, "BB.table.corruption", (draft) => add(draft, curePart(actor, id))),

  setCountdown: async (actor, data) =>
    changeDoom(actor, data.id, async ({ id }) => {
      const set = await askForCountdown(stateOf(actor).countdowns[id]);
      return set && countdownAt(set.left, set.unit, countdownEdits(id, set));
    }),

  tickCountdown: async (actor, data) =>
    changeDoom(actor, data.id, ({ id }) => {
      const { left, unit } = stateOf(actor).countdowns[id] ?? {};
      if (!left) throw stale();
      return countdownAt(left - 1, unit ?? "", [{ key: `countdowns.${id}.left`, by: -1 }]);
    }),

  liftCatastrophe: async (actor, { id }) =>
    changeDoom(actor, id, (doom) => ({ icon: "dove", text: "BB.castingDie.lifted", edits: struck("dooms", doom) })),

  /** NPCs take no rests, so their sheets have this instead. */
  newDay: (actor) => postFromSheet(actor, t("BB.total.newDay"), (draft) => add(draft, ...afterRest(actor, "night"))),
} satisfies Addon["commands"];

import { richText } from "../../cards/rich-text.ts";
import { pointsIn } from "../../data/actors.ts";
import { bonusChips, bonusTotal } from "../../dice/totals.ts";
import type { AnyActor } from "../../foundry/documents.ts";
import { render, signed, t } from "../../foundry/text.ts";
import { isVisible, wordsOf } from "./catastrophe.ts";
import { silenceOn } from "./chaos.ts";
import { COSTS, REMEDIES, WEEK } from "./rules.ts";
import { bonusesOf, setUp } from "./setup.ts";
import { stateOf, type Doom, type State } from "./state.ts";

/** What every spell would be cast with now. */
const standingBonuses = (actor: AnyActor) => bonusesOf(actor, setUp(actor, "", {}));

const formulaOf = (actor: AnyActor) =>
  t("BB.castingDie.formula", { modifier: signed(bonusTotal(standingBonuses(actor))) });

/** What bears on single spells, leaving out those that the actor no longer knows. */
function spellChips(actor: AnyActor, { casts, exhausted, breaks }: State) {
  const chip = (id: string, key: string, by = 0) => {
    const name = actor.items.get(id)?.name;
    return name ? [{ text: t(key, { name, by }), good: by > 0 }] : [];
  };
  return [
    ...exhausted.flatMap((spell) => chip(spell, "BB.castingDie.chip.exhausted")),
    ...[...new Set(casts.map(({ spell }) => spell))].flatMap((spell) => chip(spell, "BB.castingDie.chip.repeated")),
    ...breaks.flatMap(({ spell, by }) => chip(spell, "BB.castingDie.chip.luckyBreak", by)),
  ];
}

async function doomRow(doom: Doom, { countdowns }: State) {
  const { name, html } = await wordsOf(doom);
  const { left, unit } = countdowns[doom.id] ?? {};
  const state = typeof left !== "number" ? "unset" : left ? "left" : "over";
  const countdown = doom.counts && t(`BB.castingDie.countdown.${state}`, { left: left ?? 0, unit: unit ?? "" });
  return { id: doom.id, secret: !!doom.secretIn, name, text: await richText(html), countdown, left };
}

async function afflictions(state: State) {
  const marks = state.marks.toSorted((a, b) => a.row - b.row);
  return {
    marks: await Promise.all(
      marks.map(async ({ id, row, name, html }) => {
        const cured = state.cured.includes(id);
        return { id, row: Math.max(1, row), name, cured, text: cured ? "" : await richText(html) };
      }),
    ),
    dooms: await Promise.all(state.dooms.filter(isVisible).map((doom) => doomRow(doom, state))),
    remedies: REMEDIES.map((id) => ({ id, label: t(`BB.castingDie.remedy.${id}`) })),
  };
}

export async function panel(actor: AnyActor) {
  const state = stateOf(actor);
  const { corruption, nights, costs, failures, exhausted, owed } = state;
  const casts = pointsIn(actor, "essence") > 0;
  const silence = silenceOn(actor)?.name;
  const details = {
    chips: [...bonusChips(standingBonuses(actor)), ...spellChips(actor, state)],
    costs: COSTS.map((cost) => ({ label: t(`BB.castingDie.costName.${cost}`), paid: costs.includes(cost) })),
    tired: actor.type === "npc" && (failures > 0 || exhausted.length > 0),
  };
  const footer = { ...(await afflictions(state)), corruption, nights, week: WEEK, gm: game.user.isGM };
  return {
    status: await render("addons/casting-die", { formula: casts && formulaOf(actor), corruption, silence, owed }),
    details: casts ? await render("addons/casting-die-scene", details) : "",
    footer: await render("addons/casting-die-marks", footer),
  };
}

export function brief(actor: AnyActor): string {
  const { corruption, exhausted, dooms, countdowns, owed } = stateOf(actor);
  const due = dooms.filter(isVisible).some(({ id }) => countdowns[id]?.left === 0);
  return [
    pointsIn(actor, "essence") && formulaOf(actor),
    exhausted.length && t("BB.castingDie.exhaustedCount", { spells: exhausted.length }),
    corruption && t("BB.castingDie.level", { corruption }),
    owed && t("BB.castingDie.owed", { owed }),
    due && t("BB.castingDie.countdown.over"),
  ]
    .filter(Boolean)
    .join(" · ");
}

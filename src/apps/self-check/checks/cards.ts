// The cards that the play checks do not meet, and those of each optional rule set, whether it is on or not.
import { deathSave } from "../../../actions/dying.ts";
import { press } from "../../../actions/press.ts";
import { useGear } from "../../../actions/use.ts";
import { addons, isOn, type AddonEntry } from "../../../cards/addon.ts";
import type { CardMessage } from "../../../cards/message.ts";
import { drawPart } from "../../../cards/parts/draw.ts";
import { rollPool } from "../../../cards/parts/pool.ts";
import { restPart } from "../../../cards/parts/rest.ts";
import { sessionPart } from "../../../cards/parts/session.ts";
import { spellPart } from "../../../cards/parts/spell.ts";
import { add } from "../../../cards/query.ts";
import type { Draft, Parts } from "../../../cards/types.ts";
import { copyFor } from "../../../data/holdings.ts";
import { drawFrom } from "../../../dice/draw.ts";
import { preparePool } from "../../../dice/pool.ts";
import { worldTable } from "../../../dice/tables.ts";
import { itemsOf, snapshot, stored, who, type Character } from "../../../foundry/documents.ts";
import { DYING, HP } from "../../../rules/ledger.ts";
import { check, present, same, wellDrawn, within, type Check } from "../expect.ts";
import type { Stage } from "../stage.ts";
import { apply, BLIND, compose, drawn, undo } from "./posted.ts";

const cardOf = (hero: Character, ...parts: Parts[keyof Parts][]) => compose(hero, (draft) => add(draft, ...parts));

const CARDS: Record<string, (hero: Character) => Promise<CardMessage | null>> = {
  potion: (hero) => useGear(present("gear", itemsOf(hero, "gear")[0]), BLIND),
  damage: (hero) => cardOf(hero, { kind: "vitals", who: who(hero), heals: false, amount: 1 }),
  rest: (hero) => cardOf(hero, { ...restPart(hero, "night"), waived: true }),
  round: (hero) => cardOf(hero, { kind: "tick", who: who(hero), left: 1, wear: [] }),
  scene: (hero) =>
    cardOf(hero, { kind: "scene-offer", actors: [], taken: true }, { kind: "scene", who: who(hero), wear: [] }),
  deal: (hero) =>
    cardOf(hero, { kind: "deal", deal: "sell", id: hero.items.contents[0]?.id ?? "", count: 1, price: 1 }),
  mishap: (hero) => cardOf(hero, { kind: "mishap", consequence: "table", ones: 2, essence: 3 }),

  session: (hero) => cardOf(hero, sessionPart(hero), { kind: "grant", who: who(hero), what: "luck", amount: 1 }),
  item: (hero) => cardOf(hero, { kind: "item", facts: [hero.name], description: `<p>${hero.link}</p>` }),
  creation: (hero) => cardOf(hero, { kind: "rolled", rows: [{ label: hero.name, faces: [3], result: "3" }] }),
  welcome: (hero) => cardOf(hero, { kind: "welcome" }),

  request(hero) {
    const request = { action: "check", attribute: "grit" } as const;
    return cardOf(hero, { kind: "ask", id: "check", label: hero.name, who: [who(hero)], request });
  },

  async deathSave(hero) {
    await stored(hero).update({ [HP]: 0, [DYING]: 0 });
    return deathSave(hero, BLIND);
  },
};

/** A pool that shows these faces, whatever its dice did. */
async function poolShowing(draft: Draft, hero: Character, faces: number[]): Promise<void> {
  const ready = present("pool", await preparePool(hero, "", { attribute: "insight", kind: "check" }, BLIND));
  add(draft, { ...(await rollPool(draft, hero, ready)), dice: faces.length, faces });
}

/** A Burn rewrites the card, spends Insight's free use and leaves an effect behind. */
async function cardRevises(stage: Stage): Promise<void> {
  const hero = await stage.hero();
  const message = await compose(hero, (draft) => poolShowing(draft, hero, [5]));
  await press(message, within(await drawn(message), "[data-offer=burn-insight]").dataset);
  await apply(message);
  same("burn", [hero.system.attributes.insight.burns, hero.system.boosts.all], [1, 1]);
  await undo(message);
  same("burn", [hero.system.attributes.insight.burns, hero.system.boosts.all], [0, 0]);
}

/** Whole items leave one actor and join another, under the ids that the card gave them. */
async function giftIsUndone(stage: Stage): Promise<void> {
  const [giver, taker] = [await stage.hero(), await stage.blank()];
  const gear = present("gear", itemsOf(giver, "gear")[0]);
  const goods = { item: snapshot(gear), received: copyFor(taker, gear), count: 1, whole: true, joins: false };
  const message = await cardOf(giver, { kind: "title", title: gear.name }, { kind: "gift", to: who(taker), ...goods });
  const holders = () => [giver.items.has(goods.item._id), taker.items.has(goods.received._id)];
  await apply(message);
  same("items", holders(), [false, true]);
  await undo(message);
  same("items", holders(), [true, false]);
}

async function addonDraws(stage: Stage, entry: AddonEntry): Promise<void> {
  const [hero, addon] = [await stage.hero(), (await entry.load()).default];
  const spell = present("spell", itemsOf(hero, "spell")[0]);
  const message = await compose(hero, async (draft) => {
    add(draft, { kind: "title", title: spell.name });
    await (addon.cast ? addon.cast(draft, spell, BLIND) : poolShowing(draft, hero, [1, 1]));
    add(draft, { ...spellPart(hero, spell, []), wild: !addon.cast });
    // Posting does this for a rule set that is on.
    if (!isOn(entry)) await addon.complete?.(draft);
    for (const key of entry.tables)
      add(draft, ...(await drawFrom(await worldTable(key), draft.cup)).map((draw) => drawPart(draft, draw)));
  });
  await drawn(message);
  const panel = Object.values((await addon.panel?.(hero)) ?? {}).join("");
  if (addon.panel) await wellDrawn(Object.assign(document.createElement("div"), { innerHTML: panel }));
}

export const cardChecks = (): Check[] => [
  check("revised", cardRevises),
  check("gift", giftIsUndone),
  ...Object.entries(CARDS).map(([name, make]) =>
    check("card", async (stage) => drawn(await make(await stage.hero())), { name }),
  ),
  ...addons.map((entry) => check("addon", (stage) => addonDraws(stage, entry), { name: entry.id })),
];

// The game itself, played by the stage's actors with real dice.
import { attack } from "../../../actions/attack.ts";
import { cast } from "../../../actions/cast.ts";
import { check as rollCheck } from "../../../actions/check.ts";
import { press } from "../../../actions/press.ts";
import { asksOf, changesOf } from "../../../cards/kinds.ts";
import { readCard, type CardMessage } from "../../../cards/message.ts";
import { add, partOf } from "../../../cards/query.ts";
import { drawPlaces } from "../../../combat/places.ts";
import { PoolRoll } from "../../../dice/rolls.ts";
import { findActor, flagOf, itemsOf, type AnyActor } from "../../../foundry/documents.ts";
import { INITIATIVE_KINDS, type InitiativeKind } from "../../../rules/initiative.ts";
import { HP } from "../../../rules/ledger.ts";
import { sum } from "../../../rules/pool.ts";
import { becomes, check, failure, present, same, within, type Check } from "../expect.ts";
import { rollsOf, type Stage } from "../stage.ts";
import { apply, BLIND, compose, drawn, undo } from "./posted.ts";

/** The dice are not loaded, since the table may be using them. So many misses in a row are rarer than one in a million. */
const TRIES = 40;

async function rollRevives(stage: Stage): Promise<void> {
  const message = present("check", await rollCheck(await stage.hero(), "might", BLIND));
  same("bb-die", (await drawn(message)).querySelectorAll(".bb-die").length, 3);
  const [roll] = new ChatMessage.implementation({ rolls: rollsOf(message) }).rolls;
  same("PoolRoll", roll instanceof PoolRoll && roll.faces, partOf(await readCard(message), "pool")?.faces);
}

/** Attacks, and dodges if asked to, until a card means the target harm. */
async function landBlow(attacker: AnyActor, target: AnyActor) {
  const weapon = present("weapon", itemsOf(attacker, "weapon")[0]);
  for (let tries = 0; tries < TRIES; tries++) {
    let message = present("attack", await attack(weapon, { ...BLIND, targets: [target], aid: 5 }));
    const ask = asksOf(await readCard(message)).find(({ request }) => request.action === "dodge");
    await drawn(message);
    if (ask) message = (await press(message, { press: "answer", slot: ask.slot, actor: target.uuid })) as CardMessage;
    const moves = changesOf(await readCard(message)).map((change) =>
      change.uuid === target.uuid && "by" in change && change.field === HP ? change.by : 0,
    );
    if (sum(moves) < 0) return { message, by: sum(moves) };
  }
  throw failure("noHit", { tries: TRIES });
}

async function blowIsUndone(attacker: AnyActor, target: AnyActor): Promise<void> {
  const hp = () => findActor(target.uuid)?.system.hp.value ?? NaN;
  const before = hp();
  const { message, by } = await landBlow(attacker, target);
  same(HP, hp(), before);
  await apply(message);
  same(HP, hp(), Math.max(0, before + by));
  await undo(message);
  same(HP, hp(), before);
}

async function castIsUndone(stage: Stage): Promise<void> {
  const hero = await stage.hero();
  const before = hero.system.toObject();
  const spell = present("spell", itemsOf(hero, "spell")[0]);
  const message = present("cast", await cast(spell, { ...BLIND, targets: [] }));
  const card = await drawn(message);
  // A casting system may charge nothing for a spell, which leaves nothing to undo.
  if (!message.system.touched.length) return void within(card, ".bb-title");
  await apply(message);
  await undo(message);
  same("system", hero.system.toObject(), before);
}

async function combatOrders(stage: Stage, method: InitiativeKind): Promise<void> {
  const { combat, hero } = await stage.fight();
  const message = await compose(hero, async (draft) =>
    add(draft, await drawPlaces(combat, combat.combatants.contents, method, draft.cup)),
  );
  await drawn(message);
  await apply(message);
  const places = partOf(await readCard(message), "initiative")?.placings.map(({ initiative }) => initiative);
  const order = combat.turns.map(({ initiative }) => initiative);
  same(
    "Combat#turns",
    order,
    places?.toSorted((a, b) => b - a),
  );
  // With everyone placed, the first round posts no card.
  await combat.startCombat();
  await becomes("Combat#_onStartRound", () => [flagOf(combat, "round"), combat.turn], [1, 0]);
}

export const playChecks = (): Check[] => [
  check("roll", rollRevives),
  check("attack", async (stage) => blowIsUndone(await stage.hero(), await stage.foe())),
  check("dodge", async (stage) => blowIsUndone(await stage.foe(), await stage.hero())),
  check("cast", castIsUndone),
  ...INITIATIVE_KINDS.map((name) => check("combat", (stage) => combatOrders(stage, name), { name })),
];

// What the system trusts Foundry to do with documents, where v13 and v14 differ most.
import { createCharacter, finishedAtRandom, withDice } from "../../../actions/create.ts";
import { CreationRolls } from "../../../actions/creation-rolls.ts";
import { effectData, effectDice } from "../../../data/effects.ts";
import { Cup } from "../../../dice/cup.ts";
import { findActor, flagOf, flagPath, itemsOf, stored } from "../../../foundry/documents.ts";
import { setting } from "../../../foundry/settings.ts";
import { SYSTEM } from "../../../foundry/system.ts";
import { applyMode, deletion, MODES } from "../../../foundry/versions.ts";
import { blankBuild } from "../../../rules/build.ts";
import { maxHp } from "../../../rules/character.ts";
import { HP } from "../../../rules/ledger.ts";
import { becomes, check, present, same, type Check } from "../expect.ts";
import type { Stage } from "../stage.ts";

const effect = (key: string) => effectData(foundry.utils.randomID(), key, { key, add: 2 });

async function characterStarts(stage: Stage): Promise<void> {
  const { system, prototypeToken } = await stage.hero();
  const full = maxHp(1, setting("heroicHp"));
  same("system.hp", [system.hp.value, system.hp.max], [full, full]);
  same("system.slots.value", system.slots.value, 3);
  same("prototypeToken.actorLink", prototypeToken.actorLink, true);
}

async function characterGenerates(stage: Stage): Promise<void> {
  const plan = await finishedAtRandom(await withDice(blankBuild(), new CreationRolls(new Cup(true))));
  const actor = await createCharacter(plan, await stage.blank());
  same("name", actor.name, plan.name);
  present("items", actor.items.contents[0]);
}

async function effectApplies(stage: Stage): Promise<void> {
  const hero = await stage.hero();
  const effects = [effect("attributes.might.value"), effect("boosts.attack")];
  await stored(hero).createEmbeddedDocuments("ActiveEffect", effects);
  same("might", [hero.system.attributes.might.value, hero.system._source.attributes.might.value], [5, 3]);
  same("boosts", effectDice(hero), [{ name: "boosts.attack", kind: "attack", dice: 2 }]);
}

async function itemEffectApplies(stage: Stage): Promise<void> {
  const hero = await stage.hero();
  const armor = stored(present("armor", itemsOf(hero, "armor")[0]));
  await armor.createEmbeddedDocuments("ActiveEffect", [{ ...effect("speed"), transfer: true }]);
  same("system.speed", hero.system.speed, 32);
  await armor.update({ "system.equipped": false });
  same("system.speed", hero.system.speed, 30);
}

async function statusesFollow(stage: Stage): Promise<void> {
  const hero = await stage.hero();
  await stored(hero).update({ [HP]: 0 });
  await becomes("dying", () => [hero.statuses.has("dying"), hero.system.dying], [true, 1]);
  await stored(hero).update({ [HP]: 1 });
  await becomes("dying", () => hero.statuses.has("dying"), false);
}

async function tokenStandsAlone(stage: Stage): Promise<void> {
  const foe = await stage.foe();
  await stored(foe).update({ [HP]: 0 });
  await becomes("dead", () => findActor(foe.uuid)?.statuses.has("dead"), true);
  const base = present("Actor", game.actors.get(stored(foe).id));
  same("baseActor", [foundry.utils.getProperty(base, HP), base.statuses.has("dead")], [50, false]);
}

async function regionHolds(stage: Stage): Promise<void> {
  const types = Object.keys(CONFIG.RegionBehavior.dataModels).filter((type) => type.startsWith(SYSTEM));
  const data = { name: SYSTEM, behaviors: types.map((type) => ({ type })) };
  const made = await stored(await stage.scene()).createEmbeddedDocuments("Region", [data]);
  const { behaviors } = present("Region", (made as RegionDocument.Implementation[])[0]);
  present(
    "RegionBehavior",
    behaviors.find(({ system }) => system instanceof foundry.abstract.TypeDataModel),
  );
}

async function keyDeletes(stage: Stage): Promise<void> {
  const actor = stored(await stage.blank());
  await actor.update({ [flagPath("probe")]: { kept: 1, gone: 2 } });
  await actor.update(Object.fromEntries([deletion(flagPath("probe"), "gone")]));
  same("flags", flagOf(actor, "probe"), { kept: 1 });
}

async function modesApply(): Promise<void> {
  for (const mode of MODES) {
    const data: { whisper: string[]; blind?: boolean } = { whisper: [] };
    applyMode(data, mode);
    same(mode, [data.whisper.includes(game.userId ?? ""), !!data.blind], [mode !== "public", mode === "blind"]);
  }
}

export const documentChecks = (): Check[] => [
  check("character", characterStarts),
  check("generated", characterGenerates),
  check("effect", effectApplies),
  check("itemEffect", itemEffectApplies),
  check("statuses", statusesFollow),
  check("token", tokenStandsAlone),
  check("region", regionHolds),
  check("deletion", keyDeletes),
  check("modes", modesApply),
];

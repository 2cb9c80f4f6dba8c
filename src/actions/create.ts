import { catalogue, GOODS_TYPES, isBuiltIn, type Source } from "../data/catalogue.ts";
import { CharacterData } from "../data/actors.ts";
import { copyOf } from "../data/holdings.ts";
import { Cup } from "../dice/cup.ts";
import { findActor, load, stored, type Character } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { setting } from "../foundry/settings.ts";
import { SYSTEM } from "../foundry/system.ts";
import { t } from "../foundry/text.ts";
import { deletion } from "../foundry/versions.ts";
import { blankBuild, flawOf, isUnshaped, linesOf, moneyLeft } from "../rules/build.ts";
import { maxHp } from "../rules/character.ts";
import { finishAtRandom, randomName } from "../rules/generator.ts";
import { ATTRIBUTES } from "../rules/terms.ts";
import { CreationRolls, type Plan } from "./creation-rolls.ts";

const random = () => CONFIG.Dice.randomUniform();
const nameLists = () => ["given", "family"].map((list) => t(`BB.creator.names.${list}`).split(/\s*,\s*/));
export const anyName = (): string => randomName(nameLists(), random);

/** The system's own items, so that no secret loot turns up in a kit. A GM who hides those packs supplies the stock. */
function ordinary<L extends { source: Source }>(listings: L[]): L[] {
  return listings.some(isBuiltIn) ? listings.filter(isBuiltIn) : listings;
}

/** The plan with its missing dice rolled. */
export async function withDice(plan: Plan, rolls: CreationRolls): Promise<Plan> {
  const attributes = isUnshaped(plan) && (await rolls.attributes());
  return { ...plan, ...attributes, ...(plan.purse === null && (await rolls.money())) };
}

export async function finishedAtRandom(plan: Plan): Promise<Plan> {
  const [goods, spells] = await Promise.all([catalogue(GOODS_TYPES), catalogue(["spell"])]);
  const stock = { goods: ordinary(goods), spells: ordinary(spells), names: nameLists() };
  return finishAtRandom(plan, stock, setting("points"), random);
}

export function mustBeLegal(plan: Plan): void {
  const fault = flawOf(plan, setting("points"));
  if (fault) throw new Refusal(`BB.creator.flaw.${fault.flaw}`, { by: fault.by });
}

/** `target` is the sheet to fill in, or null for a new actor. */
export function mustHaveRight(target: Character | null): void {
  if (!target && !game.user.can("ACTOR_CREATE")) throw new Refusal("BB.creator.noRight");
  if (target?.pack) throw new Refusal("BB.error.inPack");
  if (target && !findActor(target.uuid)?.isOwner) throw new Refusal("BB.error.notYours");
}

/** Whether a sheet holds anything that a new character would replace. */
export function isPlayed({ items, system: { _source: own } }: Character): boolean {
  return items.size > 0 || own.money > 0 || ATTRIBUTES.some((key) => own.attributes[key].value !== 1);
}

function itemsFor({ kit, spells }: Plan): Promise<object[]> {
  const wanted = [
    ...linesOf(kit).map(({ goods, quantity, equipped }) => ({ listing: goods, system: { quantity, equipped } })),
    ...spells.map((listing) => ({ listing, system: {} })),
  ];
  return Promise.all(
    wanted.map(async ({ listing, system }, at) => {
      const item = await load<Item.Known>(listing.uuid, "Item");
      if (!item) throw new Refusal("BB.creator.withdrawn", { name: listing.name });
      return copyOf(item, { sort: (at + 1) * CONST.SORT_INTEGER_DENSITY, system });
    }),
  );
}

function dataFor(plan: Plan) {
  const name = plan.name.trim();
  const attributes = Object.fromEntries(ATTRIBUTES.map((key) => [key, { value: plan.attributes[key] }]));
  const hp = { value: maxHp(plan.attributes.grit, setting("heroicHp")) };
  return { name, prototypeToken: { name }, system: { attributes, hp, money: moneyLeft(plan) } };
}

/** Notes, seat, picture and ownership stay. The old items go last, so that a failure on the way loses none of them. */
async function fillIn(actor: Character, plan: Plan, items: object[]): Promise<void> {
  const document = stored(actor);
  const oldItems = actor.items.map(({ id }) => id ?? "");
  const played = isPlayed(actor);
  const data = dataFor(plan);
  const { notes: _notes, seat: _seat, ...system } = new CharacterData(data.system).toObject();
  // The receipts stay, or old cards would take their changes for unmade.
  const marks = played ? Object.keys(document.flags[SYSTEM] ?? {}).filter((key) => key !== "ledger") : [];
  await document.createEmbeddedDocuments("Item", items);
  await document.update({
    ...data,
    system,
    ...Object.fromEntries(marks.map((key) => deletion(`flags.${SYSTEM}`, key))),
  });
  if (!played) return;
  // These two follow from HP and load by themselves.
  const oldEffects = actor.effects.filter(({ statuses }) => !statuses.has("dying") && !statuses.has("encumbered"));
  await document.deleteEmbeddedDocuments(
    "ActiveEffect",
    oldEffects.map(({ id }) => id ?? ""),
  );
  await document.deleteEmbeddedDocuments("Item", oldItems);
}

/** Writes a legal plan to the world, as a new actor or over `target`. Nothing is written before this. */
export async function createCharacter(plan: Plan, target: Character | null): Promise<Character> {
  mustBeLegal(plan);
  const items = await itemsFor(plan);
  mustHaveRight(target);
  if (target) await fillIn(target, plan, items);
  const actor =
    target ?? (await Actor.implementation.create({ type: "character", ...dataFor(plan), items } as Actor.CreateData));
  if (!actor) throw new Refusal("BB.creator.notMade");
  return actor as Character;
}

/** For macros: it asks for no dice and posts no card. */
export async function generateCharacter(): Promise<Character> {
  mustHaveRight(null);
  const plan = await withDice(blankBuild(), new CreationRolls(new Cup(true)));
  return createCharacter(await finishedAtRandom(plan), null);
}

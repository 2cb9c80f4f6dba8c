import {
  moneyLeft,
  pointsLeft,
  slotsLeft,
  type Armor,
  type Build,
  type Goods,
  type Spell,
  type Weapon,
} from "./build.ts";
import { ATTRIBUTES } from "./terms.ts";
import { lotPrice } from "./trade.ts";

/** A number from 0 up to 1. */
export type Random = () => number;

export const pick = <T>(list: readonly T[], random: Random): T | undefined =>
  list[Math.min(list.length - 1, Math.floor(random() * list.length))];

export interface Stock<G, S> {
  goods: G[];
  spells: S[];
  /** One of each list makes a name. */
  names: string[][];
}

export const randomName = (names: string[][], random: Random): string =>
  names.map((list) => pick(list, random)).join(" ");

/** Gear that is of no use without something else. No rule knows such gear, so it goes by its name in the packs. */
const PARTNERED = ["Lantern", "Lamp Oil"];
const ODDMENTS = 3;
/** What a bow leaves in the purse, for its ammunition and a blade. */
const FOR_AN_ARCHER = 15;
/** Heavy armour Burdens attacks, which only a pool of this many dice can bear. */
const DICE_FOR_HEAVY_ARMOR = 3;

type Test = (goods: Goods) => boolean;

const isWeapon = (goods: Goods): goods is Weapon => goods.type === "weapon";
const isShield: Test = (goods) => goods.type === "armor" && goods.system.kind === "shield";
const isSuit = (goods: Goods): goods is Armor => goods.type === "armor" && !isShield(goods);
const isGreat: Test = (goods) => isWeapon(goods) && goods.system.size === "great";
const fightsClose: Test = (goods) => isWeapon(goods) && goods.system.grips.some(({ ranged }) => !ranged);
const usedAs = (use: string) => (goods: Goods) => goods.type === "gear" && goods.system.use === use;
const named = (name: string) => (goods: Goods) => goods.name === name;

function equip<G extends Goods>(build: Build<G>, stock: G[], random: Random): void {
  const { kit, attributes } = build;
  const fits = (goods: G, spare: { money?: number; slots?: number }) => {
    const after = { ...build, kit: [...kit, goods] };
    return moneyLeft(after) >= (spare.money ?? 0) && slotsLeft(after) >= (spare.slots ?? 0);
  };
  /** Buys one thing of a kind, unless the kit has one or none can be paid for and carried with that much to spare. */
  const need = (kind: Test, { among = kind, ...spare }: { among?: Test; money?: number; slots?: number } = {}) => {
    const choices = kit.some(kind) ? [] : stock.filter((goods) => kind(goods) && among(goods) && fits(goods, spare));
    const choice = pick(choices, random);
    if (choice) kit.push(choice);
  };
  const diceWith = (goods: Goods) =>
    isWeapon(goods) ? Math.max(...goods.system.grips.map(({ attribute }) => attributes[attribute])) : 0;

  need(usedAs("ration"));
  need(usedAs("water"));

  const suitPrices = kit.some(isSuit) ? [] : stock.filter(isSuit).map(({ system }) => lotPrice(system));
  const forArmor = suitPrices.length ? Math.min(...suitPrices) : 0;
  const keptBack = (weapon: Goods) => ({ money: forArmor + (fightsClose(weapon) ? 0 : FOR_AN_ARCHER) });
  const arms = stock.filter((goods) => isWeapon(goods) && fits(goods, keptBack(goods)));
  const mostDice = Math.max(0, ...arms.map(diceWith));
  need(isWeapon, { among: (goods) => arms.includes(goods as G) && diceWith(goods) === mostDice });
  need(isWeapon);
  for (const bow of kit.filter((goods) => isWeapon(goods) && !fightsClose(goods)) as Weapon[])
    need(named(bow.system.tags.includes("reload") ? "Bolts" : "Arrows"));
  need(fightsClose, { among: ({ system }) => system.slots <= 1, money: forArmor });

  const sturdy = Math.max(0, ...kit.map(diceWith)) >= DICE_FOR_HEAVY_ARMOR;
  need(isSuit, { among: (goods) => isSuit(goods) && (sturdy || !goods.system.heavy), slots: 2 });
  need(isSuit, { among: (goods) => isSuit(goods) && !goods.system.heavy });

  // From here on one slot stays free, for the first thing that the character finds.
  const light = { slots: 1 };
  need(named("Torch"), light);
  need(named("Tinderbox"), light);
  if (!kit.some(isGreat) && kit.filter(isWeapon).every(fightsClose) && random() < 2 / 3) need(isShield, light);
  need(usedAs("medicalKit"), light);
  need(named("Rope"), light);
  const isOddment = (goods: Goods) => usedAs("none")(goods) && !PARTNERED.includes(goods.name);
  for (let count = 0; count < ODDMENTS; count++)
    need((goods) => isOddment(goods) && !kit.some(({ uuid }) => uuid === goods.uuid), light);
}

/**
 * Decides all that a build leaves open, once its dice are rolled: unspent points, a kit that suits its best attribute,
 * a spell for each point of Essence, and a name. What was already chosen stays.
 */
export function finishAtRandom<G extends Goods, S extends Spell>(
  start: Build<G, S>,
  { goods, spells, names }: Stock<G, S>,
  budget: number,
  random: Random,
): Build<G, S> {
  const build = { ...start, attributes: { ...start.attributes }, kit: [...start.kit], spells: [...start.spells] };
  while (pointsLeft(build, budget) > 0) build.attributes[pick(ATTRIBUTES, random) ?? "might"]++;
  equip(build, goods, random);
  const unknown = spells.filter(({ uuid }) => !build.spells.some((known) => known.uuid === uuid));
  while (build.spells.length < build.attributes.essence && unknown.length)
    build.spells.push(...unknown.splice(pick([...unknown.keys()], random) ?? 0, 1));
  return { ...build, name: build.name.trim() || randomName(names, random) };
}

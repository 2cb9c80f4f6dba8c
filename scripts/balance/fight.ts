import { maxHp } from "../../src/rules/character.ts";
import { ARMOR_STEP, type Blow, damageOf, saveIsHit, shieldBreaks } from "../../src/rules/damage.ts";
import { type PoolResult, resolvePool, succeeded } from "../../src/rules/pool.ts";
import type { Size } from "../../src/rules/terms.ts";
import type { FoeSource } from "../packs/bestiary.ts";

/** Rolls one die with this many faces. A die of none shows 0. */
export type Die = (faces: number) => number;

export interface Hero {
  /** Points in the attribute that the weapon uses. */
  points: number;
  size: Size;
  mobility: number;
  grit: number;
  armor: number;
  quality: number;
  shield: boolean;
}

type Fighter = Hero & { hp: number };
type Foe = Pick<FoeSource, "hp"> & { armor: number };
type Attack = FoeSource["attacks"][number];

const standing = ({ hp }: { hp: number }): boolean => hp > 0;

const flatBlow = (size: Size, points: number, critical = false): Blow => ({
  size,
  points,
  critical,
  rolled: null,
  mightBurn: false,
});

function pool(dice: number, die: Die): PoolResult {
  return resolvePool(dice > 0 ? Array.from({ length: dice }, () => die(6)) : [Math.min(die(6), die(6))]);
}

function strike(hero: Fighter, foe: Foe, critical: boolean, die: Die): void {
  foe.hp -= damageOf(flatBlow(hero.size, hero.points, critical), { armor: die(foe.armor) }).total;
  if (critical) foe.armor = Math.max(0, foe.armor - ARMOR_STEP);
}

function dodge(hero: Fighter, foe: Foe, attack: Attack, { attributes }: FoeSource, die: Die): void {
  const { outcome, ones } = pool(hero.mobility - attack.saveBurden, die);
  if (outcome === "critical") strike(hero, foe, false, die);
  if (!saveIsHit(outcome)) return;
  const fumbled = outcome === "fumble";
  const blow = flatBlow(attack.size, attack.ranges.includes("close") ? attributes.might : attributes.insight);
  hero.hp -= damageOf(blow, { fumbled, armor: hero.quality > 0 ? die(hero.armor) : 0, shield: hero.shield }).total;
  if (fumbled) hero.quality--;
  if (shieldBreaks(outcome, ones)) hero.shield = false;
}

/** Fights until one side is down, and says whether the party won. Heroes gang up on one foe; foes pick at random. */
export function fight(party: Hero[], kind: FoeSource, number: number, die: Die): boolean {
  const heroes = party.map((hero): Fighter => ({ ...hero, hp: maxHp(hero.grit, false) }));
  const foes = Array.from({ length: number }, (): Foe => ({ hp: kind.hp, armor: kind.armor }));

  function heroTurn(hero: Fighter): void {
    const foe = foes.find(standing);
    const { outcome } = pool(hero.points, die);
    if (foe && succeeded(outcome)) strike(hero, foe, outcome === "critical", die);
  }

  function foeTurn(foe: Foe): void {
    for (let made = 0; made < kind.attacksPerTurn && standing(foe); made++) {
      const targets = heroes.filter(standing);
      const hero = targets[die(targets.length) - 1];
      const attack = kind.attacks[made % kind.attacks.length];
      if (hero && attack) dodge(hero, foe, attack, kind, die);
    }
  }

  for (let heroesAct = die(6) >= 4; heroes.some(standing) && foes.some(standing); heroesAct = !heroesAct) {
    if (heroesAct) heroes.filter(standing).forEach(heroTurn);
    else foes.forEach(foeTurn);
  }
  return heroes.some(standing);
}

import { count, sum, type Outcome } from "../../rules/pool.ts";

/** From best to worst, each with the outcome of a pool that it counts as. */
export const RESULTS = {
  smash: "critical",
  doubled: "critical",
  success: "success",
  failure: "failure",
  backfire: "fumble",
} as const satisfies Record<string, Outcome>;
export type Result = keyof typeof RESULTS;

const ONES_TO_BACKFIRE = 3;
const SIXES_TO_DOUBLE = 2;
/** Chances closer than this are the same chance, summed in a different order. */
const ROUNDING = 1e-12;

export const poolSize = (essence: number): number => 2 + essence;
export const targetFor = (level: number | null): number => 6 + (level ?? 1);

/** What a throw is judged by. `ones` are those of spell dice alone, and `lesser` is whether any die is not a 6. */
interface Tally {
  total: number;
  ones: number;
  sixes: number;
  lesser: boolean;
}

function resultOf({ total, ones, sixes, lesser }: Tally, target: number): Result {
  if (ones >= ONES_TO_BACKFIRE) return "backfire";
  if (total < target) return "failure";
  if (sixes < SIXES_TO_DOUBLE) return "success";
  return lesser ? "doubled" : "smash";
}

export function judgeDice(spellFaces: number[], hitFaces: number[], target: number, bonus = 0) {
  const faces = [...spellFaces, ...hitFaces];
  const [total, ones, sixes] = [sum(faces) + bonus, count(spellFaces, 1), count(faces, 6)];
  const result = resultOf({ total, ones, sixes, lesser: sixes < faces.length }, target);
  return { result, outcome: RESULTS[result], total, ones, sixes };
}

/** Each includes the better ones: a smash is doubled, and a doubled spell works. */
export type Odds = Record<"works" | "doubled" | "smash" | "backfire", number>;

type Chances = (Tally & { chance: number })[];

/** The chances after one more die. Counts stop where more would change nothing, which keeps the list short. */
function withDie(before: Chances, target: number, isSpellDie: boolean): Chances {
  const after = new Map<string, Chances[number]>();
  for (const tally of before) {
    for (let face = 1; face <= 6; face++) {
      const total = Math.min(tally.total + face, target);
      const ones = Math.min(tally.ones + Number(isSpellDie && face === 1), ONES_TO_BACKFIRE);
      const sixes = Math.min(tally.sixes + Number(face === 6), SIXES_TO_DOUBLE);
      const lesser = tally.lesser || face < 6;
      const key = `${total} ${ones} ${sixes} ${lesser}`;
      after.set(key, { total, ones, sixes, lesser, chance: (after.get(key)?.chance ?? 0) + tally.chance / 6 });
    }
  }
  return [...after.values()];
}

function oddsOf(chances: Chances, target: number): Odds {
  const odds = { smash: 0, doubled: 0, success: 0, failure: 0, backfire: 0 };
  for (const tally of chances) odds[resultOf(tally, target)] += tally.chance;
  const { smash, doubled, success, backfire } = odds;
  return { works: smash + doubled + success, doubled: smash + doubled, smash, backfire };
}

/** The exact odds for each number of spell dice from none to `most`, thrown together with `hitDice`. */
export function oddsByDice(most: number, hitDice: number, target: number): Odds[] {
  let chances: Chances = [{ total: 0, ones: 0, sixes: 0, lesser: false, chance: 1 }];
  for (let die = 0; die < hitDice; die++) chances = withDie(chances, target, false);
  const odds = [oddsOf(chances, target)];
  while (odds.length <= most) {
    chances = withDie(chances, target, true);
    odds.push(oddsOf(chances, target));
  }
  return odds;
}

/** How many spell dice give a spell its best chance, and of those the fewest. With no chance at all, one. */
export function bestDice(most: number, hitDice: number, target: number): number {
  const chances = oddsByDice(most, hitDice, target).map(({ works }) => works);
  const highest = Math.max(...chances) - ROUNDING;
  const best = chances.findIndex((chance) => chance >= highest);
  return Math.min(most, hitDice ? best : Math.max(1, best));
}

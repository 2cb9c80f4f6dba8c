export const OUTCOMES = ["critical", "success", "failure", "fumble"] as const;
export type Outcome = (typeof OUTCOMES)[number];
export type Odds = Record<Outcome, number>;

export const THRESHOLD = 5;
export const HELD_THRESHOLD = 4;
export const MOST_DICE = 100;

export interface PoolRules {
  threshold?: number;
  /** Aid less interference. */
  modifier?: number;
  forgiving?: boolean;
}

export interface PoolResult {
  outcome: Outcome;
  sixes: number;
  fives: number;
  ones: number;
}

export const succeeded = (outcome: Outcome): boolean => outcome === "critical" || outcome === "success";
export const count = (faces: readonly number[], face: number): number => faces.filter((shown) => shown === face).length;
export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

/** `lead` is 6s less 1s; `middle` is the best die that is neither, or 0 if there is none. */
function judge(lead: number, middle: number, rules: PoolRules): Outcome {
  const { threshold = THRESHOLD, modifier = 0, forgiving = false } = rules;
  // Aid never cancels a fumble, so only interference counts here.
  if (lead < 0) return forgiving && middle + Math.min(modifier, 0) >= threshold ? "success" : "fumble";
  if (lead > 0 && modifier >= 0) return "critical";
  const best = lead > 0 ? 6 : middle;
  return best > 0 && best + modifier >= threshold ? "success" : "failure";
}

export function resolvePool(faces: readonly number[], rules: PoolRules = {}): PoolResult {
  if (!faces.length || faces.some((face) => !Number.isInteger(face) || face < 1 || face > 6)) {
    throw new RangeError("A pool is one or more faces from 1 to 6.");
  }
  const [sixes, fives, ones] = [count(faces, 6), count(faces, 5), count(faces, 1)];
  const middle = [5, 4, 3, 2].find((face) => faces.includes(face)) ?? 0;
  return { outcome: judge(sixes - ones, middle, rules), sixes, fives, ones };
}

/** The chance of each number of hits, from none up, in `dice` tries. */
export function binomial(dice: number, chance: number): number[] {
  const chances = [(1 - chance) ** dice];
  for (let hits = 0; hits < dice; hits++) {
    chances.push(((chances[hits] ?? 0) * (dice - hits) * chance) / ((hits + 1) * (1 - chance)));
  }
  return chances;
}

export function poolOdds(dice: number, rules: PoolRules = {}): Odds {
  if (!Number.isInteger(dice) || dice > MOST_DICE) throw new RangeError(`A pool is up to ${MOST_DICE} whole dice.`);
  const odds = { critical: 0, success: 0, failure: 0, fumble: 0 };
  if (dice < 1) {
    // The lower of 2d6 shows a face in 13 - 2 × face of 36 ways.
    for (let face = 1; face <= 6; face++) odds[resolvePool([face], rules).outcome] += (13 - 2 * face) / 36;
    return odds;
  }
  binomial(dice, 1 / 6).forEach((onesChance, ones) => {
    binomial(dice - ones, 1 / 5).forEach((sixesChance, sixes) => {
      const chance = onesChance * sixesChance;
      const rest = dice - ones - sixes;
      if (!rest) odds[judge(sixes - ones, 0, rules)] += chance;
      for (let middle = 2; rest && middle <= 5; middle++) {
        odds[judge(sixes - ones, middle, rules)] += chance * (((middle - 1) / 4) ** rest - ((middle - 2) / 4) ** rest);
      }
    });
  });
  return odds;
}

/** Sorts a pool for reading: the dice that decide, best first, and how many 6s and 1s cancelled each other. */
export function arrangePool(faces: readonly number[]): { left: number[]; pairs: number } {
  const pairs = Math.min(count(faces, 6), count(faces, 1));
  return { left: faces.toSorted((a, b) => b - a).slice(pairs, faces.length - pairs), pairs };
}

import { type FoeSource, foeSource } from "../packs/bestiary.ts";
import { namedList, readSource } from "../packs/source.ts";
import { type Die, fight, type Hero } from "./fight.ts";

const FIGHTS = 1000;
const USUALLY = 0.75;
const MOST_FOES = 12;

const leather = { armor: 2, quality: 3, shield: false };

/** Four characters of 8 points, as docs/bestiary.md describes them. */
const PARTY: Hero[] = [
  { ...leather, points: 3, size: "medium", mobility: 2, grit: 1, shield: true },
  { ...leather, points: 3, size: "great", mobility: 1, grit: 2 },
  { ...leather, points: 3, size: "great", mobility: 2, grit: 1 },
  { ...leather, points: 2, size: "medium", mobility: 1, grit: 1 },
];

/** The same rolls every time, from a linear congruential generator. */
function seededDie(): Die {
  let state = 1;
  return (faces) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.ceil(((state + 1) / 2 ** 32) * faces);
  };
}

function winRate(foe: FoeSource, number: number): number {
  const die = seededDie();
  return Array.from({ length: FIGHTS }, () => fight(PARTY, foe, number, die)).filter(Boolean).length / FIGHTS;
}

export interface Rating {
  /** The most of this foe at once that the party usually beats. */
  beats: number;
  /** Its share of wins against that many, and against one more. */
  wins: number;
  winsAgainstOneMore: number;
}

export function rate(foe: FoeSource): Rating {
  for (let beats = 0, wins = 1; ; beats++) {
    const next = winRate(foe, beats + 1);
    if (next < USUALLY || beats === MOST_FOES) return { beats, wins, winsAgainstOneMore: next };
    wins = next;
  }
}

export const rateBestiary = () =>
  readSource(".", "packs/bestiary.yaml", namedList(foeSource)).map((foe) => ({ ...foe, ...rate(foe) }));

const percent = (share: number): string => `${Math.round(share * 100)}%`;

export const tableRows = (foes: ReturnType<typeof rateBestiary>): string[][] =>
  foes.map(({ name, threat, hp, armor, beats, wins, winsAgainstOneMore }) => [
    name,
    threat,
    `${hp}`,
    armor ? `d${armor}` : "–",
    beats === MOST_FOES ? `${beats}+` : `${beats}`,
    beats ? percent(wins) : "–",
    percent(winsAgainstOneMore),
  ]);

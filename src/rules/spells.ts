import type { PoolResult } from "./pool.ts";

export const MISHAP_TRIGGERS = ["twoOnes", "everyFumble"] as const;
export type MishapTrigger = (typeof MISHAP_TRIGGERS)[number];

export const MISHAP_CONSEQUENCES = ["table", "hp", "essence"] as const;
export type MishapConsequence = (typeof MISHAP_CONSEQUENCES)[number];

export const isMishap = ({ outcome, ones }: PoolResult, trigger: MishapTrigger): boolean =>
  outcome === "fumble" && (ones >= 2 || trigger === "everyFumble");

/** Multipliers for the three sorts of number in a spell's text. */
export interface Factors {
  distance?: number;
  time?: number;
  count?: number;
}

const NAMED = String.raw`(?<!\b(?:your|their|its|his|her|the|an|opposed|lose|loses|gain|gains) |['’]s |(?:points?|the strength) of (?=essence(?:[.,;:]|$)))`;
const ROLLED = String.raw`(?! (?:rolls?|checks?|saves?|dice|points?|of|against)\b)`;
const SCALED = new RegExp(String.raw`${NAMED}\bessence(?:\s*([+×x*])\s*(\d+)|\b${ROLLED})(\s*-?[a-z]+\b)?`, "gi");
const DISTANCE = /^\W*(?:ft|feet|foot|yards?|miles?)$/i;
const TIME = /^\W*(?:second|round|turn|minute|min|hour|day|week|month|year)s?$/i;

function singular(noun: string): string {
  if (noun.endsWith("ies")) return `${noun.slice(0, -3)}y`;
  return /(?:ch|sh|x|ss)es$/.test(noun) ? noun.slice(0, -2) : noun.replace(/([^su'i])s$/, "$1");
}

/** Puts a caster's numbers into a spell's text: at Essence 3, "Essence × 10 ft" reads "30 ft". */
export function scaleText(text: string, level: number, factors: Factors = {}): string {
  // Odd pieces are tags and links, which are not prose.
  return text
    .split(/(<[^<>]*>|@\w+\[[^[\]]*\]|\[\[[^[\]]*\]\])/)
    .map((piece, index) =>
      index % 2
        ? piece
        : piece.replace(SCALED, (_all, sign: string | undefined, operand: string | undefined, next: string = "") => {
            const base = !sign ? level : sign === "+" ? level + Number(operand) : level * Number(operand);
            const factor = DISTANCE.test(next) ? factors.distance : TIME.test(next) ? factors.time : factors.count;
            const value = Math.max(Math.min(1, base), Math.floor(base * (factor ?? 1)));
            return `${value}${value === 1 ? singular(next) : next}`;
          }),
    )
    .join("");
}

/** Stretches every number in a short measure such as "40 ft", rounding down. */
export const stretch = (measure: string, factor: number): string =>
  factor === 1
    ? measure
    : measure.replace(/(?<![d\d])\d+(?!d?\d)/g, (number) => `${Math.floor(Number(number) * factor)}`);

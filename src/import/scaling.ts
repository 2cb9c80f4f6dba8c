import type { Entry } from "./meaning/entries.ts";

const LEVEL = String.raw`(?:(?:caster|caster['’]s|character|experience|class) )?(?:level|lvl)`;
const CASTER = String.raw`(?:(?:the )?(?:caster|wizard|mage|magic-user|cleric|priest)\b(?!['’])|experience)`;
/** What follows a level that is someone else's, or that is counted from some other level. */
const OTHERS = String.raw` (?:of (?!${CASTER}|(?:\w+ )?damage)|(?:above|below|beyond|past|after|over) (?:the )?(?:\d+(?:st|nd|rd|th|\b(?! [a-z]))|first|second|third|your|its|that)|(?:higher|lower|drained|lost|gained|spent|expended|restored|difference)\b|(?:it|they|the (?!caster)\w+) (?:has|have|had)\b)`;
const OF_CASTER = String.raw`(?!${OTHERS})(?: of ${CASTER})?`;
const PER = String.raw`(?: ?/ ?| per | for (?:each|every) )`;
/** Up to three words that say what is counted, such as "rounds" or "points of damage". */
const UNIT = String.raw`((?:['’]|-?[a-z]+\.?)?(?: (?!(?:and|or|to|for|plus|per|in|at|with|by|each)\b)[a-z]+(?:(?<=\b(?:ft|min|cu|sq|lb|hr))\.)?){0,3}?)`;
const AMOUNT = String.raw`(?<![\w,./])(\d{1,4}(?:,\d{3})?(?:d\d{1,3})?|one\b)`;

/** "10 ft/level", "1d6 damage per caster level", "one creature per 2 levels" */
const PER_LEVEL = new RegExp(
  String.raw`${AMOUNT}${UNIT}${PER}(?:(\d|two|three|four|five) ${LEVEL}s|${LEVEL})\b${OF_CASTER}`,
  "gi",
);
const PER_LEVEL_ALONE = new RegExp(String.raw`${PER}${LEVEL}\b${OF_CASTER}`, "gi");
const CASTER_LEVEL = /\b(?:caster(?:['’]s)? level|(?<=\byour )level(?! of)|level of the caster)\b|\[level\]/gi;
/** A capital "L" or "Level" that stands for a number: before a sum, or before what it counts. */
const TOKEN =
  /(?<![\w'’-]|\d |(?:Spell|spell|\d(?:st|nd|rd|th)|Water|Higher|Lower) )(?:L|CL|LEVEL|Level)(?:(?: ?([×x*+]) ?(?=\d))|(?= (?!(?:of|the|is|up|with|and|or|an?|shaped?|one|two|three|drain(?:ed)?|lost|above|below|beyond|ground)\b)\p{Ll})|(?<=(?:[+×] ?|to |by )(?:L|Level))\b(?![ -]\d))/gu;
const COUNTS = ["two", "three", "four", "five"];

/** Rewrites what grows with the caster's level to grow with Essence, as the built-in spells do. A spell's own level is left alone. */
export function toEssence(text: string): string {
  return text
    .replace(PER_LEVEL, (_, amount: string, unit: string, every?: string) => {
      const levels = every ? `Essence / ${Number(every) || COUNTS.indexOf(every.toLowerCase()) + 2}` : "Essence";
      const words = /^[a-z]/i.test(unit) ? ` ${unit}` : unit;
      return /^(?:1|one)$/i.test(amount) ? levels + plural(words) : `${levels} × ${amount}${words}`;
    })
    .replace(PER_LEVEL_ALONE, " per point of Essence")
    .replace(CASTER_LEVEL, (found) => (/^caster['’]s|the caster$/i.test(found) ? "caster's Essence" : "Essence"))
    .replace(TOKEN, (_, sign?: string) => (sign ? `Essence ${sign === "+" ? "+" : "×"} ` : "Essence"));
}

export const withEssence = (spell: Entry): Entry => ({
  ...spell,
  description: toEssence(spell.description),
  reach: spell.reach && toEssence(spell.reach),
  duration: spell.duration && toEssence(spell.duration),
});

export const scalesWithLevel = ({ description, reach = "", duration = "" }: Entry): boolean =>
  [description, reach, duration].some((text) => /[lL]evel|LEVEL|lvl|\bC?L/.test(text) && toEssence(text) !== text);

/** "1 round/level" becomes "Essence rounds". */
const plural = (words: string) =>
  words.replace(/\b(round|turn|minute|hour|day|week|mile|yard|creature|target|question|point|object|missile)\b/, "$1s");

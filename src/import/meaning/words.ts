import { withoutFootnote } from "./ranges.ts";

/** What a column holds. `reach` is a spell's range, and a `detail` is added to the description under its heading. */
export const ROLES = [
  "roll",
  "rollTo",
  "weight",
  "name",
  "description",
  "level",
  "reach",
  "duration",
  "workings",
  "detail",
  "ignore",
] as const;
export type Role = (typeof ROLES)[number];

const DETAILS =
  "school|class(?:es)?|components?|materials?|(?:casting|cast) time|area(?: of effect)?|aoe|targets?|saving throws?|save|" +
  "spell resistance|traditions?|cost|ritual|concentration|reversed?|reversible|special|notes?|(?:at )?higher levels?";

const HEADINGS: [Role, RegExp][] = [
  ["level", /^(?!higher)(?:\S+ )?(?:level|lvl|lev|lv|l|tier|circle|rank|niveau|nivel|stufe|grad)$/],
  ["rollTo", /^(?:roll |range )?(?:to|max|maximum|high|end)(?: roll)?$/],
  [
    "roll",
    /^(?:(?:die |dice )?(?:roll|rolls|rolled)\b.*|(?:.* )?\d*[dw](?:\d+|%)(?:[ +].*)?|die|dice|#|%|no|nr|num|number|sum|total)$/,
  ],
  ["roll", /^(?:roll |range )?(?:from|min|minimum|low|start)(?: roll)?$|^(?:jet|wurf|tirada|dado|dé)$/],
  ["weight", /^(?:% ?)?(?:weight|wt|chance|prob|probability|likelihood|odds|frequency)(?: ?%)?$/],
  ["reach", /^(?:range|rng|rge|reach|distance|r|portée|reichweite|alcance)$/],
  ["duration", /^(?:duration|dur|durn|lasts|durée|dauer|duración)$/],
  ["workings", /^workings$/],
  ["name", /^(?:(?:\S+ )?(?:name|title|spells?)|spellbook|incantation|nm|nom|nombre|nome|sort|zauber|hechizo)$/],
  [
    "description",
    /^(?:\S+ ){0,2}(?:descriptions?|descr?|effects?|eff|fx|results?|res|outcomes?|text|details|summary)$/,
  ],
  ["description", /^(?:\S+ )?(?:mishaps?|surge|consequences?|events?|entry|entries)$|^what (?:happens|it does)$/],
  ["description", /^(?:effet|résultat|beschreibung|wirkung|effekt|ergebnis|efecto|descripción|resultado)$/],
  ["detail", new RegExp(`^(?:${DETAILS})$`)],
];

/** The role that a column's heading suggests. */
export function roleOf(heading: string): Role | undefined {
  if (heading.length > 40) return undefined;
  const words = withoutFootnote(heading)
    .normalize("NFKC")
    .replace(/(?<=[a-z]{2})(?=[A-Z][a-z])/g, " ")
    .toLowerCase()
    .replace(/(?<=\S) ?[([]\D*[)\]]|(?<=^range|^duration) in \S+$/g, "")
    .replace(/[\s_.:()*?-]+/g, " ")
    .trim();
  return HEADINGS.find(([, pattern]) => pattern.test(words))?.[0];
}

const ORDINALS = [
  "zero",
  "first",
  "second",
  "third",
  "fourth",
  "fifth",
  "sixth",
  "seventh",
  "eighth",
  "ninth",
  "tenth",
];
const CARDINALS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const NUMERALS = ["0", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"];
const RANK = "(?:level|lvl\\.?|tier|circle|rank)";
const COUNT = `(\\d\\d?|${[...ORDINALS, ...CARDINALS, ...NUMERALS].join("|")})`;
const LEVEL = new RegExp(
  `\\b${RANK}:? ?${COUNT}\\b|\\b${COUNT}(?:st|nd|rd|th)?[ -]${RANK}\\b|\\b(?:cantrip|orison)s?\\b`,
  "i",
);

/** Far quicker to rule out than the whole pattern. */
const LEVEL_WORD = new RegExp(`${RANK}|cantrip|orison`, "i");

/** The level in a short phrase such as "3rd-level evocation" or "Level Two Spells". */
export function levelIn(phrase: string): number | undefined {
  const match = phrase.length <= 60 && LEVEL_WORD.test(phrase) ? LEVEL.exec(phrase) : null;
  if (!match) return undefined;
  const count = (match[1] ?? match[2] ?? "0").toLowerCase();
  return /\d/.test(count)
    ? Number(count)
    : Math.max(...[ORDINALS, CARDINALS, NUMERALS].map((words) => words.indexOf(count)));
}

/** The level in a cell or a stat line that is known to hold one: "2", "2nd", "Clr 3, Wiz 2", "II". */
export function parseLevel(text: string): number | undefined {
  const numbers = withoutFootnote(text.slice(0, 200))
    .normalize("NFKC")
    .match(/(?<![\d.+/])\d\d?(?!\d)/g)
    ?.map(Number);
  return numbers ? Math.min(...numbers) : (levelIn(text) ?? levelIn(`level ${text}`));
}

/** The level of a line that says little else, as the heading over some spells does. */
export function levelHeading(text: string): number | undefined {
  const level = levelIn(text);
  return level === undefined || /[.!?]$|: \D/.test(text) || text.split(" ").length > 7 ? undefined : level;
}

const CASTERS = /\b(?:spells|cantrips)\b|^(?:wizard|cleric|druid|magic-user|illusionist|priest|mage|arcane|divine)s?$/i;

/** "Moth Lamp (level 2)" or "Moth Lamp – 2nd level" as a name and a level. "Wizard (level 2)" is neither. */
export function levelAfterName(text: string): [name: string, level: number] | undefined {
  const [, name = "", bracketed, dashed] =
    /^(.{1,60})(?: [([]([^()]{1,40})[)\]]|(?:,| [-–—]) (.{1,40}))$/.exec(text) ?? [];
  const suffix = bracketed ?? dashed ?? "";
  const level = levelHeading(suffix) ?? (/^\d(?:st|nd|rd|th)$/.test(suffix) ? parseLevel(suffix) : undefined);
  return level === undefined || CASTERS.test(name) || levelIn(name) !== undefined ? undefined : [name, level];
}

const LABEL = `level|tier|range|duration|effect|description|${DETAILS}`;
const STAT_LINE = new RegExp(`^(?:- )?(?:(?:spell )?(?:${LABEL}) ?:|(?:range|duration) (?=[^.]{1,50}$))`, "i");
const SHORT_STAT_LINE = /^[RTDL]: .{1,60}\b[RTDL]: /;

/** "Range: 60 ft", or the terse "R: touch D: 1 turn". */
export const isStatLine = (text: string) => STAT_LINE.test(text) || SHORT_STAT_LINE.test(text);

const LABELS = new RegExp(`(?<![\\w/])(?<!spell |higher )(?=(?:spell level|${LABEL}|[RTDL]) ?:)`, "i");

/** A stat line's "Label: value" parts. */
export function statsOf(line: string): string[] {
  const parts = line
    .replace(/^- /, "")
    .replace(/^(range|duration) (?!:)/i, "$1: ")
    .split(LABELS);
  return parts.map((part) => part.trim().replace(/ ?[,;|/•·]$/, ""));
}

export const SPELL_WORDS = /spell|cantrip|miracle|prayer|incantation|grimoire|sorcer|ritual/i;
export const MISHAP_WORDS = /mishap|miscast|surge|fumble|catastroph|backfire|spell-?casting/i;
export const endsSentence = (text: string) => /[.!?…]["'”’)*]*$/.test(text.slice(-4));
/** Ends on a word that no name or sentence ends on. */
export const dangles = (text: string) =>
  /(?:,| (?:an?|the|and|or|of|to|with|for|by|from|into|its|their|your|that|per))$/.test(text.slice(-8));
export const startsSmall = (text: string) => /^\p{Ll}/u.test(text);

/** Short, with a capital on each word that matters. */
export function isTitleCase(text: string): boolean {
  const words = text.split(" ", 9);
  const isMinor = (word: string) => word.length <= 3 || /^(?:from|with|into|upon|without|against)$/.test(word);
  return (
    text.length <= 60 &&
    words.length <= 8 &&
    !startsSmall(text) &&
    words.every((word) => !startsSmall(word) || isMinor(word))
  );
}

const OPENERS = /^(?:An?|The|You|Your|All|Any|Each|Every|One|Two|Up|If|When|For|This|L)$/;

/** A table copied from a PDF has only a space between name and effect: "Moth Lamp A light follows you." */
export function guessName(text: string): [name: string, effect: string] | undefined {
  const words = text.slice(0, 80).split(" ", 8);
  const capitals = words.slice(0, words.findIndex((word) => !/^\p{Lu}|^(?:of|the|to|from)$/u.test(word)) >>> 0);
  const opener = capitals.findIndex((word, index) => index > 0 && OPENERS.test(word));
  const isCounted = capitals.length === 1 && /^\d/.test(words[1] ?? "");
  const length =
    opener > 0 ? opener : isCounted ? capitals.length : capitals.findLastIndex((word) => !startsSmall(word));
  const name = words.slice(0, Math.max(length, 0)).join(" ");
  return name && !OPENERS.test(words[0] ?? "") ? [name, text.slice(name.length).trim()] : undefined;
}

/** A text cut before each "Name: " that follows a full stop. */
export function cutAtNames(text: string): string[] {
  const starts = [...text.matchAll(/(?<=[.!?] )\p{Lu}[^.!?:\n]{1,40}(?=: )/gu)]
    .filter(([name]) => isTitleCase(name) && !isStatLine(`${name}:`))
    .map(({ index }) => index);
  return [0, ...starts].map((start, index) => text.slice(start, starts[index]).trim());
}

/** "Bog Step (L1, touch) You walk on mud." */
function beforeStats(text: string): [name: string, effect: string] | undefined {
  const name = /^([^():.]{1,40}) \([^()]{1,60},[^()]{1,60}\) \p{Lu}/u.exec(text)?.[1];
  return name && isTitleCase(name) ? [name, text.slice(name.length + 1)] : undefined;
}

/** "Bog Step (walk on mud)" */
function inBrackets(text: string): [name: string, effect: string] | undefined {
  const [, name = "", effect = ""] = /^([^()]{1,40}) \((\p{Ll}[^()]{1,300})\)\.?$/u.exec(text) ?? [];
  return isTitleCase(name) && effect.split(" ").length > 2 && !levelAfterName(text) ? [name, effect] : undefined;
}

/** Parts "Name: effect", "Name – effect", "Name. Effect", or a name with its effect on the lines below. */
export function splitName(text: string): [name: string, effect: string] | undefined {
  const start = text.slice(0, 80);
  const marked = / ?:(?:\s|$|(?=\p{Lu}))| (?:[-–—=]{1,2}>?|→) |[—：]|\t|\n/u.exec(start);
  const stop = /(?<!\b(?:St|Mr|Dr|vs))\.\s|(?<=[!?])\s/.exec(start);
  const cut = stop && (!marked || stop.index < marked.index) ? stop : marked;
  if (!cut) return start.includes("(") ? (inBrackets(text) ?? beforeStats(text)) : undefined;
  const name = text.slice(0, cut.index).trim();
  const isName = isTitleCase(name) || (cut === marked && name.split(" ").length <= 5);
  return isName && /\p{L}/u.test(name) && !/\([^)]*$/.test(name)
    ? [name, text.slice(cut.index + cut[0].length).trim()]
    : beforeStats(text);
}

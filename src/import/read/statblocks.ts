import { dangles, endsSentence, isStatLine, isTitleCase, startsSmall } from "../meaning/words.ts";
import type { Line } from "./line.ts";

const LABEL =
  "School|Level|Traditions?|Casting Time|Cast|Components?|Range|Area|Targets?|Effect|Duration|Saving Throw|Spell Resistance";
const BARE_START = new RegExp(String.raw`^(?!Level \d)(${LABEL})(?! Time:| of Effect:) (?=[^:]{1,200}$)`);
const BARE_INSIDE = new RegExp(`(?<=; )(${LABEL}) (?![:]|Time:)`, "g");
const COMMON_WORD = /^(?:Target|Cast|Area|Effect|Level)\b/;
const DIVIDER = /^(?:casting|effect|description)$/i;

const isSentence = (text: string) => endsSentence(text) && !/\b(?:ft|min|hr|rds?)\.$/.test(text.slice(-5));

/** Some books set a stat's label in bold with no colon, so that a copy reads "Casting Time 1 round". */
export function withColons(lines: Line[]): Line[] {
  const isLabelled = (line?: Line) => line && !line.cells && !line.heading && BARE_START.test(line.text);
  const isBare = lines.map((line, index) => {
    if (!isLabelled(line) || isSentence(line.text)) return false;
    const [above, next] = [lines[index - 1], lines[index + 1]];
    // A spell may be called "Target Lock", and its text may start "Target takes".
    const isName = isTitleCase(line.text) && (!above || isSentence(above.text));
    const isText = next && startsSmall(next.text) && (isSentence(next.text) || !isLabelled(lines[index + 2]));
    return !isName && !(isText && COMMON_WORD.test(line.text));
  });
  // Any line may start with such a word, but not several close together.
  const isInBlock = (index: number) => {
    const from = Math.max(0, index - 3);
    const near = lines.slice(from, index + 4).filter((_, at) => isBare[from + at]);
    return near.length > 2 && near.filter(({ text }) => !COMMON_WORD.test(text)).length > 1;
  };
  return lines.flatMap((line, index) => {
    const isStat = isBare[index] && isInBlock(index);
    if (isBare[index - 1] && DIVIDER.test(line.text) && isInBlock(index)) return [];
    const text = isStat ? line.text.replace(BARE_START, "$1: ") : line.text;
    return isStat || (text.includes("; ") && isStatLine(text))
      ? { ...line, text: text.replace(BARE_INSIDE, "$1: ") }
      : line;
  });
}

/** A long name over a stat block may wrap: "Osric's Lantern of", "Many Moths". */
export function withNamesWhole(lines: Line[]): Line[] {
  const isHalf = (line?: Line) =>
    line && !line.cells && !line.bullet && isTitleCase(line.text) && !isStatLine(line.text);
  const isCut = lines.map((line, index) => {
    const next = lines[index + 1];
    if (!dangles(line.text.slice(-8).toLowerCase()) && !/['’]s$/i.test(line.text.slice(-2))) return false;
    return (
      isHalf(line) &&
      isHalf(next) &&
      !next?.apart &&
      !next?.heading &&
      lines.slice(index + 2, index + 4).some(({ text }) => isStatLine(text))
    );
  });
  return lines.flatMap((line, index) => {
    if (isCut[index - 1]) return [];
    if (!isCut[index]) return line;
    const parts = lines.slice(index, isCut.indexOf(false, index) + 1);
    return { ...line, text: parts.map(({ text }) => text).join(" "), runsOn: false };
  });
}

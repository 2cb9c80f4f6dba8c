import { MOST_LINES, tooMany } from "../list.ts";
import { follows, parseRange } from "../meaning/ranges.ts";
import {
  cutAtNames,
  endsSentence,
  isTitleCase,
  levelAfterName,
  levelHeading,
  roleOf,
  splitName,
} from "../meaning/words.ts";
import type { Line } from "./line.ts";
import { withColons, withNamesWhole } from "./statblocks.ts";
import { withStraysMarked } from "./strays.ts";
import { joined, paragraphsOf } from "./wrapping.ts";

/** Lays some rarer kinds of list out as the common kinds are. */
export function reshaped(lines: Line[]): Line[] {
  const all = withColumnsPaired(withoutLabels(withEntriesApart(lines))).flatMap(namesApart);
  if (all.length > MOST_LINES) throw tooMany();
  return withStraysMarked(withNamesWhole(withColons(all)));
}

/** A list of "Name: effect" that has lost its line breaks. In a longer list, such a line is one spell and its options. */
function withEntriesApart(lines: Line[]): Line[] {
  if (lines.length > 3) return lines;
  return lines.flatMap((line) => {
    const texts = !line.cells && !/^\d/.test(line.text) && splitName(line.text) ? cutAtNames(line.text) : [];
    return texts.length < 3 ? line : texts.map((text) => ({ ...line, text, place: { ...line.place } }));
  });
}

const NAME_LABEL = /^(?:spell name|spell|name|title): (?=\S)/i;
const TEXT_LABEL = /^(?:description|desc|effect|text):(?: [>|]-?$| |$)/i;

/** In a form, or in YAML, "Name: Moth Lamp" heads each spell. */
function withoutLabels(lines: Line[]): Line[] {
  const isName = ({ text, cells }: Line) => !cells && text.length < 80 && NAME_LABEL.test(text);
  if (lines.filter(isName).length < 2) return lines;
  return lines.flatMap((line) => {
    const text = line.text
      .replace(isName(line) ? NAME_LABEL : TEXT_LABEL, "")
      .replace(/^([\w ]{1,20}: )?"(.*)"$/, "$1$2");
    if (isName(line)) return { ...line, text, heading: 6, bullet: false };
    return text ? { ...line, text, apart: line.apart || TEXT_LABEL.test(line.text) } : [];
  });
}

/** "Level 1: Moth Lamp, Bog Step" is a heading and its spells. */
function namesApart(line: Line): Line[] {
  const [, lead = "", rest = ""] = (!line.cells && /^([^:]{1,30}): (.+,.+)$/.exec(line.text.slice(0, 5000))) || [];
  const names = levelHeading(lead) === undefined || levelAfterName(lead) ? [] : rest.replace(/\.$/, "").split(", ");
  const isPhrase = (name: string) => (endsSentence(rest) ? !isTitleCase(name) : name.split(" ").length > 5);
  if (!names.length || line.text.length > 5000 || names.some(isPhrase)) return [line];
  const bullets = names.map((text) => ({ text, place: { ...line.place }, indent: 0, apart: false, bullet: true }));
  return [{ ...line, text: lead, heading: 6, bullet: false }, ...bullets];
}

/** A table in a PDF may copy column by column: all of its numbers, and then as many results. */
function withColumnsPaired(lines: Line[]): Line[] {
  const rolls = lines.map((line) =>
    line.cells || line.heading || !/^\d/.test(line.text) ? undefined : parseRange(line.text),
  );
  const goesOn = (index: number) => {
    const [above, roll] = [rolls[index - 1], rolls[index]];
    return above && roll && follows(above, roll);
  };
  const start = rolls.findIndex((_, index) => goesOn(index + 1) && goesOn(index + 2));
  if (start < 0) return lines;
  let end = start + 1;
  while (goesOn(end)) end++;
  const heading = lines[end]?.text ?? "";
  const results = paragraphsOf(lines.slice(roleOf(heading) && !endsSentence(heading) ? end + 1 : end));
  if (results.length !== end - start) return lines;
  const rows = lines.slice(start, end).map((line, index) => {
    return { ...line, text: `${line.text.replace(/[.:)]$/, "")}) ${joined(results[index] ?? [])}` };
  });
  return [...lines.slice(0, start), ...rows];
}

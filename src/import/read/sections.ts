import { commonest, list, type List, type Row, share } from "../list.ts";
import { about, type Message, type Place } from "../messages.ts";
import {
  dangles,
  endsSentence,
  isStatLine,
  isTitleCase,
  levelAfterName,
  levelHeading,
  SPELL_WORDS,
  splitName,
  startsSmall,
} from "../meaning/words.ts";
import { isPageNumber, type Line } from "./line.ts";
import { isMidSentence, joined, wraps } from "./wrapping.ts";

const SCHOOL =
  /^(?:abjuration|conjuration|divination|enchantment|evocation|illusion|necromancy|transmutation|alteration|universal)\b/i;

const isShort = ({ text, cells, bullet }: Line) =>
  !cells &&
  !bullet &&
  text.length <= 60 &&
  !endsSentence(text) &&
  !dangles(text) &&
  !startsSmall(text) &&
  !isStatLine(text) &&
  /\p{L}/u.test(text);

const LIST_TITLE = /\b(?:spells|spell list|grimoire|mishaps|miscasts|\d?d\d+)\b/i;

/** What a blog prints under every post. */
const BLOG_FOOTER =
  /^(?:(?:share|like) this|leave a (?:reply|comment)|post a comment|(?:\d+ |no )?(?:comments?|responses?|replies)|(?:related|recent|popular)(?: posts| articles)?|about the author|subscribe)(?::|$| to | on )/i;

/** A few words that stop short of the column's edge with no full stop, before a new sentence, are no part of a paragraph. */
const isTitle = (line: Line, next?: Line) =>
  isShort(line) &&
  /^\p{Lu}[^:;]*$/u.test(line.text) &&
  line.text.replace(/ \(.*/, "").split(" ").length <= 5 &&
  next &&
  !next.runsOn &&
  !startsSmall(next.text);

/** A page's number, or the running title beside it. */
const isFooter = (line: Line, above?: Line, next?: Line) =>
  isPageNumber(line)
    ? !above?.text.endsWith(":")
    : isShort(line) && isTitleCase(line.text) && [above, next].some((each) => each && isPageNumber(each));

/** The level that a line announces for the spells below it. In a heading, a bare number is one. */
export function levelOver({ text, heading, cells, bullet, runsOn }: Line): number | undefined {
  if (cells || bullet) return undefined;
  const level = heading && /^\d$/.test(text) ? Number(text) : levelHeading(text);
  return level === undefined || levelAfterName(text) || (runsOn && !isTitleCase(text)) ? undefined : level;
}

export interface Sections {
  list: List;
  hasStats: boolean;
  /** The places of all their lines. */
  places: Set<Place>;
}

/** Spells set out as a name on a line of its own, with stat lines or paragraphs below it. */
export function sectionsOf(page: Line[], taken: Set<Line>, fileName: string): Sections | undefined {
  const lines = page.flatMap((line) => (line.cells && taken.has(line) ? line : withStatsApart(line)));
  const withStats = namesOverStats(lines);
  const depth = commonest(
    withStats.length ? withStats.map((line) => line.heading) : namesOverText(lines).map((line) => line.heading),
  );
  const [first, last] = [withStats[0]?.place.number ?? 0, withStats.at(-1)?.place.number ?? Infinity];
  // Among spells with stat lines, a heading of the same depth is a spell without them.
  const isSibling = (line: Line) => line.heading === depth && line.place.number >= first && line.place.number <= last;
  const names = new Set([...withStats, ...(depth || !withStats.length ? namesOverText(lines).filter(isSibling) : [])]);

  if (!withStats.length) for (const name of names) if (BLOG_FOOTER.test(name.text)) names.delete(name);
  const [top] = lines;
  if (top && !withStats.includes(top) && LIST_TITLE.test(top.text)) names.delete(top);

  const sections: { name: Line; level?: number; body: Line[] }[] = [];
  const problems: Message[] = [];
  let [open, level]: [Line[] | undefined, number | undefined] = [undefined, undefined];
  for (const [index, line] of lines.entries()) {
    const next = lines[index + 1];
    const isUnderName = open?.length === 0;
    const report = (key: Message["key"]) => problems.push(about(key, line.place, line.text));
    const above = open?.at(-1);
    // Perhaps a spell without the stat lines that the others have; after the last spell, the next part of the page.
    const isNameLike =
      above &&
      next &&
      !names.has(next) &&
      !depth &&
      endsSentence(above.text) &&
      isTitle(line, next) &&
      !taken.has(line);
    if (names.has(line)) sections.push({ name: line, level, body: (open = []) });
    else if (!isUnderName && levelOver(line) !== undefined && (line.heading || (next && names.has(next))))
      [open, level] = [undefined, levelOver(line)];
    else if (line.heading && line.heading <= (depth ?? 6) && line.heading < 7) {
      if (line.heading === depth && open && line.text.length > 1) report("BB.import.skipped");
      open = undefined;
    } else if (open && !depth && !taken.has(line) && isFooter(line, lines[index - 1], next))
      report("BB.import.skipped");
    else if (isNameLike && sections.length === names.size) open = undefined;
    else {
      const isOverName = above && next && names.has(next) && !next.apart && !depth && !line.heading;
      if (isNameLike) report("BB.import.joined");
      else if (isOverName && endsSentence(above.text) && isShort(line) && isTitleCase(line.text))
        report("BB.import.halfName");
      open?.push(line);
    }
  }

  const rows = sections.map(({ name, level, body }): Row => ({
    cells: [name.text.replace(/^\d+[.)] |:$/g, ""), joined(body)],
    place: name.place,
    level,
  }));
  // Any page has headings with text under them, so without stat lines it takes other signs.
  const isAboutSpells = level !== undefined || SPELL_WORDS.test(`${fileName} ${lines[0]?.text.slice(0, 80)}`);
  const isTerse =
    rows.length >= 3 && share(rows, ({ cells: [, text = ""] }) => !text.includes("\n") && text.length < 400) >= 0.7;
  const isPlain =
    share(sections, ({ body }) => body.some((line) => line.bullet || line.cells || /^\d+\. /.test(line.text))) < 0.5;
  const isList = withStats.length > 0 || (isPlain && (isTerse || (isAboutSpells && rows.length > 1)));
  if (!isList) return undefined;
  const places = new Set(sections.flatMap(({ name, body }) => [name, ...body].map((line) => line.place)));
  return {
    list: list("sections", rows, { header: ["Name", "Description"], problems, covers: [...places] }),
    hasStats: withStats.length > 0,
    places,
  };
}

/** Some books print a stat beside the name: "Moth Lamp    Range: touch". */
function withStatsApart(line: Line): Line[] {
  const plain = line.cells ? { ...line, cells: undefined, text: line.text.replaceAll(" | ", " ") } : line;
  const at = isStatLine(plain.text) ? -1 : plain.text.slice(0, 70).search(/ (?:Range|Duration):/);
  const name = plain.text.slice(0, at);
  if (at < 0 || !isTitleCase(name) || name.includes(":")) return [isStatLine(plain.text) ? plain : line];
  return [
    { ...plain, text: name },
    { ...plain, text: plain.text.slice(at + 1), heading: undefined },
  ];
}

/** The name above each block of stat lines, looking past a subtitle such as "2nd-level illusion". */
function namesOverStats(lines: Line[]): Line[] {
  const isSubtitle = (line?: Line) =>
    line &&
    (line.heading ?? 7) === 7 &&
    line.text.length <= 80 &&
    (SCHOOL.test(line.text) || (levelHeading(line.text) !== undefined && !levelAfterName(line.text)));
  const isStat = (line?: Line) => line && !line.cells && isStatLine(line.text);
  const names: Line[] = [];
  for (const [index, line] of lines.entries()) {
    const isFirst = isStat(line) && !isStat(lines[index - 1]);
    if (
      !isFirst ||
      !lines
        .slice(index, index + 6)
        .some(({ text }) => /\b(?:range|duration|level|tier|[RD]:)/i.test(text) && isStatLine(text))
    )
      continue;
    const above = lines.slice(Math.max(0, index - 3), index).reverse();
    const lead = above.slice(
      0,
      above.findIndex(
        (each) => isStat(each) || endsSentence(each.text) || (each.bullet && each.indent < line.indent),
      ) >>> 0,
    );
    const name =
      lead.find((each) => each.heading && !isSubtitle(each)) ?? lead.find((each) => !isSubtitle(each)) ?? lead.at(-1);
    const isWrappedStat =
      !name?.heading && !name?.apart && lead.length === 1 && isStat(above[1]) && !endsSentence(above[1]?.text ?? "");
    if (name && isShort(name) && !isWrappedStat && (name.heading || isTitleCase(name.text) || !splitName(name.text)))
      names.push(name);
  }
  return names;
}

/** Headings, or failing those short titles, that have a paragraph below them. */
function namesOverText(lines: Line[]): Line[] {
  const names = lines.filter((line, index) => {
    const next = lines[index + 1];
    if (!next || (next.heading ?? 7) < 7 || !isShort(line) || levelOver(line) !== undefined) return false;
    if (line.heading || next.heading) return !next.heading;
    const [named] = levelAfterName(line.text) ?? [];
    if (named && isTitleCase(named)) return !levelAfterName(next.text);
    const [above = line, after] = [lines[index - 1], lines[index + 2]];
    const isOverList = splitName(next.text)?.[1] && after && !wraps(next, after) && splitName(after.text)?.[1];
    const isOverText =
      levelOver(next) !== undefined ||
      !isShort(next) ||
      !isTitleCase(next.text) ||
      (after?.runsOn && !next.runsOn && !isTitleCase(after.text));
    return (
      (isTitleCase(line.text)
        ? !isMidSentence(above, line) || isTitle(line, next)
        : isTitle(line, next) &&
          (endsSentence(next.text) || after?.runsOn || next.text.length > 60) &&
          (line.apart || !isMidSentence(above, line))) &&
      isOverText &&
      !isOverList &&
      !startsSmall(next.text) &&
      next.text.includes(" ")
    );
  });
  const headings = names.filter((line) => line.heading);
  return headings.length > 1 ? headings : names;
}

import { filled, share } from "../list.ts";
import { parseRange } from "../meaning/ranges.ts";
import { dangles, endsSentence, isStatLine, isTitleCase, startsSmall } from "../meaning/words.ts";
import { type Line, written } from "./line.ts";

/** Text copied from a PDF breaks wherever the column ended. Marks each line whose first word would not fit on the line above. */
export function withWrapsMarked(lines: Line[]): Line[] {
  const isBroken = (above: Line, next?: Line) =>
    next &&
    !next.apart &&
    !next.cells &&
    !next.bullet &&
    !above.heading &&
    above.text.length > 25 &&
    startsSmall(next.text) &&
    !endsSentence(above.text);
  const broken = lines.filter((line, index) => isBroken(line, lines[index + 1]));
  const width = broken.map((line) => line.text.length).sort((a, b) => a - b)[Math.floor(broken.length * 0.75)];
  // A list typed in lower case has no width that its lines keep to.
  const isLowerCase = share(lines, (line) => startsSmall(line.text)) > 0.95;
  if (!width || isLowerCase) return lines;

  const hasFewBullets = share(lines, (line) => line.bullet) < 0.15;
  const page = broken.some((line) => line.cells) ? lines.map(asNumbered) : lines;
  return page.map((line, index) => {
    const above = page[index - 1];
    if (!above || above.heading || line.apart || line.heading || line.cells) return line;
    const word = line.text.slice(0, 30).split(" ", 1).join();
    const isFull = above.text.length + word.length >= 0.85 * width && above.text.length <= 1.4 * width;
    // A dash that wraps to the start of a line looks like a bullet.
    const isDash =
      hasFewBullets && !above.bullet && /[\p{L}\d)]$/u.test(above.text.slice(-1)) && !/^\p{Lu}/u.test(line.text);
    return isFull && (!line.bullet || isDash)
      ? { ...line, text: written(line), bullet: undefined, runsOn: true }
      : line;
  });
}

/** In a table whose cells wrap, a row is better read as a numbered line. */
function asNumbered(line: Line): Line {
  const [roll = "", ...rest] = filled(line.cells ?? []);
  if (!parseRange(roll) || rest.length > 2) return line;
  return { ...line, cells: undefined, text: `${roll.replace(/[.:)]$/, "")}) ${rest.join(": ")}` };
}

/** Whether a line starts in the middle of a sentence, and so is no entry or heading, whatever it looks like. */
export const isMidSentence = (above: Line, line: Line) => Boolean(line.runsOn) && !endsSentence(above.text);

/** Whether a line only goes on with the paragraph above it. */
export function wraps(above: Line, line: Line): boolean {
  if (line.apart || line.bullet || line.heading || above.heading || line.cells || isStatLine(line.text)) return false;
  if (isStatLine(above.text)) return startsSmall(line.text);
  const isTitle = isTitleCase(line.text) && !endsSentence(line.text) && !dangles(line.text) && line.text.length < 30;
  if (endsSentence(above.text)) return line.runsOn ? !isTitle : startsSmall(line.text) && above.text.length > 30;
  const isCutShort = line.runsOn || above.text.endsWith(",") || (above.text.length > 45 && !isTitle);
  return isCutShort || startsSmall(line.text) || (/^\d{1,5} \p{Ll}/u.test(line.text) && line.text.length < 30);
}

export function paragraphsOf(lines: Line[]): Line[][] {
  const paragraphs: Line[][] = [];
  // Where blank lines part the paragraphs, nothing else does.
  const isSpaced = lines.slice(1).filter((line) => line.apart).length > 1 && lines.some((line) => line.runsOn);
  for (const [index, line] of lines.entries()) {
    const above = lines[index - 1];
    if (above && (isSpaced ? !line.apart : wraps(above, line))) paragraphs.at(-1)?.push(line);
    else paragraphs.push([line]);
  }
  return paragraphs;
}

const COMPOUND =
  /(?:-\p{L}+|(?<!\p{L})\p{L}|\b(?:half|self|non|well|ill|all|one|two|three|four|six|ten|foot|man|long|high|low))-$/iu;

/** Most hyphens at the end of a printed line only break a word. */
const isBrokenWord = (above: string, next: string) =>
  startsSmall(next) && /\p{L}[-\u00AD]$/u.test(above.slice(-2)) && !COMPOUND.test(above.slice(-30));

/** Lines as one text: wrapped lines are mended, and the others keep their breaks. */
export function joined(lines: Line[], first = lines[0] ? written(lines[0]) : ""): string {
  const parts = [first];
  for (const [index, line] of lines.slice(1).entries()) {
    const above = lines[index] ?? line;
    if (!wraps(above, line)) parts.push("\n");
    else if (isBrokenWord(above.text, line.text)) parts.push(parts.pop()?.slice(0, -1) ?? "");
    else if (!/[\p{L}\d]-$/u.test(above.text.slice(-2))) parts.push(" ");
    parts.push(written(line));
  }
  return parts.join("").trim();
}

interface Dialect {
  /** What gives it away. */
  sign: RegExp;
  rewrites: [pattern: RegExp, replacement: string][];
}

/** Each line stays on its own line, so that places count right. */
const DIALECTS: Record<string, Dialect> = {
  drawnBoxes: {
    sign: /[│┃║]/,
    rewrites: [
      [/[│┃║]/g, "|"],
      [/[\u2500-\u257F]/g, "-"],
    ],
  },
  dieFaces: {
    sign: /^⚀/m,
    rewrites: Array.from("⚀⚁⚂⚃⚄⚅", (face, index) => [new RegExp(`^${face}[.:]? ?`, "gm"), `${index + 1}. `]),
  },
  homebrewery: {
    sign: /^\\(?:page|column)\b/m,
    rewrites: [[/^(?:\\(?:page|column).*|\{\{.*|\}\}|:+) *$/gm, ""]],
  },
  bbCode: {
    sign: /\[\/(?:b|list|table)\]/i,
    rewrites: [
      [/\[\/?b\]/gi, "**"],
      [/\[\*\] ?/g, "- "],
      [/\[t[dh]\]/gi, "|"],
      [/\[\/?(?:i|u|list|table|t[rdh]|size|color|font|url|center|quote|spoiler)(?:=[^[\]\n]{1,200})?\]/gi, ""],
    ],
  },
  wikiTable: {
    sign: /^\{\|/m,
    rewrites: [
      [/^(?:\{\||\|\}).*/gm, ""],
      [/^\|\+/gm, "# "],
      [/^\|-.*/gm, "|-|"],
      [/^!|!!|\|\|/gm, "|"],
      [/\[\[(?:[^[\]|]{1,200}\|)?([^[\]|]{1,200})\]\]|'{2,3}/g, "$1"],
    ],
  },
  roll20Table: {
    sign: /^!import-table-item /m,
    rewrites: [
      [/^!import-table --(\S+).*/gm, "$1\tWeight"],
      [/^!import-table-item --\S+ --(.{1,2000}?) --(\d*).*/gm, "$1\t$2"],
    ],
  },
};

/** Text in a forum's, a wiki's or a tool's own notation, as Markdown or plain text. */
export function withoutDialects(text: string): string {
  return Object.values(DIALECTS)
    .flatMap(({ sign, rewrites }) => (sign.test(text) ? rewrites : []))
    .reduce((all, [pattern, replacement]) => all.replace(pattern, replacement), text);
}

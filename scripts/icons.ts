import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Attribute, Status } from "../src/rules/terms.ts";
import { write } from "./lib/files.ts";
import { manifest } from "./lib/manifest.ts";

const INK = "#26201b";
const BONE = "#efe6d2";

const STATUS_ICONS: Record<Status, string> = {
  dead: "death-skull",
  dying: "bleeding-heart",
  holding: "hourglass",
  cover: "stone-wall",
  encumbered: "knapsack",
  prone: "falling",
  stun: "knocked-out-stars",
  blind: "blindfold",
  deaf: "hearing-disabled",
  paralysis: "frozen-body",
  unconscious: "sleepy",
  restrain: "manacles",
  invisible: "invisible",
  poison: "poison-bottle",
  burning: "flame",
  wildZone: "vortex",
};

const ATTRIBUTE_ICONS: Record<Attribute, string> = {
  might: "biceps",
  mobility: "sprint",
  insight: "semi-closed-eye",
  grit: "muscular-torso",
  essence: "magic-swirl",
};

const TYPE_ICONS = {
  character: "cowled",
  npc: "imp-laugh",
  weapon: "crossed-swords",
  armor: "breastplate",
  spell: "spell-book",
  gear: "swap-bag",
  effect: "aura",
  table: "scroll-unfurled",
  dice: "rolling-dices",
};

const { icons } = JSON.parse(
  readFileSync(new URL("../node_modules/@iconify-json/game-icons/icons.json", import.meta.url), "utf8"),
) as { icons: Record<string, { body: string }> };
const glyphs = new Map(Object.entries(icons).map(([name, { body }]) => [name, body]));

export const isIcon = (name: string): boolean => glyphs.has(name);

export const iconPath = (name: string): string => `systems/${manifest.id}/icons/${name}.svg`;

/** The canvas can only use an SVG as a texture if it states its width and height. */
function tile(name: string): string {
  const glyph = glyphs.get(name);
  if (!glyph) throw new Error(`There is no game icon named "${name}".`);
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">` +
    `<rect width="512" height="512" rx="72" fill="${INK}"/>` +
    `<g transform="translate(48 48) scale(.8125)">${glyph.replaceAll("currentColor", BONE)}</g></svg>\n`
  );
}

/** Writes the icons of statuses, attributes and document types, and those behind the given image paths. */
export function writeIcons(folder: string, images: Iterable<string>): void {
  for (const [id, name] of Object.entries(STATUS_ICONS)) write(`${folder}/status-${id}.svg`, tile(name));
  for (const [id, name] of Object.entries(ATTRIBUTE_ICONS)) write(`${folder}/attribute-${id}.svg`, tile(name));
  for (const [id, name] of Object.entries(TYPE_ICONS)) write(`${folder}/type-${id}.svg`, tile(name));
  for (const image of images) write(`${folder}/${basename(image)}`, tile(basename(image, ".svg")));
}

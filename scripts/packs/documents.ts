import { stableId } from "../../src/rules/ids.ts";
import { manifest } from "../lib/manifest.ts";

/** A Foundry document as a pack stores it, before it is given its key and stamp. */
export interface PackDocument {
  _id: string;
  name: string;
  img?: string;
  items?: PackDocument[];
  results?: PackDocument[];
  pages?: PackDocument[];
  [field: string]: unknown;
}

/** Documents by the name of their pack. */
export type Packs = Record<string, PackDocument[]>;

export const slug = (name: string): string =>
  name
    .toLowerCase()
    .replaceAll(/['’]/g, "")
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
    .join("-");

export const idOf = (pack: string, name: string): string => stableId(`${pack}/${slug(name)}`);

export const uuidOf = (pack: string, type: string, id: string): string =>
  `Compendium.${manifest.id}.${pack}.${type}.${id}`;

export const escapeHtml = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** Plain text as HTML, one paragraph to a line. */
export const paragraphs = (...texts: string[]): string =>
  texts
    .flatMap((text) => text.split("\n"))
    .filter((line) => line.trim())
    .map((line) => `<p>${escapeHtml(line.trim())}</p>`)
    .join("");

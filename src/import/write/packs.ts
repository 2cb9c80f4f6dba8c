import type { Stored } from "../../foundry/documents.ts";
import type { Kind } from "../list.ts";

/** The little that is used of a compendium, whichever documents it holds. */
export interface Pack {
  collection: string;
  title: string;
  documentName: string;
  locked: boolean;
  index: { has(id: string): boolean; contents: { uuid: string; name: string; img?: string; type?: string }[] };
  documentClass: {
    createDocuments(data: object[], options: object): Promise<unknown[]>;
    updateDocuments(data: object[], options: object): Promise<unknown[]>;
    deleteDocuments(ids: string[], options: object): Promise<unknown[]>;
  };
  getUuid(id: string): string;
  getDocument(id: string): Promise<Stored & { results: { has(id: string): boolean; contents: { id: string }[] } }>;
  getDocuments(query?: object): Promise<{ toObject(): unknown }[]>;
  deleteCompendium(): Promise<unknown>;
}

export const DOCUMENT_NAMES = { spells: "Item", table: "RollTable" } as const;

export const packWithId = (id: string) => game.packs.get(id) as unknown as Pack | undefined;

export const packsOf = (kind: Kind): Pack[] =>
  (game.packs.contents as unknown as Pack[]).filter((pack) => pack.documentName === DOCUMENT_NAMES[kind]);

/** The compendiums that an import may write to. A system's or a module's would be overwritten by its next update. */
export const worldPacks = (kind: Kind): Pack[] => packsOf(kind).filter((pack) => pack.collection.startsWith("world."));

export const worldPackNamed = (kind: Kind, label: string): Pack | undefined =>
  worldPacks(kind).find((pack) => pack.title.toLowerCase() === label.trim().toLowerCase());

/** The stored data of a compendium's spells or tables. */
export async function sourcesIn<Source>(pack: Pack | undefined): Promise<Source[]> {
  const documents = await pack?.getDocuments(pack.documentName === "Item" ? { type: "spell" } : {});
  return (documents ?? []).map((document) => document.toObject() as Source);
}

/** A name for a new compendium that no other in the world has. */
export function freeName(label: string): string {
  const stem =
    label
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join("-")
      .slice(0, 40) ?? "imported";
  let name = stem;
  for (let number = 2; packWithId(`world.${name}`); number++) name = `${stem}-${number}`;
  return name;
}

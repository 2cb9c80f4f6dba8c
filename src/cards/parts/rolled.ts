import { die } from "../../dice/show.ts";
import type { PartKind } from "../types.ts";

/** Plain d6s and what they came to, such as a new character's attributes or money. It changes nothing. */
export interface RolledPart {
  kind: "rolled";
  rows: { label: string; faces: number[]; result: string }[];
}

declare module "../types.ts" {
  interface Parts {
    rolled: RolledPart;
  }
}

export default {
  template: "cards/rolled",
  view: ({ rows }) => ({ rows: rows.map((row) => ({ ...row, dice: row.faces.map((face) => die(face)) })) }),
} satisfies PartKind<RolledPart>;

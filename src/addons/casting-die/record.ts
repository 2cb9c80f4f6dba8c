import type { PartKind } from "../../cards/types.ts";
import { wearChanges, type Wear } from "../../data/effects.ts";
import { t, type Words } from "../../foundry/text.ts";
import { changesTo, type Edit } from "./state.ts";

/** Bookkeeping with no dice in it: a line of text, and what it does to one actor's state. */
export interface RecordPart {
  kind: "casting-die/record";
  uuid: string;
  icon: string;
  /** A language key, so that each viewer reads it in their own. */
  text: string;
  words?: Words;
  edits: Edit[];
  wear?: Wear[];
  /** It does nothing until the GM allows it. */
  asked?: boolean;
}

declare module "../../cards/types.ts" {
  interface Parts {
    "casting-die/record": RecordPart;
  }
}

export const record = (uuid: string, facts: Omit<RecordPart, "kind" | "uuid">): RecordPart => ({
  kind: "casting-die/record",
  uuid,
  ...facts,
});

export default {
  template: "cards/note",

  view: ({ icon, text, words, asked }) =>
    asked ? { icon: "gavel", tone: "warning", text: t("BB.castingDie.asked") } : { icon, text: t(text, words) },

  changes: ({ uuid, edits, wear = [], asked }) =>
    asked ? [] : [...changesTo(uuid, edits), ...wearChanges(uuid, wear)],

  offers(part) {
    const take = () => void (part.asked = false);
    return part.asked ? [{ id: "allow", icon: "check", label: t("BB.castingDie.allow"), gmOnly: true, take }] : [];
  },
} satisfies PartKind<RecordPart>;

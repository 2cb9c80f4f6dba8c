import { burnsOf, type Burns } from "../../data/party.ts";
import { who, type Character, type Who } from "../../foundry/documents.ts";
import { t } from "../../foundry/text.ts";
import type { PartKind } from "../types.ts";

/** The Burns that a new game session wipes from one character's count. The points that they cost stay lost. */
export interface SessionPart {
  kind: "session";
  who: Who;
  burns: Burns;
}

declare module "../types.ts" {
  interface Parts {
    session: SessionPart;
  }
}

export const sessionPart = (actor: Character): SessionPart => ({
  kind: "session",
  who: who(actor),
  burns: burnsOf(actor),
});

export default {
  template: "cards/damage",

  view({ who: { name }, burns }) {
    const attributes = burns.map(({ attribute }) => t(`BB.attribute.${attribute}`)).join(", ");
    return { name, words: t("BB.party.burnsReset", { attributes }) };
  },

  changes: ({ who: { uuid }, burns }) =>
    burns.map(({ attribute, count }) => ({ uuid, field: `system.attributes.${attribute}.burns`, by: -count })),
} satisfies PartKind<SessionPart>;

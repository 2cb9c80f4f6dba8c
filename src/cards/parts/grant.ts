import type { Who } from "../../foundry/documents.ts";
import { signed } from "../../foundry/text.ts";
import { LUCK } from "../../rules/ledger.ts";
import type { PartKind } from "../types.ts";

const FIELDS = { luck: LUCK, money: "system.money" };

/** Luck or money from the GM to one character. */
export interface GrantPart {
  kind: "grant";
  who: Who;
  what: keyof typeof FIELDS;
  amount: number;
}

declare module "../types.ts" {
  interface Parts {
    grant: GrantPart;
  }
}

export default {
  template: "cards/damage",
  view: ({ who: { name }, amount }) => ({ name, total: signed(amount) }),
  changes: ({ who: { uuid }, what, amount }) => [{ uuid, field: FIELDS[what], by: amount }],
} satisfies PartKind<GrantPart>;

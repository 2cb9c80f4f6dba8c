import type { Who } from "../../foundry/documents.ts";
import type { PartKind, Request } from "../types.ts";

/** Asks several actors for the same roll, and gathers their answers. */
export interface AskPart {
  kind: "ask";
  /** Tells this request from others on the card. */
  id: string;
  label: string;
  who: Who[];
  request: Extract<Request, { action: "check" }>;
}

declare module "../types.ts" {
  interface Parts {
    ask: AskPart;
  }
}

export default {
  asks: ({ id, label, who, request }) => who.map((each) => ({ slot: `${id} ${each.uuid}`, who: each, label, request })),
} satisfies PartKind<AskPart>;

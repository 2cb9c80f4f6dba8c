import type { PartKind } from "../types.ts";

/** The GM's first card. Its buttons open windows, so `apps/party/welcome.ts` answers them. */
export interface WelcomePart {
  kind: "welcome";
}

declare module "../types.ts" {
  interface Parts {
    welcome: WelcomePart;
  }
}

export default { template: "cards/welcome" } satisfies PartKind<WelcomePart>;

import type { PartKind } from "../types.ts";

export interface TitlePart {
  kind: "title";
  title: string;
  subtitle?: string;
  img?: string;
}

declare module "../types.ts" {
  interface Parts {
    title: TitlePart;
  }
}

export default { template: "cards/title" } satisfies PartKind<TitlePart>;

import purify from "dompurify";
import { enrich } from "../foundry/text.ts";

/** A card's data is written by a player's client and never cleaned by the server, so its HTML is cleaned on the way out. */
export function richText(html: string): Promise<string> {
  const FORBID_TAGS = ["style", "form", "button", "input", "select", "textarea"];
  return enrich(
    purify.sanitize(html, {
      USE_PROFILES: { html: true },
      FORBID_TAGS,
      FORBID_ATTR: ["style", "id"],
      ALLOW_DATA_ATTR: false,
    }),
  );
}

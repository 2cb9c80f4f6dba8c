import { rest } from "../../actions/rest.ts";
import type { Character } from "../../foundry/documents.ts";
import type { Rest } from "../../rules/rest.ts";
import type { Commands } from "./commands.ts";

/** The sheet's buttons for life outside a fight. */
export const DOWNTIME: Commands = {
  rest: ({ actor, data }) => rest(actor as Character, data.rest as Rest),
};

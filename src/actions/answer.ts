import { answerMode, type Answering } from "../cards/post.ts";
import type { Request } from "../cards/types.ts";
import type { AnyActor } from "../foundry/documents.ts";
import { check } from "./check.ts";
import { dodge } from "./dodge.ts";
import { deathSave } from "./dying.ts";
import { placeJoker, rerollInitiative } from "./initiative.ts";

/** Does what a card asks of an actor. */
export function answer(actor: AnyActor, request: Request, answers: Answering, dialog: boolean): Promise<unknown> {
  const options = { dialog, ...answerMode(answers) };
  switch (request.action) {
    case "check":
      return check(actor, request.attribute, { ...request.options, ...options }, answers);
    case "dodge":
      return dodge(actor, options, answers);
    case "deathSave":
      return deathSave(actor, options, answers);
    case "rerollInitiative":
      return rerollInitiative(actor, answers);
    case "placeJoker":
      return placeJoker(actor, request.combatant, answers);
  }
}

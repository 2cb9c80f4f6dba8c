import { timerLabel } from "../../data/effects.ts";
import { heldShield } from "../../data/equipment.ts";
import type { Draw } from "../../dice/draw.ts";
import { who, type Who } from "../../foundry/documents.ts";
import { t } from "../../foundry/text.ts";
import { partOf } from "../query.ts";
import { richText } from "../rich-text.ts";
import { effectChanges } from "../row-changes.ts";
import { effectAsks, effectOffers, takenInWords, type Taken } from "../row-effects.ts";
import type { Card, Part, PartKind } from "../types.ts";

/** A row drawn from any table, with a button for each of its plain effects. */
export interface DrawPart extends Draw, Part {
  kind: "draw";
  /** Part of a spell going wrong, which the `barebones.mishap` hook reports. */
  mishap: boolean;
  /** Whom the row's effects fall on, unless they name the user's targets. */
  victim: Who;
  /** The id of the weapon, spell or item that the roll was made with. */
  used: string;
  /** The id of the shield that was held, which may be dropped by one effect and broken by the next. */
  shield: string;
  /** The effects that have been applied. */
  taken: Taken[];
  /** Short remarks from the rule set that drew it. */
  notes: string[];
}

declare module "../types.ts" {
  interface Parts {
    draw: DrawPart;
  }
}

export function drawPart(card: Card, draw: Draw, extra: Partial<DrawPart> = {}): DrawPart {
  const victim = card.actor ? who(card.actor) : { uuid: "", name: "" };
  const used = partOf(card, "attack")?.weapon.id ?? partOf(card, "spell")?.id ?? partOf(card, "gear")?.id ?? "";
  const shield = (card.actor && heldShield(card.actor)?.id) ?? "";
  return { kind: "draw", ...draw, mishap: false, victim, used, shield, taken: [], notes: [], ...extra };
}

export const isDraw = (part: Part): part is DrawPart => part.kind === "draw";
export const isMishapDraw = (part: Part): part is DrawPart => isDraw(part) && part.mishap;

const concealed = ({ secret }: DrawPart) => secret && !game.user.isGM;

export default {
  template: "cards/draw",

  async view(part) {
    const { source, total, name, html, timer, fellBack, secret, taken } = part;
    if (concealed(part)) return { source, notes: [t("BB.draw.concealed")] };
    const notes = [...part.notes];
    if (timer && timer.until !== "always") notes.unshift(t("BB.draw.lasts", { time: timerLabel(timer) }));
    if (secret) notes.push(t("BB.draw.secret"));
    if (fellBack) notes.push(t("BB.draw.fellBack"));
    const applied = taken.flatMap((each) => takenInWords(part, each));
    return { source, total, numbered: true, name, text: await richText(html), notes, applied };
  },

  changes: effectChanges,
  offers: (part, card) => (concealed(part) ? [] : effectOffers(part, card)),
  asks: effectAsks,
  report: ({ mishap, secret, table, total, name }) =>
    mishap ? { mishap: secret ? [] : [{ table, total, name }] } : {},
  locksRoll: ({ taken }) => taken.length > 0,
} satisfies PartKind<DrawPart>;

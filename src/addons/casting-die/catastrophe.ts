import draw, { drawPart, type DrawPart } from "../../cards/parts/draw.ts";
import { add } from "../../cards/query.ts";
import type { Draft, PartKind } from "../../cards/types.ts";
import { drawFrom } from "../../dice/draw.ts";
import { prompt, wholeAnswer, type Field } from "../../dice/prompt.ts";
import { builtInTable, readTable, rowsAt, worldTable } from "../../dice/tables.ts";
import { setting } from "../../foundry/settings.ts";
import { t } from "../../foundry/text.ts";
import { changesTo, listed, type Countdown, type Doom, type Edit } from "./state.ts";

/** Puts a Catastrophe on the sheet. The row itself stands before it on the card. */
export interface DoomPart {
  kind: "casting-die/doom";
  doom: Doom;
  countdown: Countdown | null;
}

/** A draw with its words left out, since every client is sent every card. */
export type SecretPart = Omit<DrawPart, "kind"> & { kind: "casting-die/secret"; secretIn: string };

declare module "../../cards/types.ts" {
  interface Parts {
    "casting-die/doom": DoomPart;
    "casting-die/secret": SecretPart;
  }
}

const KEY = "catastrophe";
const LONGEST = 999;

export const isVisible = ({ secretIn }: Doom): boolean => !secretIn || game.user.isGM;

/** A row's name and text. Those of a secret are looked up, and only for a GM. */
export async function wordsOf({ name, html, total, secretIn }: Omit<Doom, "id" | "counts">) {
  if (!secretIn || !game.user.isGM) return { name, html };
  const table = await readTable(secretIn);
  const [row] = table ? rowsAt(table, total) : [];
  return { name: row?.name ?? t("BB.castingDie.secretGone", { total }), html: row?.html ?? "" };
}

export async function drawCatastrophe(draft: Draft): Promise<void> {
  const table = await worldTable(KEY);
  const uuid = (!table.fellBack && setting("tables")[KEY]) || builtInTable(KEY);
  for (const drawn of await drawFrom(table, draft.cup)) {
    const part = drawPart(draft, drawn, { mishap: true });
    const secretIn = drawn.secret && drawn.table === KEY ? uuid : "";
    const words = secretIn ? { name: "", html: "" } : { name: drawn.name, html: drawn.html };
    add(draft, secretIn ? { ...part, ...words, kind: "casting-die/secret", secretIn } : part);
    if (drawn.table !== KEY) continue;
    const doom = {
      id: foundry.utils.randomID(),
      total: drawn.total,
      ...words,
      secretIn,
      counts: !!drawn.rule.countdown,
    };
    add(draft, { kind: "casting-die/doom", doom, countdown: null });
  }
}

export async function askForCountdown({ left = 6, unit = "" }: Partial<Countdown> = {}): Promise<Countdown | null> {
  const placeholder = t("BB.castingDie.countdown.days");
  const fields: Field[] = [
    { name: "left", label: t("BB.castingDie.countdown.length"), type: "number", value: left, min: 0, max: LONGEST },
    { name: "unit", label: t("BB.castingDie.countdown.unit"), type: "text", value: unit, placeholder },
  ];
  const title = t("BB.castingDie.countdown.set");
  const answers = await prompt({ title, confirm: title, fields });
  return answers && { left: wholeAnswer(answers.left, LONGEST), unit: `${answers.unit ?? ""}`.trim() || placeholder };
}

export const countdownEdits = (id: string, { left, unit }: Countdown): Edit[] => [
  { key: `countdowns.${id}.left`, to: left },
  { key: `countdowns.${id}.unit`, to: unit },
];

const asDraw = (part: SecretPart): DrawPart => ({ ...part, kind: "draw" });

/** Does all that a draw does. It differs only in where its words come from. */
export const secret = {
  ...(draw as PartKind),
  view: async (part) => draw.view({ ...asDraw(part), ...(await wordsOf(part)) }),
} satisfies PartKind<SecretPart>;

export default {
  template: "cards/note",

  view({ doom, countdown }) {
    if (!countdown || !isVisible(doom)) return {};
    return { icon: "hourglass-half", text: t("BB.castingDie.countdown.started", countdown) };
  },

  changes: ({ doom, countdown }, card) =>
    changesTo(card.actorUuid, [...listed("dooms", doom), ...(countdown ? countdownEdits(doom.id, countdown) : [])]),

  offers(part) {
    if (!part.doom.counts || part.countdown) return [];
    const take = async () => !!(part.countdown = await askForCountdown());
    return [{ id: "countdown", icon: "hourglass-half", label: t("BB.castingDie.countdown.set"), gmOnly: true, take }];
  },
} satisfies PartKind<DoomPart>;

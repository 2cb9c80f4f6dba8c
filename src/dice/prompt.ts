import { render, t } from "../foundry/text.ts";
import { MODES } from "../foundry/versions.ts";

export type Answers = Record<string, string | number | boolean | null | undefined>;

export interface Prompt {
  title: string;
  /** The text of the button that confirms. */
  confirm: string;
  fields: Field[];
  /**
   * Draws the part of the dialog that follows the answers as they are typed, such as odds. A `data-pick` button in it
   * confirms the dialog, and its value becomes the answer `pick`.
   */
  live?: (answers: Answers) => Promise<string>;
}

/** One labelled control, drawn by the `bb-field` partial. */
export interface Field {
  name: string;
  label: string;
  hint?: string;
  value: string | number | boolean | null;
  type: "number" | "text" | "checkbox" | "select";
  choices?: Record<string, string>;
  min?: number;
  max?: number;
  step?: string;
  placeholder?: string;
  focus?: boolean;
}

export const labelled = (ids: readonly (string | number)[], label: (id: string | number) => string) =>
  Object.fromEntries(ids.map((id) => [id, label(id)]));

export const modeField = (value: string): Field => ({
  name: "mode",
  label: t("BB.dialog.mode"),
  type: "select",
  value,
  choices: labelled(MODES, (mode) => t(`BB.mode.${mode}`)),
});

/** A typed number as a whole one within bounds. */
export const wholeAnswer = (answer: Answers[string], most: number): number =>
  Math.clamp(Math.floor(Number(answer)) || 0, 0, most);

export interface Chance {
  label: string;
  tone: string;
  chance: number;
}

/** Rows for the `bb-odds` partial. */
export const oddsRows = (chances: Chance[]) =>
  chances.map((row) => ({ ...row, percent: (row.chance * 100).toFixed(1) }));

/** Asks a few things in one small dialog. Null if it is dismissed. */
export async function prompt({ title, confirm, fields, live }: Prompt): Promise<Answers | null> {
  const initial = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
  const picked: Answers = {};
  const answers: unknown = await foundry.applications.api.DialogV2.input({
    window: { title },
    classes: ["barebones", "bb-prompt"],
    position: { width: 380 },
    // The actor's next action waits for this one, so the dialog must not be left lying open.
    modal: true,
    content: await render("prompt", { fields, live: await live?.(initial) }),
    ok: { label: confirm },
    render: (_event: Event, dialog: foundry.applications.api.DialogV2) => {
      const form = dialog.element.querySelector("form");
      const output = dialog.element.querySelector(".bb-live");
      if (!form || !output || !live) return;
      form.addEventListener("input", () => {
        const typed = new foundry.applications.ux.FormDataExtended(form).object as Answers;
        void live(typed).then((html) => (output.innerHTML = html));
      });
      output.addEventListener("click", ({ target }) => {
        picked.pick = (target as HTMLElement).closest<HTMLElement>("[data-pick]")?.dataset.pick;
        if (picked.pick) form.querySelector<HTMLElement>("[data-action=ok]")?.click();
      });
    },
  });
  return answers ? { ...(answers as Answers), ...picked } : null;
}

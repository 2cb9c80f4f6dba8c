import { templatePath } from "./system.ts";

export type Words = Record<string, string | number>;

/** Localised plain text. It may hold users' names, so it is never HTML. */
export function t(key: string, words?: Words): string {
  return words ? game.i18n.format(key, words as Record<string, string>) : game.i18n.localize(key);
}

export const signed = (number: number): string => (number < 0 ? `−${-number}` : `+${number}`);

let partials: Promise<unknown> | undefined;

/** The partials that any template may use. */
export function loadPartials(): Promise<unknown> {
  const names = ["dice", "offers", "odds", "field"];
  const paths = Object.fromEntries(names.map((name) => [`bb-${name}`, templatePath(`partials/${name}`)]));
  return (partials ??= foundry.applications.handlebars.loadTemplates(paths));
}

export async function render(template: string, context: object): Promise<string> {
  await loadPartials();
  return foundry.applications.handlebars.renderTemplate(templatePath(template), context as Record<string, unknown>);
}

/** Turns links and inline rolls in stored HTML into working ones. Secrets show only to the owner of `document`. */
export function enrich(html: string, document?: Actor.Implementation | Item.Implementation): Promise<string> {
  const options = document ? { secrets: document.isOwner, relativeTo: document } : { secrets: false };
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options);
}

import { filled } from "../list.ts";
import { htmlText } from "./html.ts";

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});
export const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** The plain text of a JSON value, however it is wrapped: `"…"`, `["…", "…"]`, `{value: "…"}` or `{value: 60, units: "ft"}`. */
export function textOf(value: unknown, depth = 0): string {
  if (typeof value === "string")
    return withoutLinks(/<\/\w+>|<(?:br|p)\b|&#?\w+;/.test(value) ? htmlText(value) : value.replace(/\r\n?/g, "\n"))
      .replace(/\{@\w{1,20} ([^{}|]{1,200})(?:\|[^{}]{0,200})?\}/g, "$1")
      .trim();
  if (typeof value === "number") return String(value);
  if (depth > 5) return "";
  const inner = (each: unknown) => textOf(each, depth + 1);
  if (Array.isArray(value)) return filled(value.map(inner)).join("\n");
  const fields = fieldsOf(value);
  const main =
    fields.value ??
    fields.text ??
    fields.content ??
    fields.entries ??
    fields.items ??
    fields.amount ??
    fields.distance ??
    fields.duration ??
    fields.name;
  // 5etools writes `{type: "feet", amount: 60}` and `{type: "touch"}`.
  const isTyped = fields.amount !== undefined || Object.keys(fields).length === 1;
  const unit = inner(fields.units ?? fields.unit ?? (isTyped ? fields.type : undefined));
  return filled([inner(main), unit === "inst" ? "instantaneous" : unit === "perm" ? "permanent" : unit]).join(" ");
}

/** Foundry's links and inline rolls, as the words that they show. */
export function withoutLinks(text: string): string {
  return text
    .replace(
      /[@&]\w{1,20}\[((?:[^[\]]|\[[^[\]]{0,40}\]){1,300})\](?:\{([^{}]{1,200})\})?/g,
      (_, target: string, label?: string) =>
        label ??
        target
          .replace(/^Compendium\..*\./, "")
          .replace(/[[\]|]+/g, " ")
          .trim(),
    )
    .replace(
      /\[\[(?:\/(\w{1,12}) )?([^[\]]{1,200})\]\](?:\{([^{}]{1,200})\})?/g,
      (_, command: string | undefined, roll: string, label?: string) =>
        label ?? (command === "save" || command === "check" ? `${roll} ${command}` : roll),
    );
}

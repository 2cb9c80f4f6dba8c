const fields = foundry.data.fields;

export const whole = (initial = 0, min = 0) =>
  new fields.NumberField({ required: true, nullable: false, integer: true, min, initial });

export const amount = () => new fields.NumberField({ required: true, nullable: false, min: 0, initial: 0 });
export const flag = (initial = false) => new fields.BooleanField({ required: true, nullable: false, initial });
export const text = (initial = "") => new fields.StringField({ required: true, nullable: false, blank: true, initial });
export const html = () => new fields.HTMLField({ required: true, nullable: false, blank: true, initial: "" });
export const meter = (initial: number) => new fields.SchemaField({ value: whole(initial), max: whole(initial) });

/** Choices are checked on reading, because a stored value outside a field's `choices` would hide its whole document. */
export const oneOf = <T>(choices: readonly [T, ...T[]], value: unknown): T =>
  choices.find((choice) => choice === value) ?? choices[0];

/** Drops stored values that a field cannot read, so that one bad value costs its default and not the document. */
export function dropUnreadable(schema: object, source: Record<string, unknown>): void {
  for (const [key, field] of Object.entries(schema)) {
    const value = source[key];
    if (value === undefined) continue;
    const isRecord = typeof value === "object" && value !== null && !Array.isArray(value);
    if (field instanceof fields.SchemaField) {
      if (isRecord) dropUnreadable(field.fields as object, value as Record<string, unknown>);
      else delete source[key];
    } else if (field instanceof fields.NumberField) {
      if (value === null ? !field.nullable : isRecord || !Number.isFinite(Number(value))) delete source[key];
    } else if (field instanceof fields.ArrayField ? !Array.isArray(value) : value === null) delete source[key];
  }
}

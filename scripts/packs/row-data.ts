import { z } from "zod";
import { type Duration, NEEDS, type RowEffect, TIME_UNITS } from "../../src/rules/rows.ts";
import { ATTRIBUTES, STATUSES } from "../../src/rules/terms.ts";
import { text } from "./source.ts";

const PLAIN_DICE = /^(\d*d\d+|\d+)( ?[-+*] ?(\d*d\d+|\d+))*$/;
const NOT_AN_AMOUNT = "must be a whole number or dice, such as 2 or 1d6";

const quantity = {
  amount: z.union([z.int(), z.string().regex(PLAIN_DICE, NOT_AN_AMOUNT)], NOT_AN_AMOUNT),
  per: z.enum(["level", "halfLevel", "ones"]).optional(),
  most: z.int().min(1).optional(),
  times: text.optional(),
};

const duration: z.ZodType<Duration> = z.union(
  [z.enum(["scene", "rest", "always"]), z.strictObject({ ...quantity, unit: z.enum(TIME_UNITS) })],
  "must be scene, rest, always, or an amount and a unit",
);

const effectOf = <Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) =>
  z.strictObject({ type: z.literal(type), who: z.enum(["self", "targets"]).optional(), ...fields });

const change = z.number().optional();

const effect: z.ZodType<RowEffect> = z.discriminatedUnion("type", [
  effectOf("damage", quantity),
  effectOf("heal", quantity),
  effectOf("healFully", {}),
  effectOf("status", { status: z.enum(STATUSES) }),
  effectOf("modify", { key: text, add: change, multiply: change, override: change }).refine(
    ({ add, multiply, override }) => (add ?? multiply ?? override) !== undefined,
    "needs add, multiply or override",
  ),
  effectOf("save", { attribute: z.enum(ATTRIBUTES) }),
  effectOf("luck", {}),
  effectOf("item", { item: z.enum(["used", "shield"]), fate: z.enum(["drop", "break", "destroy"]) }),
  effectOf("lose", { attributes: z.array(z.enum(ATTRIBUTES)).min(1) }),
  effectOf("death", {}),
]);

const consequences = { duration: duration.optional(), effects: z.array(effect).optional() };

const option = z.preprocess(
  (written) => (typeof written === "string" ? { text: written } : written),
  z.strictObject({ text, ...consequences }),
);

/** The fields of a row that tell the system what the row does. */
export const rowData = (tableKeys: string[]) => ({
  ...consequences,
  options: z.array(option).min(2).optional(),
  picks: z.int().min(1).optional(),
  chain: z
    .string()
    .refine((key) => tableKeys.includes(key), { error: ({ input }) => `there is no table "${String(input)}"` })
    .optional(),
  needs: z.enum(NEEDS).optional(),
  secret: z.boolean().optional(),
  rule: z.record(z.string(), z.json()).optional(),
});

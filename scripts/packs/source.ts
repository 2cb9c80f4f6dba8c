import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseDocument } from "yaml";
import { z } from "zod";
import { iconPath, isIcon } from "../icons.ts";
import { Refusal } from "../lib/command.ts";
import { slug } from "./documents.ts";

export const text = z.string().trim().min(1, "must not be empty");
export const count = z.int().min(0);

/** The name of a game icon, read as the path of its image. */
export const icon = z
  .string()
  .refine(isIcon, { error: ({ input }) => `there is no game icon named "${String(input)}"` })
  .transform(iconPath);

/** A list whose entries differ in name, since an entry's id comes from its name. */
export const namedList = <Entry extends { name: string }>(entry: z.ZodType<Entry>) =>
  z.array(entry).superRefine((entries, context) => {
    const slugs = entries.map(({ name }) => slug(name));
    for (const [index, name] of slugs.entries()) {
      if (slugs.indexOf(name) === index) continue;
      context.addIssue({ code: "custom", path: [index, "name"], message: "an earlier entry has this name" });
    }
  });

/** Spells out a path the way its author would find it: list entries by name, or else by their place. */
function locate(data: unknown, [step, ...rest]: PropertyKey[]): string[] {
  if (step === undefined) return [];
  const child = (data as Record<PropertyKey, unknown> | null | undefined)?.[step];
  if (typeof step !== "number") return [String(step), ...locate(child, rest)];
  const name = z.object({ name: text }).safeParse(child).data?.name;
  return [name ? `"${name}"` : `entry ${step + 1}`, ...locate(child, rest)];
}

function faultsOf(issue: z.core.$ZodIssue): { path: PropertyKey[]; message: string }[] {
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => ({ path: [...issue.path, key], message: "unknown field" }));
  }
  if (issue.code !== "invalid_union") return [issue];
  // Of the forms that a field may take, report on the one that its author was writing.
  const meant = issue.errors.find((issues) => issues.some(({ path }) => path.length > 0));
  return meant?.flatMap((inner) => faultsOf({ ...inner, path: [...issue.path, ...inner.path] })) ?? [issue];
}

/** Reads one YAML file, or refuses it with a line for each fault: file, entry, field and reason. */
export function readSource<Source>(root: string, file: string, schema: z.ZodType<Source>): Source {
  const yaml = parseDocument(readFileSync(join(root, file), "utf8"));
  if (yaml.errors[0]) throw new Refusal(`${file}: ${yaml.errors[0].message}`);
  const data: unknown = yaml.toJS();
  const result = schema.safeParse(data, { error: ({ input }) => (input === undefined ? "is missing" : undefined) });
  if (result.success) return result.data;
  const faults = result.error.issues.flatMap(faultsOf);
  throw new Refusal(faults.map(({ path, message }) => [file, ...locate(data, path), message].join(": ")).join("\n"));
}

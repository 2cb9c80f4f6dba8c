import type { Circumstances } from "./boosts.ts";
import { ATTRIBUTES, type Attribute } from "./terms.ts";

/** A check that the GM calls for, in a journal or from the party window. */
export interface CheckCall {
  attribute: Attribute;
  options: Partial<Circumstances> & { save?: boolean };
}

const COUNTED = /^(boost|burden|aid|interference)(?:=(\d))?$/;

/**
 * Reads the inside of a link such as `[[/check mobility stealth burden=2]]`, in any order and letter case. One word
 * that is not understood makes it null, so that a slip shows in the journal instead of changing the roll.
 */
export function readCheckLink(text: string): CheckCall | null {
  const [command, ...words] = text.toLowerCase().trim().split(/\s+/);
  const attribute = ATTRIBUTES.find((each) => words.includes(each));
  if (!attribute || (command !== "check" && command !== "save")) return null;
  const options: CheckCall["options"] = command === "save" ? { save: true } : {};
  for (const word of words.filter((each) => each !== attribute)) {
    const [, name, count = "1"] = COUNTED.exec(word) ?? [];
    const counted = name as "boost" | "burden" | "aid" | "interference" | undefined;
    if (counted) options[counted] = (options[counted] ?? 0) + Number(count);
    else if (word === "held") options.held = true;
    else if ((word === "acrobatics" || word === "stealth") && !options.activity) options.activity = word;
    else return null;
  }
  return { attribute, options };
}

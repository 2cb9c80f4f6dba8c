import { z } from "zod";
import { ATTRIBUTES, NPC_ARMOR_DICE } from "../../src/rules/terms.ts";
import { escapeHtml, idOf, type PackDocument, paragraphs, slug } from "./documents.ts";
import { full, weaponDocument, weaponSource } from "./items.ts";
import { count, icon, namedList, text } from "./source.ts";

/** What each tier says of how many such foes a starting party of four can take on. */
export const THREATS = {
  nuisance: "A starting party of four usually beats seven or more.",
  minor: "A starting party of four usually beats four to six.",
  serious: "A starting party of four usually beats two or three.",
  deadly: "A starting party of four usually beats one, but not two.",
  legendary: "A starting party of four cannot count on beating even one.",
};

const OURS = "This foe is this system’s own, not the game’s.";
const HOSTILE = -1;
const SHOWN_TO_OWNER = 40;

const attackSource = weaponSource.extend({ price: z.number().min(0).default(0), description: text.default("") });

export const foeSource = z.strictObject({
  name: text,
  icon,
  threat: z.enum(Object.keys(THREATS) as (keyof typeof THREATS)[]),
  attributes: z.record(z.enum(ATTRIBUTES), count),
  hp: z.int().min(1),
  armor: z.literal(NPC_ARMOR_DICE).default(0),
  speed: count.default(30),
  squares: z.int().min(1).default(1),
  attacksPerTurn: z.int().min(1).default(1),
  attacks: namedList(attackSource).min(1),
  description: text,
  abilities: z.record(text, text).default({}),
});
export type FoeSource = z.output<typeof foeSource>;

function notes({ description, attacksPerTurn, abilities, threat }: FoeSource): string {
  const entries = Object.entries({
    ...(attacksPerTurn > 1 && { Attacks: `It makes ${attacksPerTurn} a turn, working down its list.` }),
    ...abilities,
    [`Threat: ${threat}`]: THREATS[threat],
  });
  const lines = entries.map(([name, rule]) => `<p><strong>${escapeHtml(name)}.</strong> ${escapeHtml(rule)}</p>`);
  return paragraphs(description) + lines.join("") + paragraphs(OURS);
}

export function foeDocument(foe: FoeSource): PackDocument {
  const owner = { pack: `bestiary/${slug(foe.name)}`, equipped: true };
  return {
    _id: idOf("bestiary", foe.name),
    name: foe.name,
    type: "npc",
    img: foe.icon,
    system: {
      attributes: Object.fromEntries(ATTRIBUTES.map((name) => [name, { value: foe.attributes[name] }])),
      hp: full(foe.hp),
      armor: { die: foe.armor },
      speed: foe.speed,
      notes: notes(foe),
    },
    items: foe.attacks.map((attack, sort) => ({ ...weaponDocument(attack, owner), sort })),
    prototypeToken: {
      name: foe.name,
      actorLink: false,
      disposition: HOSTILE,
      width: foe.squares,
      height: foe.squares,
      texture: { src: foe.icon },
      bar1: { attribute: "hp" },
      displayBars: SHOWN_TO_OWNER,
    },
  };
}

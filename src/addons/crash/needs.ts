import { partOf } from "../../cards/query.ts";
import type { Card } from "../../cards/types.ts";
import { gearFor, heldShield } from "../../data/equipment.ts";
import { itemsOf, tokenOf, type AnyActor } from "../../foundry/documents.ts";
import { NEEDS, type Need } from "../../rules/rows.ts";

/** Without a token there is no telling who is near, so that is left to the GM. */
function mayHaveAlly(actor: AnyActor): boolean {
  const token = tokenOf(actor);
  if (!token?.parent) return true;
  return token.parent.tokens.some(
    ({ actor: other, disposition }) =>
      !!other && other.uuid !== actor.uuid && disposition === token.disposition && !other.statuses.has("dead"),
  );
}

/** What the system can see is not at hand for a card's roll. */
export function lackingFor(card: Card, actor: AnyActor): Need[] {
  const [attack, spell, gear] = [partOf(card, "attack"), partOf(card, "spell"), partOf(card, "gear")];
  const weapon = itemsOf(actor, "weapon").find(({ id }) => id === attack?.weapon.id);
  const atHand: Record<Need, unknown> = {
    weapon,
    shield: heldShield(actor),
    helmet: itemsOf(actor, "gear").some(({ system }) => system.use === "helmet" && system.equipped && system.quantity),
    ring: gear?.use === "ring",
    ammo: !weapon?.system.tags.includes("thrown") && gearFor(actor, "ammo"),
    target: spell?.targets.length || partOf(card, "target"),
    ally: mayHaveAlly(actor),
  };
  return NEEDS.filter((need) => !atHand[need]);
}

import type { Addon } from "../../cards/addon.ts";
import { castingOf } from "../../cards/casting.ts";
import { poolOf, rollPool } from "../../cards/parts/pool.ts";
import { add } from "../../cards/query.ts";
import type { Card, PartKind } from "../../cards/types.ts";
import { preparePool } from "../../dice/pool.ts";
import { t } from "../../foundry/text.ts";
import { HP } from "../../rules/ledger.ts";

interface PricePart {
  kind: "blood-magic/price";
  hp: number;
}

declare module "../../cards/types.ts" {
  interface Parts {
    "blood-magic/price": PricePart;
  }
}

/** A critical is free. `cost` lets a wild surge refund the price or double it. */
const due = ({ hp }: PricePart, card: Card) => (poolOf(card)?.outcome === "critical" ? 0 : hp * castingOf(card).cost);

const price: PartKind<PricePart> = {
  template: "cards/note",
  view: (part, card) => ({ icon: "droplet", text: t("BB.bloodMagic.paid", { hp: due(part, card) }) }),
  changes: (part, card) => [{ uuid: card.actorUuid, field: HP, by: -due(part, card) }],
};

export default {
  parts: { "blood-magic/price": price },

  async cast(draft, spell, options) {
    const { actor } = draft;
    const ready = actor && (await preparePool(actor, spell.name, { attribute: "essence", kind: "cast" }, options));
    if (!ready) return null;
    add(draft, await rollPool(draft, actor, ready), { kind: "blood-magic/price", hp: 1 + (spell.system.level ?? 1) });
    return ready.mode;
  },
} satisfies Addon;

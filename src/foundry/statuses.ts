import { stableId } from "../rules/ids.ts";
import { STATUSES } from "../rules/terms.ts";
import { icon } from "./system.ts";

/** These follow from HP and load, so the token's menu does not offer them. */
const AUTOMATIC: string[] = ["dying", "encumbered"];

export function registerStatuses(): void {
  CONFIG.statusEffects = STATUSES.map((id) => ({
    id,
    _id: stableId(`status/${id}`),
    name: `BB.status.${id}`,
    img: icon(`status-${id}`),
    hud: !AUTOMATIC.includes(id),
  }));
}

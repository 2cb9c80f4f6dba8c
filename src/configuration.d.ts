import type { CharacterData, NpcData } from "./data/actors.ts";
import type { CardData } from "./data/card.ts";
import type { ArmorData, GearData, SpellData, WeaponData } from "./data/items.ts";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  interface DataModelConfig {
    Actor: { character: typeof CharacterData; npc: typeof NpcData };
    Item: { weapon: typeof WeaponData; armor: typeof ArmorData; spell: typeof SpellData; gear: typeof GearData };
    ChatMessage: { card: typeof CardData };
  }
}

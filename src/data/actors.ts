import { setting } from "../foundry/settings.ts";
import { BASE_SPEED, maxHp, maxSlots, speedUnderLoad, STARTING_LUCK } from "../rules/character.ts";
import { sum } from "../rules/pool.ts";
import { ATTRIBUTES, ROLL_KINDS, type Attribute } from "../rules/terms.ts";
import { amount, html, meter, whole } from "./fields.ts";
import { loadOf } from "./items.ts";
import { Model } from "./model.ts";

const fields = foundry.data.fields;

const each = <K extends string, F extends foundry.data.fields.DataField.Any>(keys: readonly K[], field: () => F) =>
  Object.fromEntries(keys.map((key) => [key, field()])) as Record<K, F>;

/** `lost` is points lost to Burns and mishaps; `burns` counts this game session's Burns. */
const attribute = () => new fields.SchemaField({ value: whole(1), lost: whole(), burns: whole() });
const byRollKind = () => new fields.SchemaField(each(ROLL_KINDS, () => whole()));

const creature = () => ({
  attributes: new fields.SchemaField(each(ATTRIBUTES, attribute)),
  speed: whole(BASE_SPEED),
  boosts: byRollKind(),
  burdens: byRollKind(),
  /** Today's casts. `max` is 0 until they are rolled. */
  casts: new fields.SchemaField({ used: whole(), max: whole() }),
  level: whole(1, 1),
  notes: html(),
});

const character = () => ({
  ...creature(),
  hp: meter(11),
  slots: meter(0),
  luck: new fields.SchemaField({ value: whole(STARTING_LUCK) }),
  money: amount(),
  /** Rounds left until the death save, while HP is 0. */
  dying: whole(),
  /** Place at the table, for side initiative. */
  seat: whole(),
});

const npc = () => ({ ...creature(), hp: meter(6), armor: new fields.SchemaField({ die: whole() }) });

/** v14 holds an effect's result to its field's bounds. v13 is not known to, and a pool of 1.5 dice cannot be rolled. */
function roundEffects(actor: Actor.Implementation): void {
  for (const [path, value] of Object.entries(foundry.utils.flattenObject(actor.overrides))) {
    if (typeof value === "number" && path.startsWith("system.") && path !== "system.money")
      foundry.utils.setProperty(actor, path, Math.max(0, Math.round(value)));
  }
}

export class CharacterData extends Model<ReturnType<typeof character>, Actor.Implementation> {
  static override defineSchema = character;

  get encumbered(): boolean {
    return this.slots.value > this.slots.max;
  }

  override prepareBaseData(): void {
    // Effects add to these, and the attributes' share joins afterwards.
    this.hp.max = maxHp(0, setting("heroicHp"));
    this.slots.max = maxSlots(0);
  }

  override prepareDerivedData(): void {
    roundEffects(this.parent);
    this.hp.max = Math.max(1, this.hp.max + this.attributes.grit.value);
    this.hp.value = Math.min(this.hp.value, this.hp.max);
    this.slots.max += this.attributes.might.value;
    this.slots.value = sum(this.parent.items.map(loadOf));
    this.speed = speedUnderLoad(this.speed, this.encumbered);
  }
}

export class NpcData extends Model<ReturnType<typeof npc>, Actor.Implementation> {
  static override defineSchema = npc;

  override prepareDerivedData(): void {
    roundEffects(this.parent);
    this.hp.value = Math.min(this.hp.value, this.hp.max);
  }
}

/** An attribute as it stands now: its dice, and its share of damage, healing and spells. */
export function pointsIn(actor: Actor.Known, attribute: Attribute): number {
  const { value, lost } = actor.system.attributes[attribute];
  return Math.max(0, value - lost);
}

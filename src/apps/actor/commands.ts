import { attackWith } from "../../actions/attack.ts";
import { cast } from "../../actions/cast.ts";
import { check } from "../../actions/check.ts";
import { deathSave, passRound } from "../../actions/dying.ts";
import { useGear } from "../../actions/use.ts";
import { changeHp } from "../../actions/vitals.ts";
import { activeAddons } from "../../cards/addon.ts";
import { inActorsTurn } from "../../cards/post.ts";
import type { Carried } from "../../data/items.ts";
import { prompt, type Field } from "../../dice/prompt.ts";
import { stored, targeted, who, type AnyActor } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { t } from "../../foundry/text.ts";
import type { Attribute } from "../../rules/terms.ts";
import { confirmDelete, runEffectCommand } from "../effects.ts";
import { DOWNTIME } from "./downtime.ts";
import { OUTFITTING } from "./outfitting.ts";

/** A click on a sheet's button: its data attributes, and whether Shift was down. */
export interface Click {
  actor: AnyActor;
  data: DOMStringMap;
  shift: boolean;
  /** The item named by `data-item`. It throws a refusal if that is gone. */
  item: <T = Item.Known>() => T;
}

export type Commands = Record<string, (click: Click) => Promise<unknown>>;

const open = (item: Item.Known) => (item.sheet as foundry.applications.api.ApplicationV2).render({ force: true });

async function askForHp({ actor, data }: Click) {
  const heals = data.command === "heal";
  const title = t(heals ? "BB.vitals.heal" : "BB.vitals.hurt");
  const others = targeted().filter((target) => target !== actor);
  const fields: Field[] = [
    {
      name: "amount",
      label: t("BB.vitals.amount"),
      hint: t("BB.vitals.amountHint"),
      type: "text",
      value: "",
      focus: true,
    },
  ];
  const choices = { self: who(actor).name, targets: others.map((target) => who(target).name).join(", ") };
  if (others.length) fields.push({ name: "whom", label: t("BB.vitals.whom"), type: "select", value: "self", choices });
  const answers = await prompt({ title, confirm: title, fields });
  return (
    answers &&
    changeHp(actor, {
      heals,
      amount: String(answers.amount ?? ""),
      targets: answers.whom === "targets" ? others : [actor],
    })
  );
}

const flip =
  (field: "equipped" | "offHand") =>
  ({ item }: Click) => {
    const weapon = item<Item.OfType<"weapon">>();
    return weapon.update({ system: { [field]: !weapon.system[field] } });
  };

const COMMANDS: Commands = {
  ...DOWNTIME,
  ...OUTFITTING,
  check: ({ actor, data, shift }) => check(actor, data.attribute as Attribute, { dialog: shift }),
  reaction: ({ actor, shift }) => check(actor, null, { dialog: shift }),
  cast: ({ item, shift }) => cast(item(), { dialog: shift, decide: true }),
  use: ({ item, shift }) => useGear(item(), { dialog: shift }),
  attack: ({ actor, item, data, shift }) =>
    attackWith(actor, data.item ? item() : null, {
      attribute: data.attribute as Attribute,
      ranged: data.ranged === "true",
      epic: "epic" in data,
      dialog: shift,
    }),
  heal: askForHp,
  hurt: askForHp,
  passRound: ({ actor }) => passRound(actor),
  deathSave: ({ actor }) => deathSave(actor),
  status: ({ actor, data: { status = "" } }) =>
    actor.toggleStatusEffect(status, { active: !actor.statuses.has(status) }),
  equip: flip("equipped"),
  offHand: flip("offHand"),
  // Queued, so that each of several quick clicks counts from the last.
  count: ({ actor, item, data }) =>
    inActorsTurn(actor.uuid, () => {
      const stack = item<Carried>();
      return stored(stack).update({ "system.quantity": Math.max(0, stack.system._source.quantity + Number(data.by)) });
    }),
  open: ({ item }) => open(item()),
  delete: ({ item, shift }) => confirmDelete(item(), shift),
  async create({ actor, data: { type = "gear" } }) {
    const created = await stored(actor).createEmbeddedDocuments("Item", [{ type, name: t(`TYPES.Item.${type}`) }]);
    const [item] = created as Item.Known[];
    return item && open(item);
  },
};

export async function runCommand(actor: AnyActor, data: DOMStringMap, shift: boolean): Promise<unknown> {
  const { command = "" } = data;
  if (command.endsWith("Effect")) return runEffectCommand(actor, data, shift);
  const item = <T>() => {
    const found = actor.items.get(data.item ?? "");
    if (!found) throw new Refusal("BB.error.itemGone");
    return found as T;
  };
  const own = COMMANDS[command];
  if (own) return own({ actor, data, shift, item });
  return (await activeAddons()).find(({ commands }) => commands?.[command])?.commands?.[command]?.(actor, data);
}

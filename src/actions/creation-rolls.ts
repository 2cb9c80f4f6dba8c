import type { RolledPart } from "../cards/parts/rolled.ts";
import { post } from "../cards/post.ts";
import type { ListedGoods, ListedSpell } from "../data/catalogue.ts";
import { Cup } from "../dice/cup.ts";
import type { Character } from "../foundry/documents.ts";
import { setting } from "../foundry/settings.ts";
import { t } from "../foundry/text.ts";
import { ATTRIBUTE_DICE, attributesFrom, MONEY_DICE, purseFrom, type Build } from "../rules/build.ts";
import { ATTRIBUTES } from "../rules/terms.ts";
import { rollSpell } from "./learn.ts";
import { sightedMode } from "./trade.ts";

export type Plan = Build<ListedGoods, ListedSpell>;

/** Rolls for a character in the making, gathered for one card. Each roll gives what it changes in the plan. */
export class CreationRolls {
  private readonly rows: RolledPart["rows"] = [];

  constructor(private readonly cup = new Cup()) {}

  async attributes(): Promise<Partial<Plan>> {
    const faces = await this.cup.faces(ATTRIBUTE_DICE);
    const attributes = attributesFrom(faces);
    for (const [at, key] of ATTRIBUTES.entries())
      this.rows.push({ label: t(`BB.attribute.${key}`), faces: faces.slice(at, at + 1), result: `${attributes[key]}` });
    return { attributes, rolled: true };
  }

  async money(): Promise<Partial<Plan>> {
    const faces = await this.cup.faces(MONEY_DICE);
    const purse = purseFrom(faces, setting("money"));
    this.rows.push({ label: t("BB.sheet.money"), faces, result: `${purse}` });
    return { purse };
  }

  async spell(plan: Plan, among: ListedSpell[]): Promise<Partial<Plan>> {
    const { spell, how } = await rollSpell(this.cup, among, ({ uuid }) => plan.spells.some((own) => own.uuid === uuid));
    this.rows.push({ label: how, faces: [], result: spell.name });
    return { spells: [...plan.spells, spell] };
  }

  /** Shows the table what was rolled, if anything was. */
  async post(name: string, actor: Character | null, subtitle: string): Promise<void> {
    const { rows, cup } = this;
    if (!rows.length) return;
    const title = name.trim() || t("BB.creator.title");
    const parts = [
      { kind: "title", title, subtitle },
      { kind: "rolled", rows },
    ];
    await post({ actor, actorUuid: actor?.uuid ?? "", parts, cup }, { title, mode: sightedMode() });
  }
}

import {
  anyName,
  createCharacter,
  finishedAtRandom,
  isPlayed,
  mustBeLegal,
  mustHaveRight,
  withDice,
} from "../../actions/create.ts";
import { CreationRolls, type Plan } from "../../actions/creation-rolls.ts";
import { mustAfford } from "../../actions/trade.ts";
import { GOODS_TYPES } from "../../data/catalogue.ts";
import type { Character } from "../../foundry/documents.ts";
import { queue } from "../../foundry/queue.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { setting } from "../../foundry/settings.ts";
import { templatePath } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import { attributesFrom, blankBuild, moneyLeft, pointsLeft } from "../../rules/build.ts";
import type { Attribute } from "../../rules/terms.ts";
import { lotPrice } from "../../rules/trade.ts";
import { Finder } from "../catalogue/finder.ts";
import { CATALOGUE_PARTS, CatalogueWindow, outfitPart } from "../catalogue/window.ts";
import { confirm } from "../confirm.ts";
import { creatorView, hasSpell } from "./view.ts";

/** Work in hand, by window, so that closing one by mistake loses nothing. `tries` counts each kind of roll. */
const drafts = new Map<string, { plan: Plan; tries: Record<string, number> }>();
const inTurn = queue();

/** A sheet's name, unless it is just Foundry's numbered default. */
const givenName = ({ name }: Character) => (name.replace(/ \(\d+\)$/, "") === t("TYPES.Actor.character") ? "" : name);

export class CreatorWindow extends CatalogueWindow<Character | null> {
  static override DEFAULT_OPTIONS = {
    classes: ["bb-split"],
    window: { title: "BB.creator.title" },
    position: { width: 940, height: 760 },
  };

  static override PARTS = {
    name: outfitPart("name"),
    side: { ...outfitPart("plan"), templates: [templatePath("outfit/chosen")] },
    ...CATALOGUE_PARTS,
    foot: outfitPart("finish"),
  };

  protected readonly finder = new Finder([...GOODS_TYPES, "spell"]);
  private readonly draft = drafts.get(this.id) ?? { plan: this.blank(), tries: {} };
  private readonly plan = this.draft.plan;
  private finished = false;

  /** `actor` is the sheet to fill in, or null for a new one. */
  constructor(actor: Character | null) {
    super("creator", actor);
    drafts.set(this.id, this.draft);
  }

  private blank(): Plan {
    return blankBuild(this.actor ? givenName(this.actor) : "");
  }

  protected view = () => creatorView(this.plan);

  protected override typed(input: HTMLInputElement): void {
    if (input.name !== "name") return super.typed(input);
    this.plan.name = input.value;
    void this.render({ parts: ["foot"] });
  }

  /** Makes one change at a time, so that no click acts on a plan that another is about to change or finish. */
  private edit(change: (plan: Plan) => Partial<Plan> | void | Promise<Partial<Plan> | void>): Promise<void> {
    return inTurn(this.id, async () => {
      if (this.finished) return;
      try {
        Object.assign(this.plan, await change(this.plan));
      } finally {
        void this.render();
      }
    });
  }

  protected take = (uuid: string) =>
    this.edit(async (plan) => {
      const listing = (await this.finder.all()).find((each) => each.uuid === uuid);
      if (!listing) throw new Refusal("BB.error.itemGone");
      if (listing.type === "spell") return hasSpell(plan, uuid) ? {} : { spells: [...plan.spells, listing] };
      if (plan.purse === null) throw new Refusal("BB.creator.flaw.noMoney");
      mustAfford(listing.name, lotPrice(listing.system), moneyLeft(plan));
      return { kit: [...plan.kit, listing] };
    });

  /** Rolling again is allowed, and the card tells the table which try it is. */
  private async roll(kind: "attributes" | "money" | "spell"): Promise<Partial<Plan>> {
    const { plan, tries } = this.draft;
    const rolls = new CreationRolls();
    const spells = (await this.finder.all()).filter((listing) => listing.type === "spell");
    const change = await (kind === "spell" ? rolls.spell(plan, spells) : rolls[kind]());
    const count = (tries[kind] = (tries[kind] ?? 0) + 1);
    const what = t(`BB.creator.rolled.${kind}`);
    await rolls.post(plan.name, this.actor, count > 1 ? t("BB.creator.again", { what, count }) : what);
    return change;
  }

  private async finish(atRandom: boolean): Promise<void> {
    const { actor } = this;
    let { plan } = this;
    mustHaveRight(actor);
    if (!atRandom) mustBeLegal(plan);
    if (actor && isPlayed(actor)) {
      if (!(await confirm(t("BB.creator.replaceTitle"), t("BB.creator.replace", { name: actor.name })))) return;
    }
    if (atRandom) {
      const rolls = new CreationRolls();
      plan = await finishedAtRandom(Object.assign(plan, await withDice(plan, rolls)));
      await rolls.post(plan.name, actor, t("BB.creator.random"));
    }
    const made = await createCharacter(plan, actor);
    this.finished = true;
    drafts.delete(this.id);
    await Promise.all([this.close(), (made.sheet as foundry.applications.api.ApplicationV2).render({ force: true })]);
  }

  protected override run(data: DOMStringMap): Promise<unknown> {
    const { plan } = this;
    const edits: Record<string, () => Partial<Plan> | Promise<Partial<Plan> | void>> = {
      rollName: () => ({ name: anyName() }),
      rollAttributes: () => this.roll("attributes"),
      rollMoney: () => this.roll("money"),
      rollSpell: () => this.roll("spell"),
      spendPoints: () => ({ attributes: attributesFrom([]), rolled: false }),
      point() {
        const [key, by] = [data.attribute as Attribute, Number(data.by)];
        const allowed = by > 0 ? pointsLeft(plan, setting("points")) > 0 : !plan.rolled && plan.attributes[key] > 1;
        return allowed ? { attributes: { ...plan.attributes, [key]: plan.attributes[key] + by } } : {};
      },
      putBack() {
        const last = plan.kit.findLastIndex(({ uuid }) => uuid === data.uuid);
        return {
          kit: plan.kit.filter((_, at) => at !== last),
          spells: plan.spells.filter(({ uuid }) => uuid !== data.uuid),
        };
      },
      startOver: () => this.blank(),
      random: () => this.finish(true),
      create: () => this.finish(false),
    };
    const change = edits[data.command ?? ""];
    return change ? this.edit(change) : super.run(data);
  }
}

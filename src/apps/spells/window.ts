import { learn, learnByChance } from "../../actions/learn.ts";
import { pointsIn } from "../../data/actors.ts";
import type { ListedSpell } from "../../data/catalogue.ts";
import { ownCopy } from "../../data/holdings.ts";
import type { AnyActor } from "../../foundry/documents.ts";
import { Finder } from "../catalogue/finder.ts";
import { spellRow } from "../catalogue/rows.ts";
import { CATALOGUE_PARTS, CatalogueWindow } from "../catalogue/window.ts";

export class SpellBrowser extends CatalogueWindow<AnyActor> {
  static override DEFAULT_OPTIONS = { window: { title: "BB.tab.spells" }, position: { width: 560, height: 720 } };

  static override PARTS = CATALOGUE_PARTS;

  protected readonly finder = new Finder(["spell"]);

  constructor(actor: AnyActor) {
    super("spells", actor);
  }

  protected view() {
    const essence = pointsIn(this.actor, "essence");
    return { rowOf: (spell: ListedSpell) => spellRow(spell, essence, !!ownCopy(this.actor, spell)), rollable: true };
  }

  protected take = (uuid: string) => learn(this.actor, uuid);

  protected override async run(data: DOMStringMap): Promise<unknown> {
    if (data.command !== "rollSpell") return super.run(data);
    return learnByChance(this.actor, (await this.finder.matches()) as ListedSpell[]);
  }
}

// A tiny system that the host's own tests run, so that they do not depend on the product.
const { HTMLField, NumberField, SchemaField, StringField } = foundry.data.fields;
const { HandlebarsApplicationMixin } = foundry.applications.api;

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const whole = (initial) =>
      new NumberField({ required: true, nullable: false, integer: true, min: 0, max: 20, initial });
    const mood = new StringField({ required: true, choices: ["calm", "cross"], initial: "calm" });
    return { hp: new SchemaField({ value: whole(10), max: whole(10) }), might: whole(1), mood, notes: new HTMLField() };
  }

  prepareDerivedData() {
    this.lift = this.might * 10;
  }
}

class HeroSheet extends HandlebarsApplicationMixin(foundry.applications.sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    form: { submitOnChange: true },
    position: { width: 400, left: 400 },
    window: { resizable: true },
  };
  static TABS = { main: { tabs: [{ id: "kit" }, { id: "notes" }], initial: "kit", labelPrefix: "PROBE.tab" } };
  static PARTS = {
    tabs: { template: "templates/generic/tab-navigation.hbs" },
    body: { template: "systems/probe/sheet.hbs" },
  };

  async _prepareContext(options) {
    return {
      ...(await super._prepareContext(options)),
      items: this.actor.items.contents.sort((a, b) => a.sort - b.sort),
    };
  }
}

class ProbeCombat extends Combat {
  async _onStartRound() {
    Hooks.callAll("probe.round", this.round);
  }
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  CONFIG.Combat.documentClass = ProbeCombat;
  CONFIG.queries["probe.sender"] = (data, { user }) => ({ data, sender: user?.name ?? null });
  CONFIG.queries["probe.never"] = () => new Promise(() => {});
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, "probe", HeroSheet, { makeDefault: true });
  game.settings.register("probe", "level", { name: "Level", scope: "world", config: true, type: Number, default: 1 });
});

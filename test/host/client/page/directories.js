// Sidebar tabs. Evidence for `.header-actions`: dnd5e module/applications/compendium-browser.mjs.
import { instances } from "../apps/application.js";
import { DialogV2 } from "../apps/dialog.js";
import { menuButtons } from "../apps/settings-config.js";
import { Compendium } from "../apps/viewers.js";
import { documentClass } from "../documents/schema.js";
import { h, icon, iconButton } from "../html.js";
import { dropTarget, entryList } from "./entries.js";
import { Panel } from "./panel.js";

const button = (image, label, onclick) => h("button", { type: "button", onclick }, icon(image), label);

/** The header is drawn once and kept, so a hook that adds a button on every render adds duplicates. */
class Directory extends Panel {
  _replaceHTML(list, content, { isFirstRender }) {
    if (isFirstRender)
      content.append(
        h(
          "header.directory-header",
          { role: "none" },
          h("div.header-actions.action-buttons.flexrow", {}, this._actions()),
        ),
        list,
      );
    else content.querySelector(".directory-list").replaceWith(list);
  }

  _actions() {}
}

class DocumentDirectory extends Directory {
  get collection() {
    return game.collections.get(this.options.documentName);
  }

  _actions() {
    const { documentName } = this.options;
    return (
      game.user.isGM &&
      documentName in game.system.documentTypes &&
      button("plus", `Create ${documentName}`, () => this.#create())
    );
  }

  async #create() {
    const { documentName } = this.options;
    const types = Object.entries(CONFIG[documentName].typeLabels).map(([value, label]) =>
      h("option", { value }, game.i18n.localize(label)),
    );
    const fields = [
      h("label.form-group", {}, "Name", h("input", { name: "name", autofocus: true })),
      h("label.form-group", {}, "Type", h("select", { name: "type" }, types)),
    ];
    const answer = await DialogV2.input({
      window: { title: `Create ${documentName}` },
      content: fields.map((field) => field.outerHTML).join(""),
    });
    if (answer)
      await documentClass(documentName).create(
        { ...answer, name: answer.name.trim() || `New ${documentName}` },
        { renderSheet: true },
      );
  }

  async #import({ type, uuid }) {
    if (type !== this.options.documentName || !game.user.isGM) return;
    const dropped = await fromUuid(uuid);
    if (dropped.pack || dropped.parent) await documentClass(type).create(this.collection.fromCompendium(dropped));
  }

  async _onFirstRender() {
    Object.assign(
      this.element,
      dropTarget((data) => this.#import(data)),
    );
  }

  async _renderHTML() {
    const remove = (entry) =>
      game.user.isGM && iconButton("trash", `Delete ${entry.name}`, { onclick: () => entry.delete() });
    return entryList(
      this.collection.filter((entry) => entry.visible),
      this.options.documentName,
      remove,
    );
  }
}

export class ActorDirectory extends DocumentDirectory {
  static DEFAULT_OPTIONS = { id: "actors", documentName: "Actor" };
}

export class ItemDirectory extends DocumentDirectory {
  static DEFAULT_OPTIONS = { id: "items", documentName: "Item" };
}

export class RollTableDirectory extends DocumentDirectory {
  static DEFAULT_OPTIONS = { id: "tables", documentName: "RollTable" };
}

export class CompendiumDirectory extends Directory {
  static DEFAULT_OPTIONS = { id: "compendium" };

  async _renderHTML() {
    const row = (pack) => {
      const onclick = () => {
        const fresh = new Compendium(pack);
        return (instances.get(fresh.id) ?? fresh).render({ force: true });
      };
      return h(
        "li.directory-item.compendium",
        { "data-pack": pack.collection },
        icon("book"),
        h("button.entry-name.plain", { type: "button", onclick }, pack.title),
      );
    };
    return h("ol.directory-list.plain", {}, game.packs.filter((pack) => pack.visible).map(row));
  }
}

export class Settings extends Panel {
  static DEFAULT_OPTIONS = { id: "settings" };

  async _renderHTML() {
    const tours = game.tours.filter(({ config }) => config.display && (!config.restricted || game.user.isGM));
    return h(
      "div.standard-form",
      {},
      h("p", {}, `${game.system.title} ${game.system.version}`),
      button("gears", "Game settings", () => game.settings.sheet.render({ force: true })),
      menuButtons(),
      tours.map((tour) => button("person-hiking", tour.title, () => tour.start())),
      h(
        "p.hint",
        {},
        `Online: ${game.users
          .filter((user) => user.active)
          .map((user) => user.name)
          .join(", ")}`,
      ),
    );
  }
}

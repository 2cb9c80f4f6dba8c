// The least that stands in for core's own sheets and for its compendium window.
import { MODES } from "../documents/effect.js";
import { h, icon } from "../html.js";
import { entryList } from "../page/entries.js";
import { V14 } from "../strict.js";
import { ApplicationV2 } from "./application.js";
import { DocumentSheetConfig, DocumentSheetV2 } from "./sheets.js";
import { TextEditor } from "./text-editor.js";

const READER = { classes: ["host-reader"], position: { width: 560, height: 640 }, window: { resizable: true } };

const richText = async (html, document) =>
  h("div", { html: await TextEditor.enrichHTML(html, { secrets: document.isOwner, relativeTo: document }) });

class JournalEntrySheet extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = READER;

  async _renderHTML() {
    const pages = this.document.pages.contents.sort((a, b) => a.sort - b.sort);
    const draw = async (page) =>
      h("article.journal-entry-page", {}, h("h2", {}, page.name), await richText(page.text.content, page));
    return h("div.scrollable", { tabindex: 0 }, await Promise.all(pages.map(draw)));
  }
}

class RollTableSheet extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = READER;

  async _renderHTML() {
    const table = this.document;
    const draw = async ({ range, name, description, documentUuid }) => {
      const title = documentUuid ? await richText(`@UUID[${documentUuid}]`, table) : h("strong", {}, name);
      return h(
        "tr",
        {},
        h("th", { scope: "row" }, [...new Set(range)].join("–")),
        h("td", {}, title, await richText(description, table)),
      );
    };
    const rows = await Promise.all(table.results.contents.sort((a, b) => a.range[0] - b.range[0]).map(draw));
    return h(
      "div.scrollable",
      { tabindex: 0 },
      await richText(table.description, table),
      h("table", {}, h("caption", {}, table.formula), h("tbody", {}, rows)),
    );
  }
}

const CHANGES = V14 ? "system.changes" : "changes";

class ActiveEffectConfig extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = {
    classes: ["active-effect-config"],
    position: { width: 560 },
    form: { closeOnSubmit: true },
    window: { contentClasses: ["standard-form"] },
  };

  #row({ key = "", mode = 2, type = MODES[mode], value = "" }, at) {
    const name = (part) => `${CHANGES}.${at}.${part}`;
    const options = MODES.map((label, number) =>
      h("option", { value: V14 ? label : number, selected: label === type }, label),
    );
    return h(
      "div.form-group",
      {},
      h("input", { name: name("key"), value: key, "aria-label": "Attribute key", placeholder: "Attribute key" }),
      h("select", { name: name(V14 ? "type" : "mode"), "aria-label": "Change mode" }, options),
      h("input", { name: name("value"), value: String(value), "aria-label": "Value", placeholder: "Value" }),
    );
  }

  /** There is always a spare row, and a row without a key is dropped. */
  async _renderHTML({ source }) {
    return [
      h("label.form-group", {}, "Name", h("input", { name: "name", value: source.name })),
      h(
        "label.form-group",
        {},
        "Suspended",
        h("input", { type: "checkbox", name: "disabled", checked: source.disabled }),
      ),
      ...[...foundry.utils.getProperty(source, CHANGES), {}].map((change, at) => this.#row(change, at)),
      h("footer.form-footer", {}, h("button", { type: "submit" }, icon("floppy-disk"), "Save changes")),
    ];
  }

  _processFormData(...args) {
    const data = super._processFormData(...args);
    const holder = V14 ? data.system : data;
    holder.changes = Object.values(holder.changes).filter(({ key }) => key);
    return data;
  }
}

export class Compendium extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    classes: ["compendium-directory"],
    position: { width: 320, height: 640, left: 16, top: 56 },
    window: { resizable: true },
  };

  constructor(pack) {
    super({ id: `compendium-${pack.collection.replace(".", "_")}`, window: { title: pack.title } });
    this.collection = pack;
  }

  async _renderHTML() {
    const { index, documentName } = this.collection;
    const list = entryList(index.contents, documentName);
    const oninput = ({ target }) => {
      for (const row of list.children) row.hidden = !row.textContent.toLowerCase().includes(target.value.toLowerCase());
    };
    return [h("input", { type: "search", "aria-label": "Search", placeholder: "Search", oninput }), list];
  }
}

export function registerCoreSheets() {
  DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalEntrySheet);
  DocumentSheetConfig.registerSheet(RollTable, "core", RollTableSheet);
  DocumentSheetConfig.registerSheet(ActiveEffect, "core", ActiveEffectConfig);
}

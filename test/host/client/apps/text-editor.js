// Rich text. Evidence: dnd5e module/enrichers.mjs; draw-steel src/module/utils/enrich-html.mjs; release notes 13.333.
import { fromUuid } from "../documents/uuid.js";
import { cleanHTML, h, icon, iconButton, parse } from "../html.js";
import { refuseKeys } from "../strict.js";

export const setDragData = (event, data) => event.dataTransfer.setData("text/plain", JSON.stringify(data));

async function contentLink([, uuid, name]) {
  const document = await fromUuid(uuid.split("#")[0]).catch(() => null);
  return document?.toAnchor({ name }) ?? h("a.content-link.broken", {}, icon("link-slash"), name ?? uuid);
}

const inlineRoll = ([, formula, label]) =>
  h("a.inline-roll.roll", { "data-formula": formula }, icon("dice-d20"), label ?? formula);

const CORE_ENRICHERS = [
  { pattern: /@UUID\[([^\]]+)\](?:{([^}]+)})?/g, enricher: contentLink },
  { pattern: /\[\[\/r(?:oll)? ([^\]]+)\]\](?:{([^}]+)})?/g, enricher: inlineRoll },
];

async function applyEnricher(root, { id, pattern, enricher, onRender }, options) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) {
    for (const match of [...node.data.matchAll(pattern)].reverse()) {
      const element = await enricher(match, options);
      if (!element) continue;
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(id && onRender ? h("enriched-content", { enricher: id }, element) : element);
    }
  }
}

export class TextEditor {
  static get implementation() {
    return TextEditor;
  }

  static async enrichHTML(html, options = {}) {
    refuseKeys(options, "The enrichHTML option", ["async"]);
    const template = parse(html ?? "");
    const { content } = template;
    if (!options.secrets)
      for (const secret of content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    else
      for (const secret of content.querySelectorAll("section.secret")) {
        const block = h("secret-block");
        secret.replaceWith(block);
        block.append(secret);
      }
    for (const enricher of [...CORE_ENRICHERS, ...CONFIG.TextEditor.enrichers])
      await applyEnricher(content, enricher, options);
    return template.innerHTML;
  }

  /** The data is readable only while the event is being dispatched. */
  static getDragEventData(event) {
    try {
      return JSON.parse(event.dataTransfer.getData("text/plain"));
    } catch {
      return {};
    }
  }
}

class EnrichedContent extends HTMLElement {
  connectedCallback() {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender(this);
  }
}

/** Its button only fires `change`. Evidence: draw-steel src/module/data/pseudo-documents/message-parts/test-request.mjs. */
class SecretBlock extends HTMLElement {
  connectedCallback() {
    const secret = this.querySelector(".secret");
    const onclick = () => this.dispatchEvent(new Event("change", { bubbles: true }));
    secret.querySelector(".reveal")?.remove();
    secret.prepend(h("button.reveal", { type: "button", onclick }, secret.matches(".revealed") ? "Hide" : "Reveal"));
  }

  toggleRevealed(html) {
    const template = parse(html);
    template.content.getElementById(this.querySelector(".secret").id)?.classList.toggle("revealed");
    return template.innerHTML;
  }
}

/** `<prose-mirror name value toggled>` around the enriched text. Saving fires `change`. Evidence: dcc docs/dev/V13.md. */
class ProseMirror extends HTMLElement {
  static formAssociated = true;

  #value;
  #enriched;

  get name() {
    return this.getAttribute("name");
  }
  get value() {
    return this.classList.contains("active") ? cleanHTML(this.querySelector(".editor-content").innerHTML) : this.#value;
  }
  set value(html) {
    this.#value = html;
    this.#draw(!this.hasAttribute("toggled"));
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }
  get disabled() {
    return this.hasAttribute("disabled");
  }
  set disabled(disabled) {
    this.toggleAttribute("disabled", disabled);
    this.#draw(!this.hasAttribute("toggled"));
  }

  connectedCallback() {
    this.#value ??= this.getAttribute("value") ?? "";
    this.#enriched ??= this.innerHTML;
    this.removeAttribute("value");
    this.classList.add("editor", "prosemirror");
    this.#draw(!this.hasAttribute("toggled"));
  }

  #draw(open) {
    const editing = open && !this.disabled;
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    const editable = {
      contenteditable: "true",
      role: "textbox",
      "aria-multiline": true,
      "aria-label": "Text",
      html: cleanHTML(this.#value),
    };
    const content = h("div.editor-content", editing ? editable : { html: this.#enriched });
    const edit = () => {
      this.#draw(true);
      this.querySelector(".editor-content").focus();
    };
    const save = () => (this.value = cleanHTML(content.innerHTML));
    if (editing)
      this.replaceChildren(
        h("div.editor-menu", {}, iconButton("floppy-disk", "Save text", { onclick: save })),
        content,
      );
    else
      this.replaceChildren(
        content,
        iconButton("pen-to-square", "Edit text", { class: "icon toggle", onclick: edit, disabled: this.disabled }),
      );
  }
}

customElements.define("enriched-content", EnrichedContent);
customElements.define("secret-block", SecretBlock);
customElements.define("prose-mirror", ProseMirror);

document.addEventListener("click", async ({ target }) => {
  const { uuid, formula } = target.closest("a[data-link], a.inline-roll")?.dataset ?? {};
  if (uuid) await (await fromUuid(uuid))?.sheet?.render({ force: true });
  if (formula) await Roll.create(formula).toMessage({ speaker: ChatMessage.getSpeaker() });
});

document.addEventListener("dragstart", (event) => {
  const { type, uuid } = event.target.closest?.("a[data-link]")?.dataset ?? {};
  if (uuid) setDragData(event, { type, uuid });
});

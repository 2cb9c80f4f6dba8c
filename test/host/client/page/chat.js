// The chat log. It is light in both themes, and an update draws the whole message again.
// Evidence: dcc docs/dev/V14.md; foundryvtt issues 12022 and 13588.
import { MODE_SETTING, MODES } from "../documents/message.js";
import { MODE_LABELS } from "../game/config.js";
import { h } from "../html.js";
import { report, work } from "../strict.js";

/** Like Foundry, the log starts with only its latest messages. */
const BATCH = 100;

async function say(event) {
  event.preventDefault();
  const input = event.target.elements.message;
  const [text, speaker] = [input.value.trim(), ChatMessage.getSpeaker()];
  input.value = "";
  const formula = /^\/r(?:oll)? (.+)/.exec(text)?.[1];
  if (!text) return;
  if (!formula) await ChatMessage.create({ speaker, content: text });
  else if (Roll.validate(formula)) await Roll.create(formula).toMessage({ speaker });
  else ui.notifications.warn("The test host cannot roll that formula.");
}

export class ChatLog {
  #log = h("ol.chat-log.plain.themed.theme-light");
  #scroll = h("div.chat-scroll", { tabindex: 0, role: "log", "aria-label": "Chat messages" }, this.#log);
  #queue = Promise.resolve();

  #mode = h(
    "select",
    {
      id: "message-mode",
      "aria-label": "Roll visibility",
      onchange: ({ target }) => game.settings.set("core", MODE_SETTING, target.value),
    },
    Object.entries(MODE_LABELS).map(([mode, label]) => h("option", { value: MODES[mode] }, label)),
  );

  element = h(
    "section.chat-sidebar",
    { id: "chat", "aria-label": "Chat" },
    this.#scroll,
    h(
      "form.chat-form",
      { onsubmit: say },
      this.#mode,
      h("input", { name: "message", "aria-label": "Message", placeholder: "Say, or /r 2d6", autocomplete: "off" }),
    ),
  );

  showMode() {
    this.#mode.value = game.settings.get("core", MODE_SETTING);
  }

  scrollBottom() {
    this.#scroll.scrollTop = this.#scroll.scrollHeight;
  }

  async render() {
    this.showMode();
    for (const message of game.messages.contents.slice(-BATCH)) void this._show(message.id, true);
    await this.#queue;
  }

  /** Evidence: dnd5e module/. */
  updateMessage(message) {
    return this._show(message.id, false);
  }

  _show(id, isNew) {
    this.#queue = work.track(this.#queue.then(() => this.#draw(id, isNew)).catch(report));
    return this.#queue;
  }

  async #draw(id, isNew) {
    const message = game.messages.get(id);
    const existing = this.#log.querySelector(`:scope > [data-message-id="${id}"]`);
    if (!message?.visible) return existing?.remove();
    if (!existing && !isNew) return;
    const element = await message.renderHTML();
    const { scrollHeight, scrollTop, clientHeight } = this.#scroll;
    if (existing) existing.replaceWith(element);
    else this.#log.append(element);
    if (!existing || scrollHeight - scrollTop - clientHeight < 40) this.scrollBottom();
  }
}

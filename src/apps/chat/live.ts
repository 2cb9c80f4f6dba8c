import { press } from "../../actions/press.ts";
import { asksOf } from "../../cards/kinds.ts";
import { canRead, isCard, readCard, type CardMessage } from "../../cards/message.ts";
import { drawCard } from "../../cards/view.ts";
import { flagOf, stored, type Stored } from "../../foundry/documents.ts";
import { onWrite } from "../../foundry/hooks.ts";
import { t } from "../../foundry/text.ts";
import { onClick, rememberFocus } from "../controls.ts";

/** A card on screen. It is redrawn when its actors change, since its buttons and its "applied" state rest on them. */
interface Shown {
  message: CardMessage;
  root: HTMLElement;
  html: string;
  /** UUIDs of the documents that it is about. */
  about: string[];
  stale: boolean;
  draws: number;
  since: number;
  /** Foundry replaces a message's element when the message changes, and the focus would go with the old one. */
  inheritsFocus: boolean;
}

/** How long changes may be on their way before a card says that they have not arrived. */
const GRACE_MS = 3000;
/** Foundry draws a whole batch of messages before it shows any, which is slow while a scene loads. */
const UNSHOWN_MS = 60_000;
/** The newest cards are redrawn at once, and older ones when they scroll into view. */
const EAGER = 12;

const shown = new Map<Element, Shown>();
const inView = new WeakSet<Element>();
const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    inView[isIntersecting ? "add" : "delete"](target);
    const card = shown.get(target);
    if (!isIntersecting || !card) continue;
    if (card.stale) void draw(card);
    const { activeElement, body } = target.ownerDocument;
    if (card.inheritsFocus && activeElement === body) card.root.focus({ preventScroll: true });
    card.inheritsFocus = false;
  }
});

async function draw(card: Shown): Promise<void> {
  const { message, root } = card;
  const turn = ++card.draws;
  card.stale = false;
  let html;
  try {
    html = await drawCard(message, performance.now() - card.since < GRACE_MS);
    const asked = asksOf(await readCard(message)).map(({ who }) => who.uuid);
    card.about = [message.system.actor, ...message.system.touched, ...asked];
  } catch (error) {
    // One unreadable card must not take the chat log down with it.
    console.warn(error);
    html = `<p class="bb-note">${foundry.utils.escapeHTML(t("BB.card.unreadable"))}</p>`;
  }
  if (turn !== card.draws || html === card.html) return;
  const restoreFocus = rememberFocus(root);
  root.innerHTML = card.html = html;
  if (!restoreFocus()) root.focus({ preventScroll: true });
}

function refresh(affected: (card: Shown) => boolean, urgent: (card: Shown) => boolean = () => false): void {
  const recent = new Set<unknown>(game.messages.contents.slice(-EAGER));
  for (const card of shown.values()) {
    if (!card.root.isConnected && performance.now() - card.since > UNSHOWN_MS) {
      watcher.unobserve(card.root);
      shown.delete(card.root);
    } else if (affected(card) && !card.stale) {
      card.stale = true;
      // Deferred, so that the several hooks of one write share one redraw.
      if (recent.has(card.message) || inView.has(card.root) || urgent(card)) queueMicrotask(() => void draw(card));
    }
  }
}

export async function mount(message: ChatMessage.Implementation, element: HTMLElement): Promise<void> {
  const content = element.querySelector(".message-content");
  if (!content || !isCard(message) || !message.isContentVisible) return;
  const root = Object.assign(element.ownerDocument.createElement("div"), {
    className: "barebones bb-card",
    tabIndex: -1,
  });
  content.replaceChildren(root);
  if (!canRead(message)) return void (root.textContent = t("BB.card.blind"));

  const focused = document.activeElement?.closest(".bb-card");
  const inheritsFocus = !!focused && shown.get(focused)?.message === message;
  const since = performance.now();
  const card: Shown = { message, root, html: "", about: [], stale: false, draws: 0, since, inheritsFocus };
  shown.set(root, card);
  watcher.observe(root);
  root.addEventListener("click", (event) => {
    const button = (event.target as HTMLElement).closest<HTMLElement>("button[data-press]");
    if (button) onClick(message.id, event, button, () => press(message, button.dataset, event.shiftKey));
  });
  setTimeout(() => refresh((other) => other === card), GRACE_MS + 50);
  await draw(card);
}

function documentChanged(changed: object): void {
  const document = stored(changed);
  const uuids: string[] = [];
  for (let each: Stored | null = document; each; each = each.parent)
    if (each.documentName !== "Scene") uuids.push(each.uuid);
  const ledger = flagOf<object>(document, "ledger") ?? {};
  refresh(
    ({ about }) => about.some((uuid) => uuids.some((start) => uuid.startsWith(start))),
    ({ message, since }) => message.id in ledger && performance.now() - since < GRACE_MS,
  );
}

function messageChanged(changed: ChatMessage.Implementation): void {
  if (!isCard(changed)) return;
  const request = changed.system.answers.card;
  const related = ({ message }: Shown) =>
    message.id === request || [changed.id, request || null].includes(message.system.answers.card);
  refresh(related, related);
}

onWrite(["Actor", "Item", "ActiveEffect", "Combat", "Combatant"], documentChanged);
onWrite(["ChatMessage"], messageChanged);
Hooks.on("deleteToken", documentChanged);

// `data-tooltip` is a language key or HTML, and `data-tooltip-text` is plain text.
// Evidence: dnd5e and draw-steel templates/.
import { cleanHTML, h } from "../html.js";

const DELAY = 500;
let timer;

export const tooltip = h("div", { id: "tooltip", role: "tooltip", hidden: true });

function show(element) {
  const { tooltip: given, tooltipText } = element.dataset;
  if (given) tooltip.innerHTML = cleanHTML(game.i18n.localize(given));
  else tooltip.textContent = tooltipText ?? element.ariaLabel;
  tooltip.hidden = !element.isConnected || !tooltip.textContent;
  const { left, width, top, bottom } = element.getBoundingClientRect();
  const fitsBelow = bottom + tooltip.offsetHeight + 6 < innerHeight;
  tooltip.style.left = `${Math.clamp(left + (width - tooltip.offsetWidth) / 2, 0, innerWidth - tooltip.offsetWidth)}px`;
  tooltip.style.top = `${fitsBelow ? bottom + 6 : top - tooltip.offsetHeight - 6}px`;
}

function hide() {
  clearTimeout(timer);
  tooltip.hidden = true;
}

document.addEventListener("pointerdown", hide);
document.addEventListener("pointerover", ({ target }) => {
  hide();
  const element = target.closest("[data-tooltip], [data-tooltip-text]");
  if (element) timer = setTimeout(() => show(element), DELAY);
});

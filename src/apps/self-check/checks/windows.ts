// Sheets and windows, drawn by Foundry under its own styles and worked by real events.
import { prompt } from "../../../dice/prompt.ts";
import { itemsOf, type ItemType } from "../../../foundry/documents.ts";
import { SYSTEM } from "../../../foundry/system.ts";
import { enrich, t } from "../../../foundry/text.ts";
import { becomes, check, noneMissing, present, same, within, type Check } from "../expect.ts";
import type { Stage } from "../stage.ts";

/** An id of its own keeps a window clear of the same one that the GM has open. */
const apart = () => ({ id: `bb-check-${foundry.utils.randomID()}` });

const WINDOWS: Record<string, (stage: Stage) => Promise<object>> = {
  settings: async () => new (await import("../../settings.ts")).SettingsWindow(apart()),
  import: async () => new (await import("../../import/window.ts")).ImportWindow(apart()),
  party: async () => new (await import("../../party/window.ts")).PartyWindow(apart()),
  creator: async (stage) => new (await import("../../creator/window.ts")).CreatorWindow(await stage.blank()),
  shop: async (stage) => new (await import("../../shop/window.ts")).ShopWindow(await stage.hero()),
  spells: async (stage) => new (await import("../../spells/window.ts")).SpellBrowser(await stage.hero()),
};

async function sheetDraws(stage: Stage, type: string): Promise<void> {
  const actor = await (type === "npc" ? stage.foe() : stage.hero());
  const { sheet, name } = type === actor.type ? actor : present(type, itemsOf(actor, type as ItemType)[0]);
  const content = await stage.open(sheet);
  same("name", within<HTMLInputElement>(content, "[name=name]").value, name);
  same("overflow", content.scrollWidth > content.clientWidth + 1, false);
}

async function tabsSwitch(stage: Stage): Promise<void> {
  const content = await stage.open((await stage.hero()).sheet);
  const showing = () => [...content.querySelectorAll<HTMLElement>(".tab")].filter((tab) => tab.offsetHeight);
  within(content, "button[data-tab=notes]").click();
  await becomes("tabs", () => showing().map(({ dataset }) => dataset.tab), ["notes"]);
  same("prose-mirror", within<HTMLInputElement>(content, "prose-mirror").name, "system.notes");
}

async function sheetSaves(stage: Stage): Promise<void> {
  const hero = await stage.hero();
  const content = await stage.open(hero.sheet);
  const luck = Object.assign(within(content, "[name='system.luck.value']"), { value: "7" });
  luck.dispatchEvent(new Event("change", { bubbles: true }));
  await becomes("system.luck.value", () => hero.system.luck.value, 7);
  within(content, "[data-command=status][data-status=cover]").click();
  await becomes("aria-pressed", () => within(content, "[data-status=cover]").ariaPressed, "true");
}

async function dropLands(stage: Stage): Promise<void> {
  const actor = await stage.blank();
  const content = await stage.open(actor.sheet);
  const { uuid } = present("gear", game.packs.get(`${SYSTEM}.gear`)?.index.contents[0]);
  const dataTransfer = new DataTransfer();
  dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
  content.dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
  await becomes("items.size", () => actor.items.size, 1);
}

async function dialogAnswers(): Promise<void> {
  const title = t("BB.selfCheck.title");
  const field = { name: "selfCheck", label: title, type: "number", value: 3 } as const;
  const answers = prompt({ title, confirm: title, fields: [field] });
  const confirm = () => document.querySelector<HTMLElement>(".bb-prompt:has([name=selfCheck]) [data-action=ok]");
  await becomes("DialogV2", () => !!confirm(), true);
  confirm()?.click();
  same("DialogV2.input", await answers, { selfCheck: 3 });
}

/** Foundry wakes a link when it is put on the page. */
async function linkWakes(): Promise<void> {
  const innerHTML = await enrich("<p>[[/check might]]</p>");
  const holder = document.body.appendChild(Object.assign(document.createElement("div"), { innerHTML, hidden: true }));
  await becomes("onRender", () => !!within(holder, "[data-check]").onclick, true).finally(() => holder.remove());
}

async function tourPoints(): Promise<void> {
  const { steps } = present("tour", game.tours.get(`${SYSTEM}.welcome`));
  noneMissing(steps.flatMap(({ selector }) => (selector && !document.querySelector(selector) ? selector : [])));
}

const SHEETS = { Actor: ["character", "npc"], Item: ["weapon", "armor", "gear", "spell"] };

export const windowChecks = (): Check[] => [
  ...Object.entries(SHEETS).flatMap(([name, types]) =>
    types.map((type) => check("sheet", (stage) => sheetDraws(stage, type), { name: t(`TYPES.${name}.${type}`) })),
  ),
  check("tabs", tabsSwitch),
  check("saves", sheetSaves),
  check("drop", dropLands),
  check("dialog", dialogAnswers),
  check("link", linkWakes),
  check("tour", tourPoints),
  ...Object.entries(WINDOWS).map(([name, make]) =>
    check("window", async (stage) => stage.open(await make(stage)), { name }),
  ),
];

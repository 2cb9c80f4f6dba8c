import { allCards } from "../../cards/message.ts";
import { actAs, post } from "../../cards/post.ts";
import { add } from "../../cards/query.ts";
import { load } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { saveSetting } from "../../foundry/settings.ts";
import { icon, SYSTEM } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import { stableId } from "../../rules/ids.ts";
import { openSettings } from "../menu.ts";
import { startTour } from "./tour.ts";

const firstWelcome = () => allCards().find(({ system }) => system.parts.some(({ kind }) => kind === "welcome"));

/** The setting is saved last, so that a launch which is cut short tries again. */
export function welcome(): Promise<unknown> {
  return actAs(null, async (draft) => {
    if (!firstWelcome()) {
      const title = t("BB.welcome.title");
      add(
        draft,
        { kind: "title", title, subtitle: t("BB.welcome.subtitle"), img: icon("type-dice") },
        { kind: "welcome" },
      );
      const message = await post(draft, { title, mode: "gm" });
      // Two GMs who arrive together may each be the active one for a moment. Both see the cards in the same order.
      if (firstWelcome() !== message) await message.delete();
    }
    return saveSetting("welcomed", true);
  });
}

async function openRules() {
  const uuid = `Compendium.${SYSTEM}.rules.JournalEntry.${stableId("rules/rules")}`;
  const journal = await load<{ sheet: foundry.applications.api.ApplicationV2 }>(uuid, "JournalEntry");
  if (!journal) throw new Refusal("BB.welcome.noRules");
  return journal.sheet.render({ force: true });
}

const LEADS: Record<string, () => Promise<unknown>> = { rules: openRules, settings: openSettings, tour: startTour };

export async function follow(lead = ""): Promise<unknown> {
  if (!game.user.isGM) throw new Refusal("BB.error.gmOnly");
  return LEADS[lead]?.();
}

import { setting, settingGroups, type Settings } from "../../foundry/settings.ts";
import { t } from "../../foundry/text.ts";
import type { Verdict } from "./run.ts";

export const summaryOf = ({ passed, failed }: Verdict): string =>
  t(failed.length ? "BB.selfCheck.someFailed" : "BB.selfCheck.allPassed", {
    failed: failed.length,
    total: passed.length + failed.length,
  });

/** Plain text for a bug report. It names no user, actor or address. */
export function reportOf(verdict: Verdict): string {
  const keys = Object.values(settingGroups).flatMap((group) => Object.keys(group)) as (keyof Settings)[];
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const facts = t("BB.selfCheck.facts", {
    system: game.system.version,
    core: game.version,
    browser: navigator.userAgent,
    modules: modules.join(", ") || "–",
    settings: keys.map((key) => `${key}=${JSON.stringify(setting(key))}`).join(", "),
    tables: Object.values(setting("tables")).filter(Boolean).length,
  });
  return [summaryOf(verdict), ...verdict.failed.map((line) => `- ${line}`), "", facts].join("\n");
}

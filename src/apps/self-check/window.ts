import "../../../styles/self-check.css";
import { templatePath } from "../../foundry/system.ts";
import { BareBonesWindow } from "../window.ts";
import { reportOf, summaryOf } from "./report.ts";
import { runChecks, type Verdict } from "./run.ts";

class SelfCheckWindow extends BareBonesWindow {
  static override DEFAULT_OPTIONS = {
    id: "bb-self-check",
    classes: ["bb-self-check"],
    window: { title: "BB.selfCheck.title" },
    position: { width: 520, height: 640, left: 16 },
  };

  static override PARTS = { body: { template: templatePath("self-check") } };

  private verdict: Verdict | null = null;

  protected override context() {
    const { verdict } = this;
    return verdict ? { ...verdict, summary: summaryOf(verdict), report: reportOf(verdict) } : {};
  }

  async check(): Promise<void> {
    this.verdict = null;
    await this.render({ force: true });
    this.verdict = await runChecks((name, done, total) => {
      Object.assign(this.element?.querySelector("progress") ?? {}, { value: done / total });
      Object.assign(this.element?.querySelector(".bb-now") ?? {}, { textContent: name });
    });
    await this.render({ force: true });
  }

  protected override async run({ command }: DOMStringMap): Promise<unknown> {
    if (command === "again" || !this.verdict) return this.check();
    await game.clipboard.copyPlainText(reportOf(this.verdict));
    return ui.notifications?.info("BB.selfCheck.copied", { localize: true });
  }
}

let shown: SelfCheckWindow | undefined;

export const openSelfCheck = (): Promise<void> => (shown ??= new SelfCheckWindow()).check();

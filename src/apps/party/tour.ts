import { handle } from "../../foundry/refusal.ts";
import { ROOT, SYSTEM } from "../../foundry/system.ts";

class WelcomeTour extends foundry.nue.Tour {
  protected override async _preStep(): Promise<void> {
    await super._preStep();
    const { sidebarTab } = this.currentStep as { sidebarTab?: string };
    if (!sidebarTab) return;
    ui.sidebar?.expand();
    ui.sidebar?.changeTab(sidebarTab, "primary");
  }
}

export const registerTour = (): void =>
  handle(async () => game.tours.register(SYSTEM, "welcome", await WelcomeTour.fromJSON(`${ROOT}/tours/welcome.json`)));

export const startTour = async () => game.tours.get(`${SYSTEM}.welcome`)?.start();

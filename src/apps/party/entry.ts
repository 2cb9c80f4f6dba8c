import { handle } from "../../foundry/refusal.ts";

export function registerParty(): void {
  Hooks.on("deleteCombat", (combat) => {
    if (game.user.isActiveGM && combat.round)
      handle(async () => (await import("../../actions/scene.ts")).offerSceneEnd(combat));
  });
}

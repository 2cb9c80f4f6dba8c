/** Characters, and any NPC that a player runs. */
export const sidesWithPlayers = ({ actor }: Combatant.Implementation): boolean =>
  actor?.type === "character" || !!actor?.hasPlayerOwner;

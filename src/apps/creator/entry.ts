import type { Character } from "../../foundry/documents.ts";
import { attempt } from "../../foundry/refusal.ts";
import { addSidebarButton } from "../sidebar.ts";

const ownCharacters = () => game.actors.filter(({ type, isOwner }) => type === "character" && isOwner) as Character[];

export function registerCreator(): void {
  addSidebarButton({
    directory: "Actor",
    label: "BB.creator.title",
    icon: "dice",
    allowed: () => game.user.can("ACTOR_CREATE") || ownCharacters().length > 0,
    open: async () => (await import("./open.ts")).openFromSidebar(ownCharacters()),
  });
}

export const generateCharacter = (): Promise<Character | null> =>
  attempt(async () => (await import("../../actions/create.ts")).generateCharacter());

import { flagOf, flagPath, stored, type AnyActor, type Character } from "../../foundry/documents.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import { isMarked, MARK } from "./entry.ts";
import { present, same, wellDrawn, within } from "./expect.ts";

type App = foundry.applications.api.ApplicationV2;

interface Maker {
  create(data: object): Promise<unknown>;
  deleteDocuments(ids: string[]): Promise<unknown>;
}
const maker = (type: "Actor" | "ChatMessage" | "Combat" | "Scene") => CONFIG[type].documentClass as unknown as Maker;

/** Deletes all that this user's checks have made. Actors go last, as they are what shows that a sweep is owed. */
export async function sweep(): Promise<void> {
  // The end of a combat that has begun would offer to end the table's real scene.
  for (const combat of game.combats.filter(isMarked)) await stored(combat).update({ round: 0 });
  const collections = { ChatMessage: game.messages, Combat: game.combats, Scene: game.scenes, Actor: game.actors };
  for (const [type, collection] of Object.entries(collections)) {
    const left = () => collection.contents.filter(isMarked).map((document) => stored(document).id);
    await maker(type as keyof typeof collections).deleteDocuments(left());
    same(type, left(), []);
  }
}

/** The JSON of the rolls that a card was posted with. */
export const rollsOf = (message: object): string[] => flagOf<string[]>(message, "rolls") ?? [];

const hooks = Hooks as unknown as {
  on(name: string, listener: (message: ChatMessage.Implementation, data: { rolls?: unknown }) => void): number;
  off(name: string, id: number): void;
};

/** The throwaway documents and windows of one run, which no player can see. */
export class Stage {
  private readonly actors: string[] = [];
  private readonly windows = new Set<App>();
  private unseen?: Scene.Implementation;

  // Everyone is shown a stub of a private roll, so the dice of the stage's cards are stored in a flag instead.
  private readonly listeners = {
    preCreateChatMessage: hooks.on("preCreateChatMessage", (message) => {
      if (!this.holds(message.speaker.actor)) return;
      const flags = { [SYSTEM]: { [MARK]: game.userId, rolls: [...message._source.rolls] } };
      message.updateSource({ whisper: [game.userId], rolls: [], sound: null, flags } as object);
    }),
    preUpdateChatMessage: hooks.on("preUpdateChatMessage", (message, changes) => {
      if (isMarked(message)) delete changes.rolls;
    }),
  };

  /** Whether an id or a UUID names one of the stage's actors, or something that it holds. */
  holds = (uuid: string | null): boolean => this.actors.some((id) => uuid?.includes(id));

  private async make<T>(type: Parameters<typeof maker>[0], data: object): Promise<T> {
    return present(type, await maker(type).create({ ...data, [flagPath(MARK)]: game.userId })) as T;
  }

  private async actor(type: AnyActor["type"], data: object): Promise<AnyActor> {
    const name = t("BB.selfCheck.title");
    const actor = await this.make<AnyActor>("Actor", { name, type, ownership: { default: 0 }, ...data });
    this.actors.push(stored(actor).id);
    return actor;
  }

  blank = () => this.actor("character", {}) as Promise<Character>;

  /** A character with an equipped item of every type. */
  hero(): Promise<Character> {
    const kit = { weapon: {}, armor: { die: 0 }, gear: { use: "potion" }, spell: { description: "<p>1d6</p>" } };
    const items = Object.entries(kit).map(([type, system]) => ({
      type,
      name: t(`TYPES.Item.${type}`),
      system: type === "spell" ? system : { ...system, equipped: true },
    }));
    const attributes = { might: { value: 3 }, essence: { value: 3 } };
    return this.actor("character", { items, system: { attributes } }) as Promise<Character>;
  }

  /** A scene that nobody views. */
  async scene(): Promise<Scene.Implementation> {
    const data = { name: t("BB.selfCheck.title"), active: false, navigation: false, ownership: { default: 0 } };
    return (this.unseen ??= await this.make<Scene.Implementation>("Scene", data));
  }

  /** The actor of an unlinked token. */
  async foe(): Promise<AnyActor> {
    const items = [{ type: "weapon", name: t("TYPES.Item.weapon") }];
    const base = await this.actor("npc", { items, system: { hp: { value: 50, max: 50 } } });
    const token = await base.getTokenDocument({ actorLink: false, hidden: true });
    const placed = await stored(await this.scene()).createEmbeddedDocuments("Token", [token.toObject()]);
    return present("TokenDocument#actor", (placed as TokenDocument.Implementation[])[0]?.actor) as AnyActor;
  }

  /** A hero against two foes. A combat shows only to those who view its scene. */
  async fight(): Promise<{ combat: Combat.Implementation; hero: Character }> {
    const [hero, ...foes] = [await this.hero(), await this.foe(), await this.foe()] as const;
    const sceneId = (await this.scene()).id;
    const combat = await this.make<Combat.Implementation>("Combat", { scene: sceneId, active: false });
    const tokens = foes.map(({ id, token }) => ({ actorId: id, tokenId: token?.id, sceneId }));
    await stored(combat).createEmbeddedDocuments("Combatant", [{ actorId: hero.id }, ...tokens]);
    return { combat, hero };
  }

  /** Draws a window and gives its content. It stays open until the check is over. */
  async open(app: object | null): Promise<HTMLElement> {
    const window = present("sheet", app) as App;
    this.windows.add(window);
    await window.render({ force: true });
    const content = within(window.element, ".window-content");
    await wellDrawn(content);
    return content;
  }

  /** Closing is animated, so the next check does not wait for it. */
  closeWindows(): void {
    for (const window of this.windows) void window.close();
    this.windows.clear();
  }

  async strike(): Promise<void> {
    for (const [name, id] of Object.entries(this.listeners)) hooks.off(name, id);
    await sweep();
  }
}

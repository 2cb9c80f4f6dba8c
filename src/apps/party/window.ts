import "../../../styles/party.css";
import { activeAddons } from "../../cards/addon.ts";
import { characters, party } from "../../data/party.ts";
import type { Character, Stored } from "../../foundry/documents.ts";
import { onWrite } from "../../foundry/hooks.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { templatePath } from "../../foundry/system.ts";
import { BareBonesWindow } from "../window.ts";
import { COMMANDS } from "./commands.ts";
import { rowOf } from "./rows.ts";

const ID = "bb-party";

export class PartyWindow extends BareBonesWindow {
  static override DEFAULT_OPTIONS = {
    id: ID,
    tag: "form",
    classes: ["bb-party"],
    window: { title: "BB.party.title", icon: "fa-solid fa-users" },
    position: { width: 820 },
  };

  static override PARTS = {
    roster: { template: templatePath("party/roster"), scrollable: [""] },
    commands: { template: templatePath("party/commands") },
  };

  /** The GM's ticks, by actor id. Without one, a character is chosen if they are in the party. */
  private readonly ticks = new Map<string | null, boolean>();
  private due = false;

  /** Changes that arrive before the next drawing starts all share it. */
  refresh(): void {
    if (this.due) return;
    this.due = true;
    void this.render();
  }

  private chosen(): Character[] {
    const members = new Set(party());
    return characters().filter((actor) => this.ticks.get(actor.id) ?? members.has(actor));
  }

  protected override async context() {
    const addons = await activeAddons();
    // A rest for the whole party arrives as a burst of changes, which this lets by.
    if (this.due) await new Promise((resume) => setTimeout(resume));
    this.due = false;
    const [members, chosen] = [party(), new Set(this.chosen())];
    const rows = (actors: Character[]) =>
      actors.map((actor) => ({ ...rowOf(actor, addons), chosen: chosen.has(actor) }));
    const others = characters().filter((actor) => !members.includes(actor));
    return {
      groups: [{ rows: rows(members) }, { rows: rows(others), apart: others.length > 0 }],
      anyone: members.length + others.length > 0,
      all: members.length > 0 && members.every((actor) => chosen.has(actor)),
      count: chosen.size,
    };
  }

  protected override _onChangeForm(_config: unknown, event: Event): void {
    const { name, checked } = event.target as HTMLInputElement;
    if (name !== "all") this.ticks.set(name, checked);
    else for (const { id } of checked ? party() : characters()) this.ticks.set(id, checked);
    this.refresh();
  }

  protected override async run(data: DOMStringMap): Promise<unknown> {
    const chosen = () => {
      const actors = this.chosen();
      if (!actors.length) throw new Refusal("BB.party.nobody");
      return actors;
    };
    return COMMANDS[data.command ?? ""]?.(chosen, data);
  }
}

const refresh = () => (foundry.applications.instances.get(ID) as PartyWindow | undefined)?.refresh();

function documentChanged(document: Stored & { type?: string }): void {
  if (document.parent) documentChanged(document.parent);
  else if (document.type === "character") refresh();
}

onWrite(["Actor", "Item", "ActiveEffect"], documentChanged);

import { tableKeys } from "../cards/addon.ts";
import { labelled, type Field } from "../dice/prompt.ts";
import { useTable } from "../dice/tables.ts";
import { handle } from "../foundry/refusal.ts";
import { saveSetting, setting, settingGroups, type Settings, type SettingSpec } from "../foundry/settings.ts";
import { SYSTEM, templatePath } from "../foundry/system.ts";
import { t } from "../foundry/text.ts";
import { valueOf } from "./controls.ts";
import { BareBonesWindow } from "./window.ts";

function settingField([name, spec]: [string, SettingSpec]): Field {
  const value = setting(name as keyof Settings) as Field["value"];
  const field = { name, value, label: t(`BB.setting.${name}.name`), hint: t(`BB.setting.${name}.hint`) };
  if (!Array.isArray(spec))
    return typeof spec === "number" ? { ...field, type: "number", min: 0 } : { ...field, type: "checkbox" };
  // A casting system is named by its own add-on.
  const label = (id: string | number) => t(name === "casting" ? `BB.addon.${id}` : `BB.setting.${name}.${id}`);
  return { ...field, type: "select", choices: labelled(spec, label) };
}

/** Every roll table in the world and its packs, by UUID, apart from the built-in ones. */
async function otherTables(): Promise<Record<string, string>> {
  const tables = game.tables.map(({ uuid, name }) => [uuid, name]);
  for (const pack of game.packs.filter(
    ({ documentName, collection }) => documentName === "RollTable" && !collection.startsWith(SYSTEM),
  )) {
    for (const { uuid, name } of await pack.getIndex()) tables.push([uuid, `${name} (${pack.title})`]);
  }
  return Object.fromEntries(tables) as Record<string, string>;
}

export class SettingsWindow extends BareBonesWindow {
  static override DEFAULT_OPTIONS = {
    id: "bb-settings",
    tag: "form",
    window: { title: "BB.menu.rules.name" },
    position: { width: 560, height: 720 },
  };

  static override PARTS = { form: { template: templatePath("settings"), scrollable: [""] } };

  protected override async context() {
    const groups = Object.entries(settingGroups).map(([id, specs]) => ({
      label: t(`BB.settingGroup.${id}`),
      fields: Object.entries(specs).map(settingField),
    }));
    const others = await otherTables();
    const fields = tableKeys().map((key): Field => {
      const value = setting("tables")[key] ?? "";
      const gone = value && !others[value] ? { [value]: t("BB.setting.tables.gone") } : {};
      return {
        name: `table:${key}`,
        label: t(`BB.table.${key}`),
        type: "select",
        value,
        choices: { "": t("BB.setting.tables.builtIn"), ...gone, ...others },
      };
    });
    return { groups: [...groups, { label: t("BB.setting.tables.name"), hint: t("BB.setting.tables.hint"), fields }] };
  }

  /** Each change is saved as it is made. */
  protected override _onChangeForm(_config: unknown, event: Event): void {
    const input = event.target as HTMLInputElement;
    const [name = "", table] = input.name.split(":");
    const value = valueOf(input);
    if (table) handle(() => useTable(table, input.value));
    else if (value !== null && input.validity.valid) handle(() => saveSetting(name as keyof Settings, value as string));
    else void this.render();
  }
}

export const SYSTEM = "barebones-rpg";
export const ROOT = `systems/${SYSTEM}`;

export const icon = (name: string): string => `${ROOT}/icons/${name}.svg`;
export const templatePath = (name: string): string => `${ROOT}/templates/${name}.hbs`;

export { runCommand } from "./commands.ts";
export { contextOf, textOf } from "./context.ts";
export { receive } from "./drop.ts";

import { existsSync, lstatSync, mkdirSync, realpathSync, statSync, symlinkSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { Refusal } from "./command.ts";
import { manifest } from "./manifest.ts";

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** Where the system belongs, given Foundry's user data folder or the Data folder inside it. */
export function systemFolder(folder: string): string {
  if (!isFolder(folder)) throw new Refusal(`There is no folder at ${folder}.`);
  const data = isFolder(join(folder, "Data")) ? join(folder, "Data") : folder;
  if (basename(data) !== "Data" && !isFolder(join(data, "systems"))) {
    throw new Refusal(`${folder} has no Data folder. Give the User Data Path that Foundry's configuration shows.`);
  }
  return join(data, "systems", manifest.id);
}

/** Makes `place` a link to the build. Whatever else is already there is left untouched. */
export function linkBuild(build: string, place: string): void {
  if (existsSync(place) && realpathSync(place) === realpathSync(build)) return;
  try {
    if (lstatSync(place, { throwIfNoEntry: false })) {
      throw new Error("something else is already there. Move it away, or uninstall it in Foundry, and try again");
    }
    mkdirSync(dirname(place), { recursive: true });
    // A junction needs no administrator on Windows, and is an ordinary link elsewhere.
    symlinkSync(resolve(build), place, "junction");
  } catch (error) {
    throw new Refusal(`Cannot link ${place}: ${(error as Error).message}.`);
  }
}

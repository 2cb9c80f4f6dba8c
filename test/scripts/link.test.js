import { existsSync, lstatSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { linkBuild, systemFolder } from "../../scripts/lib/data-folder.ts";
import { folderWith } from "../packs/project.js";

const PLACE = "Data/systems/barebones-rpg";
const build = () => folderWith({ "system.json": "ours" });
const textAt = (...path) => readFileSync(join(...path), "utf8");

it.each([".", "Data"])("links the build, given %s of the user data, and again without harm", (given) => {
  const user = folderWith({ "Data/worlds/mine/world.json": "my world" });
  const dist = build();
  linkBuild(dist, systemFolder(join(user, given)));
  linkBuild(dist, systemFolder(join(user, given)));
  expect(textAt(user, PLACE, "system.json")).toBe("ours");
  expect(textAt(user, "Data/worlds/mine/world.json")).toBe("my world");
});

it("refuses what is not a data folder, and makes nothing there", () => {
  const folder = folderWith({ "notes.txt": "notes" });
  expect(() => systemFolder(folder)).toThrow("has no Data folder");
  expect(() => systemFolder(join(folder, "notes.txt"))).toThrow("There is no folder at");
  expect(() => systemFolder(join(folder, "Data"))).toThrow("There is no folder at");
  expect(existsSync(join(folder, "Data"))).toBe(false);
});

it.each([PLACE, `${PLACE}/system.json`, "Data/systems"])("leaves a file at %s alone", (file) => {
  const user = folderWith({ [file]: "theirs" });
  expect(() => linkBuild(build(), systemFolder(user))).toThrow("Cannot link");
  expect(textAt(user, file)).toBe("theirs");
});

it.each(["other", "gone"])("leaves a link to the %s folder alone", (target) => {
  const user = folderWith({ "Data/systems/other/system.json": "theirs" });
  symlinkSync(join(user, "Data/systems", target), join(user, PLACE), "junction");
  const before = lstatSync(join(user, PLACE)).ino;
  expect(() => linkBuild(build(), systemFolder(user))).toThrow("something else is already there");
  expect(lstatSync(join(user, PLACE)).ino).toBe(before);
});

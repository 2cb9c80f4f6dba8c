import { strFromU8, unzipSync } from "fflate";
import { expect, it } from "vitest";
import { version } from "../../package.json";
import { archive } from "../../scripts/lib/archive.ts";
import { releaseManifest } from "../../scripts/lib/manifest.ts";
import { folderWith } from "../packs/project.js";

const github = { GITHUB_SERVER_URL: "https://example.com", GITHUB_REPOSITORY: "owner/repo" };
const tagged = (tag) => ({ ...github, GITHUB_REF_TYPE: "tag", GITHUB_REF_NAME: tag });

it("holds no address outside GitHub Actions", () => {
  expect(releaseManifest({}).version).toBe(version);
  expect(JSON.stringify(releaseManifest({}))).not.toContain("http");
});

it("points at the latest manifest and at this tag's zip", () => {
  expect(releaseManifest(tagged(`v${version}`))).toMatchObject({
    url: "https://example.com/owner/repo",
    manifest: "https://example.com/owner/repo/releases/latest/download/system.json",
    download: `https://example.com/owner/repo/releases/download/v${version}/barebones-rpg.zip`,
  });
});

it("refuses a tag that is not the version, but not a branch", () => {
  expect(() => releaseManifest(tagged("v0.0.0"))).toThrow(`calls for v${version}`);
  expect(releaseManifest({ ...github, GITHUB_REF_TYPE: "branch", GITHUB_REF_NAME: "main" }).version).toBe(version);
});

it("zips the build around the release manifest, without source maps or locks", () => {
  const names = [
    "system.json",
    "system.js",
    "system.js.map",
    "packs/gear/CURRENT",
    "packs/gear/LOCK",
    "packs/gear/3.log",
  ];
  const files = unzipSync(archive(folderWith(Object.fromEntries(names.map((name) => [name, "built"]))), "stamped"));
  expect(Object.keys(files)).toEqual(["packs/gear/3.log", "packs/gear/CURRENT", "system.js", "system.json"]);
  expect(strFromU8(files["system.json"])).toBe("stamped");
});

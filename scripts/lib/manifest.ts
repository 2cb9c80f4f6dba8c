import project from "../../package.json" with { type: "json" };
import system from "../../system.json" with { type: "json" };
import { Refusal } from "./command.ts";

export const manifest = { ...system, version: project.version };
export const ZIP_NAME = `${manifest.id}.zip`;

/** The manifest to publish. Its addresses come from GitHub Actions, so a fork's release points at the fork. */
export function releaseManifest(env: NodeJS.ProcessEnv) {
  const tag = `v${manifest.version}`;
  if (env.GITHUB_REF_TYPE === "tag" && env.GITHUB_REF_NAME !== tag) {
    throw new Refusal(`The tag is ${env.GITHUB_REF_NAME}, but the version in package.json calls for ${tag}.`);
  }
  if (!env.GITHUB_SERVER_URL || !env.GITHUB_REPOSITORY) return manifest;
  const url = `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}`;
  return {
    ...manifest,
    url,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${ZIP_NAME}`,
  };
}

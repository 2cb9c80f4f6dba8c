// Finds Chrome or Chromium, installs one if there is none, and otherwise fails: browser tests are never skipped.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const { CHROME_PATH, PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function installed() {
  const windowsRoots = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA].filter(Boolean);
  return [
    ...COMMANDS.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...windowsRoots.map((root) => join(root, "Google", "Chrome", "Application", "chrome.exe")),
    chromium.executablePath(),
  ].find(existsSync);
}

function install() {
  const run = (command, ...args) => spawnSync(command, args, { stdio: "inherit" });
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    run("apt-get", "update");
    run("apt-get", "install", "-y", "--no-install-recommends", "chromium");
    if (installed()) return;
  }
  const installer = fileURLToPath(new URL("../../node_modules/playwright-core/cli.js", import.meta.url));
  run(process.execPath, installer, "install", "--no-shell", "chromium");
}

export function findBrowser() {
  if (CHROME_PATH && !existsSync(CHROME_PATH))
    throw new Error(`CHROME_PATH names ${CHROME_PATH}, which does not exist.`);
  if (CHROME_PATH) return CHROME_PATH;
  if (!installed()) install();
  const path = installed();
  if (!path) throw new Error("The browser tests need Chrome or Chromium. Install one, or set CHROME_PATH to it.");
  return path;
}

export const launchBrowser = () => chromium.launch({ executablePath: findBrowser(), args: FLAGS });

/** Vitest's global set-up, so that any install happens once and not in every worker. */
export function setup() {
  findBrowser();
}

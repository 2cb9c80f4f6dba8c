// Opens worlds on the test host, with a real browser page for each user.
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { unzipSync } from "fflate";
import { launchBrowser } from "../host/browser.js";
import { serve } from "../host/server/http.js";
import { readSystem } from "../host/server/packs.js";
import { userId } from "../host/server/store.js";
import { World } from "../host/server/world.js";

export const CORES = [13, 14];

const PATIENCE = 30_000;
const VIEWPORT = { width: 1600, height: 1000 };
let browser;
let release;

async function unzipRelease() {
  const folder = await mkdtemp(join(tmpdir(), "barebones-"));
  const files = unzipSync(await readFile(new URL("../../release/barebones-rpg.zip", import.meta.url)));
  for (const [name, bytes] of Object.entries(files).filter(([path]) => !path.endsWith("/"))) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), bytes);
  }
  return folder;
}

/** Closes the shared browser and removes the unzipped package. Test files need not call it; scripts must. */
export async function shutDown() {
  const [open, folder] = await Promise.all([browser, release]);
  browser = release = undefined;
  await open?.close();
  if (folder) await rm(folder, { recursive: true });
}

if (process.env.VITEST) (await import("vitest")).afterAll(shutDown);

/**
 * `system` is a built folder to load in place of the package, as is the variable BAREBONES_SYSTEM. The GM has already
 * had the welcome card, unless this is the `firstLaunch`.
 */
export async function openWorld({
  core,
  users,
  data,
  firstLaunch = false,
  system: folder = process.env.BAREBONES_SYSTEM,
}) {
  const system = await readSystem(resolve(folder ?? (await (release ??= unzipRelease()))));
  const world = new World({ system, core, users, data });
  if (!firstLaunch) world.store.data.settings["barebones-rpg.welcomed"] = true;
  const server = await serve({ system, worlds: { [core]: world } });
  return new TestWorld(core, world, server);
}

class TestWorld {
  /** Uncaught errors, console errors, missing files and requests to other hosts. Take out the ones a test expects. */
  errors = [];
  userId = userId;
  #world;
  #server;
  #pages = new Map();
  #pageCount = 0;

  constructor(core, world, server) {
    this.#world = world;
    this.#server = server;
    this.core = core;
    /** Every stored write as {user, action, type}. Empty it with `writes.length = 0`. */
    this.writes = world.writes;
    this.faults = Object.assign(world.faults, { drop: (page) => this.#connectionOf(page)?.drop() });
  }

  async join(user, { theme = "light" } = {}) {
    // Pages that share a context are tabs of one window, and all but the front one draw slowly.
    const context = await (await (browser ??= launchBrowser())).newContext({ viewport: VIEWPORT });
    context.setDefaultTimeout(PATIENCE);
    const page = await context.newPage();
    const id = String(++this.#pageCount);
    this.#pages.set(page, { id, requests: this.#watch(page, user) });
    await page.goto(`${this.#server.url}/?${new URLSearchParams({ user, core: this.core, theme, page: id })}`);
    await page.evaluate(() => window.host.started);
    return page;
  }

  /** Loads the page afresh, which is also how it comes back from a dropped connection. */
  async reload(page) {
    this.#pages.get(page).requests.clear();
    await page.reload();
    await page.evaluate(() => window.host.started);
  }

  async leave(page, { wait = true } = {}) {
    const connection = this.#connectionOf(page);
    this.#pages.delete(page);
    await page.context().close();
    while (this.#world.connections.has(connection)) await sleep(5);
    if (wait) await this.idle();
  }

  #connectionOf(page) {
    return [...this.#world.connections].findLast(({ pageId }) => pageId === this.#pages.get(page)?.id);
  }

  #watch(page, user) {
    const requests = new Set();
    const report = (text) => this.errors.push(`${user}: ${text}`);
    page.on("pageerror", (error) => report(error.stack || error.message));
    page.on("console", (message) => {
      if (message.type() === "error" && !message.text().startsWith("Failed to load resource")) report(message.text());
    });
    page.on("response", (response) => response.status() >= 400 && report(`${response.status()} ${response.url()}`));
    page.on("request", (request) => requests.add(request));
    page.on("requestfinished", async (request) => {
      // A module that has arrived is still work in hand until it has run.
      const isModule = /\/systems\/.*\.m?js$/.test(request.url());
      if (isModule) await page.evaluate(`import(${JSON.stringify(request.url())}).then(() => null)`).catch(() => null);
      requests.delete(request);
    });
    page.on("requestfailed", (request) => requests.delete(request));
    return requests;
  }

  /** The page's message counts, or null while it has work in hand. */
  async #quietCounts(page) {
    const { busy, sent, received, online } = await page.evaluate(() => window.host.activity());
    const connection = this.#connectionOf(page);
    const delivered = online ? connection?.sent === received && connection.received === sent : !connection;
    return !busy && delivered && !this.#pages.get(page).requests.size ? `${sent}/${received}` : null;
  }

  /** Waits until no message, fetch or render is in flight on any page. */
  async idle() {
    const deadline = Date.now() + PATIENCE;
    let before;
    while (Date.now() < deadline) {
      const open = [...this.#pages.keys()].filter((page) => !page.isClosed());
      const counts = await Promise.all(open.map((page) => this.#quietCounts(page)));
      const now = counts.includes(null) ? undefined : counts.join();
      if (now !== undefined && now === before) return;
      before = now;
      await sleep(2);
    }
    throw new Error("The world never fell idle");
  }

  /** The stored world as JSON, which `openWorld({data})` opens again. */
  dump() {
    return structuredClone(this.#world.store.data);
  }

  async close() {
    await this.idle().catch((error) => this.errors.push(error.message));
    const errors = [...new Set(this.errors)];
    await Promise.all([...this.#pages.keys()].map((page) => page.context().close()));
    await this.#server.close();
    if (errors.length) throw new Error(`The pages reported errors:\n${errors.join("\n")}`);
  }
}

/** The next dice rolled on this page show these faces, whatever their size. Replaces any faces left over. */
export const loadDice = (page, faces) => page.evaluate((list) => window.host.loadDice(list), faces);

export const target = (page, tokenNames) => page.evaluate((names) => window.host.target(names), tokenNames);

export const select = (page, tokenNames) => page.evaluate((names) => window.host.select(names), tokenNames);

/** `mode` is "public", "gm", "blind" or "self" on either core. */
export const setMode = (page, mode) => page.evaluate((name) => window.host.setMode(name), mode);

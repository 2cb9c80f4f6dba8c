import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { strToU8, zipSync } from "fflate";

/** Source maps, and the lock and diary that LevelDB makes afresh. */
const LEFT_OUT = /\.map$|\/(LOCK|LOG|LOG\.old)$/;

/** Zips a built folder with the given manifest at the root. */
export function archive(folder: string, manifestText: string): Uint8Array {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => !LEFT_OUT.test(path) && statSync(join(folder, path)).isFile())
    .sort()
    .map((path) => [path, readFileSync(join(folder, path))] as const);
  return zipSync({ ...Object.fromEntries(files), "system.json": strToU8(manifestText) });
}

import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

export function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

export const toJson = (data: unknown): string => `${JSON.stringify(data, null, 2)}\n`;

/** The names, less their extension, of a folder's files of one kind. */
export function stems(folder: string, extension: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names.filter((name) => name.endsWith(extension)).map((name) => name.slice(0, -extension.length));
}

import { gzipSync } from "node:zlib";
import { build, type InlineConfig, type Rolldown } from "vite";

export interface Weight {
  file: string;
  /** After gzip. */
  bytes: number;
}

/** Bundles in memory and parts the scripts and styles that every page load fetches from those fetched when used. */
export async function weigh(config: InlineConfig = {}): Promise<{ startUp: Weight[]; onDemand: Weight[] }> {
  const { output } = (await build({ ...config, logLevel: "warn", build: { write: false } })) as Rolldown.RolldownOutput;

  // A set's loop also visits what is added along the way, so this follows static imports to any depth.
  const eager = new Set(["system.js", "system.css"]);
  for (const name of eager) {
    const chunk = output.find(({ fileName }) => fileName === name);
    if (chunk?.type !== "chunk") continue;
    for (const needed of [...chunk.imports, ...(chunk.viteMetadata?.importedCss ?? [])]) eager.add(needed);
  }

  const weights = output
    .filter(({ fileName }) => /\.(js|css)$/.test(fileName))
    .map((part) => ({ file: part.fileName, bytes: gzipSync(part.type === "chunk" ? part.code : part.source).length }))
    .sort((a, b) => b.bytes - a.bytes);
  return {
    startUp: weights.filter(({ file }) => eager.has(file)),
    onDemand: weights.filter(({ file }) => !eager.has(file)),
  };
}

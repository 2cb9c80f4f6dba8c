import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  build: {
    target: "es2022",
    sourcemap: true,
    license: { fileName: "LICENSE-libraries.md" },
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      // Imported by the script, the style sheet would be linked again by the first chunk loaded, outside Foundry's layers.
      input: { system: "src/main.ts", styles: "styles/system.css" },
      // No chunk may import the entry: served under a second address, as by a CDN, it would run twice.
      preserveEntrySignatures: "strict",
      output: {
        codeSplitting: { groups: [{ name: "system", test: /(?<!\.css)$/, tags: ["$initial"] }] },
        entryFileNames: "[name].js",
        chunkFileNames: "chunks/[name]-[hash].js",
        assetFileNames: ({ names }) => (names[0] === "styles.css" ? "system.css" : "chunks/[name]-[hash][extname]"),
        // Foundry revives rolls and remembers sheets by class name.
        keepNames: true,
      },
    },
  },
});

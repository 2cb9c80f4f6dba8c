import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  build: {
    target: "es2022",
    sourcemap: true,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      input: { system: "src/main.ts" },
      output: {
        entryFileNames: "[name].js",
        chunkFileNames: "chunks/[name]-[hash].js",
        assetFileNames: ({ names }) => (names[0] === "system.css" ? "system.css" : "chunks/[name]-[hash][extname]"),
        // Foundry revives rolls and remembers sheets by class name.
        keepNames: true,
      },
    },
  },
});

import { defineConfig } from "vite";
import manifest from "./package.json" with { type: "json" };

// The command finds its assets in dist/app.
export default defineConfig({
  publicDir: false,
  logLevel: "warn",
  build: {
    ssr: true,
    outDir: "dist/cli",
    target: "node26",
    license: { fileName: "LICENSES.md" },
    rolldownOptions: {
      input: { ktg: "src/cli/main.ts" },
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
  // Small packages are bundled, since loading their many files would take most of the start-up.
  ssr: { noExternal: true, external: Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies }) },
});

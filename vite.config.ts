import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { CONTENT_SECURITY_POLICY, ISOLATION_HEADERS as headers } from "./src/cli/securityPolicy.ts";

/** A static host sends no headers of ours. The development server needs inline scripts, and so goes without. */
const securityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: CONTENT_SECURITY_POLICY } },
  ],
};

const offline = VitePWA({
  manifest: false,
  // src/app/shell/UpdateNotice.tsx registers the service worker, once the first question is there.
  injectRegister: false,
  workbox: {
    globPatterns: ["**/*"],
    // KaTeX lists these after its WOFF2 fonts, so no browser that runs the page asks for them.
    globIgnores: ["data/**", "**/*.{ttf,woff}"],
    maximumFileSizeToCacheInBytes: 16 * 2 ** 20,
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    runtimeCaching: [
      {
        // The data sets that `ktg serve --data` offers: they change from call to call, and offline there are none.
        urlPattern: /\/data\/index\.json$/,
        handler: "NetworkOnly",
        options: { plugins: [{ handlerDidError: async () => Response.json([]) }] },
      },
    ],
  },
});

export default defineConfig(({ command }) => ({
  logLevel: command === "build" ? "warn" : "info",
  base: "./",
  appType: "mpa",
  plugins: [react(), securityPolicy, offline],
  // Only workers load TensorFlow.js, whose chunks are large.
  build: {
    outDir: "dist/app",
    target: "es2023",
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
    rolldownOptions: { checks: { pluginTimings: false } },
    license: { fileName: "LICENSES.md" },
  },
  worker: { format: "es" },
  server: { headers },
  preview: { headers },
}));

import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

// Imports point down this list only.
const layers = ["app", "cli", "lab", "train", "models", "grammar", "metrics", "engine", "data", "text"];
const frontEnds = ["app", "cli"];

function forbiddenLayers(layer) {
  if (frontEnds.includes(layer)) return layers.filter((other) => other !== layer && other !== "lab");
  return layers.slice(0, layers.indexOf(layer));
}

const layerRules = layers.map((layer) => ({
  files: [`src/${layer}/**`],
  ignores: ["**/*.test.*", "**/testing/**"],
  rules: {
    "@typescript-eslint/no-restricted-imports": [
      "error",
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${forbiddenLayers(layer).join("|")})/`,
            allowTypeImports: frontEnds.includes(layer),
            message: "Imports point down the layers, and a front end calls only lab/ (see docs/architecture.md).",
          },
        ],
      },
    ],
    ...(layer !== "app" && { "no-restricted-globals": ["error", "window", "document"] }),
  },
}));

export default defineConfig(
  { ignores: ["dist", ".cache", "src/engine/wasm/generated", "test-results", "playwright-report"] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ["src/app/**"], extends: [reactHooks.configs.flat.recommended] },
  // AssemblyScript callbacks must declare every parameter of their type.
  {
    files: ["src/engine/wasm/assembly/**"],
    rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }] },
  },
  layerRules,
);

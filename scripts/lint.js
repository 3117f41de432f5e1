import { runTogether } from "./setup.js";

// ESLint's parser needs TypeScript 6's API, and that package takes the name `tsc`. TypeScript 7 checks the types.
await runTogether("npx prettier --check .", "npx eslint .", "node node_modules/@typescript/native/bin/tsc");

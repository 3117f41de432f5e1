// Apart from grammar.ts, so that the page's main thread does not load the parser.
export { DEFAULT_DECAYS, type Decays } from "../grammar/kernel.ts";

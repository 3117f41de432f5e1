/** The page may reach nothing else: Wikidata for look-ups, and GitHub's file host for the public data sets. */
const OTHER_HOSTS = ["https://www.wikidata.org", "https://raw.githubusercontent.com"];

/** The built page carries this in a tag. A worker takes its policy from a header alone, so `ktg serve` sends it too. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  // The libraries that unpack archives start their workers from blobs.
  "worker-src 'self' blob:",
  `connect-src 'self' data: blob: ${OTHER_HOSTS.join(" ")}`,
  // KaTeX lays equations out with style attributes.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Cross-origin isolation gives workers shared memory, which WASM threads need. */
export const ISOLATION_HEADERS = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

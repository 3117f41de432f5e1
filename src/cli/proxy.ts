import { setGlobalProxyFromEnv } from "node:http";
import { InputError } from "../errors.ts";

/** Makes `fetch` honour HTTP_PROXY, HTTPS_PROXY and NO_PROXY. */
export function enableProxy(): void {
  try {
    setGlobalProxyFromEnv();
  } catch {
    // Node's message quotes the URL, which may hold a password.
    throw new InputError("HTTP_PROXY or HTTPS_PROXY is not a valid proxy URL. Write it as http://HOST:PORT.");
  }
}

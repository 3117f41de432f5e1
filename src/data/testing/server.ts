import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** The address of a server on this machine that lasts as long as the test. */
export async function localServer(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

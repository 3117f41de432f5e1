import { once } from "node:events";
import { createReadStream } from "node:fs";
import { realpath } from "node:fs/promises";
import { createServer, type RequestListener, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream";
import type { Command } from "commander";
import sirv from "sirv";
import { APP_FOLDER, loadAsset } from "./assets.ts";
import { explain } from "./files.ts";
import { offerData, type OfferedData } from "./offeredData.ts";
import { wholeNumber } from "./options.ts";
import { note, print } from "./output.ts";
import { CONTENT_SECURITY_POLICY, ISOLATION_HEADERS } from "./securityPolicy.ts";

const HOST = "127.0.0.1";
const USUAL_PORT = 5840;
// Another name here means that some web page has pointed its own domain at this machine.
const LOCAL_HOST = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/i;

const HEADERS = new Map([
  ...Object.entries(ISOLATION_HEADERS),
  ["Content-Security-Policy", `${CONTENT_SECURITY_POLICY}; frame-ancestors 'self'`],
  ["Cross-Origin-Resource-Policy", "same-origin"],
  ["X-Content-Type-Options", "nosniff"],
]);

/** A file that has gone since it was offered, or has become a link, is not served. */
async function sendData(path: string, response: ServerResponse): Promise<void> {
  if ((await realpath(path).catch(() => undefined)) !== path) return void response.writeHead(404).end();
  response.setHeader("Content-Type", "application/octet-stream");
  pipeline(createReadStream(path), response, () => undefined);
}

function handler({ index, paths }: OfferedData): RequestListener {
  // `dev` looks at the disk on each request, so a rebuilt app is served without a restart.
  const app = sirv(APP_FOLDER, { dev: true, etag: true });
  return (request, response) => {
    response.setHeaders(HEADERS);
    const url = request.url!.slice(1).split("?")[0];
    const path = paths.get(url);
    if (!LOCAL_HOST.test(request.headers.host ?? "")) {
      response.writeHead(403).end(`Open the app at ${HOST} or localhost.`);
    } else if (request.method !== "GET" && request.method !== "HEAD") {
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
    } else if (url === "data/index.json") {
      response.writeHead(200, { "Content-Type": "application/json" }).end(JSON.stringify(index));
    } else if (path) {
      void sendData(path, response);
    } else {
      // The app asks for no ranges, and sirv throws on one that runs backwards.
      delete request.headers.range;
      app(request, response);
    }
  };
}

/** The usual port gives way to any free one. A port that the user chose does not. */
async function listen(server: Server, port?: number): Promise<void> {
  const on = (port: number) => once(server.listen(port, HOST), "listening");
  if (port === undefined) await on(USUAL_PORT).catch(() => on(0));
  else await on(port).catch(explain(`Port ${port} cannot be used`, "Choose another with --port, or --port 0 for any."));
}

async function serve(options: { port?: number; data?: string; open: boolean }): Promise<void> {
  await loadAsset("index.html");
  const offered = options.data === undefined ? { index: [], paths: new Map() } : await offerData(options.data);
  const server = createServer(handler(offered));
  await listen(server, options.port);
  const url = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  await print(url);
  note("Press Ctrl-C to stop.");
  if (!options.open) return;
  const { default: open } = await import("open");
  const sayHow = () => note("Open that address in a browser.");
  await open(url).then((browser) => browser.on("error", sayHow), sayHow);
}

export function addServe(program: Command): void {
  program
    .command("serve")
    .description(`serve the app on ${HOST}`)
    .option("--port <n>", `the port; 0 is any free one (default: ${USUAL_PORT}, if it is free)`, wholeNumber(0, 65535))
    .option("--data <folder>", "offer this folder's data sets in the app")
    .option("--no-open", "do not open a browser")
    .action(serve);
}

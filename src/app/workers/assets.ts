import { InputError } from "../../errors.ts";

// A build puts every script in assets/, so the site's root is one folder up, under whatever path it is hosted.
const SITE_ROOT = new URL(/* @vite-ignore */ import.meta.env.DEV ? "/" : "../", import.meta.url);

/** Fetches a file of the site, by its path under public/. Works on the page and in a worker. */
export async function loadAsset(path: string): Promise<Uint8Array> {
  const response = await fetch(new URL(path, SITE_ROOT)).catch(() => undefined);
  if (!response?.ok) throw new InputError(`Could not load ${path}. Check that the server is running, then try again.`);
  return new Uint8Array(await response.arrayBuffer());
}

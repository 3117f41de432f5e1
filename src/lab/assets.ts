/** Reads a file that ships with the app, by its path under public/. Each front end supplies its own. */
export type LoadAsset = (path: string) => Promise<Uint8Array>;

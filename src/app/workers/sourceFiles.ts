import { InputError } from "../../errors.ts";
import { checkFileSize, type InputFile } from "../../lab/data.ts";
import { download, DOWNLOAD_HOST, PUBLIC_DATA } from "../../lab/downloads.ts";
import { shelf } from "../storage/shelf.ts";
import type { DataSource, SourceFile } from "../store/dataSource.ts";
import { loadAsset } from "./assets.ts";

export type OnDownload = (share: number) => void;

const downloads = shelf<Uint8Array>("downloads");

async function readFile(source: SourceFile): Promise<InputFile> {
  const { name } = source;
  if ("url" in source) return { name, bytes: await loadAsset(source.url) };
  checkFileSize(name, source.file.size);
  const buffer = await source.file.arrayBuffer().catch(() => {
    throw new InputError(`${name} cannot be read. If it has been moved or changed, open it again.`);
  });
  return { name, bytes: new Uint8Array(buffer) };
}

export function filesOf(source: DataSource, onDownload: OnDownload): Promise<InputFile[]> {
  if (!source.download) return Promise.all(source.files.map(readFile));
  return download(PUBLIC_DATA[source.download], {
    host: DOWNLOAD_HOST,
    cache: { get: downloads.get, set: downloads.put },
    onProgress: (bytes, total) => onDownload(bytes / total),
  });
}

export { DOWNLOAD_HOST, downloadSize, PUBLIC_DATA, type PublicDataName } from "../data/downloads/catalogue.ts";
export { download, type BlobCache } from "../data/downloads/download.ts";

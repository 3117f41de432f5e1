/** Hands the user a file. */
export function download(fileName: string, content: Blob) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = fileName;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** "Training loss" and "svg" make "training-loss.svg". */
export function fileNameOf(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["ktg"];
  return `${words.join("-").slice(0, 60)}.${extension}`;
}

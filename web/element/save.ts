/** Hands a file to the browser's downloads. */
export function save(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // No event says when the browser has finished reading the blob.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

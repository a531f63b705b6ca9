// Files, folders and addresses that are dropped or pasted anywhere on the page.
import { isLitter } from '../library/entries.js';
import type { NamedBlob } from '../library/sources.js';

async function filesIn(entry: FileSystemEntry): Promise<NamedBlob[]> {
  if (isLitter(entry.fullPath)) return [];
  if (entry.isFile) {
    const blob = await new Promise<File | undefined>((resolve) =>
      (entry as FileSystemFileEntry).file(resolve, () => resolve(undefined)),
    );
    return blob ? [{ path: entry.fullPath.slice(1), blob }] : [];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: NamedBlob[][] = [];
  // A folder gives its entries in batches, and an empty one at the end.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve) => reader.readEntries(resolve, () => resolve([])));
    if (batch.length === 0) return files.flat();
    files.push(...(await Promise.all(batch.map(filesIn))));
  }
}

/** Must be called during the event: afterwards the transfer is empty. */
async function contentsOf(transfer: DataTransfer): Promise<(File | NamedBlob)[] | string | undefined> {
  const entries = Array.from(transfer.items, (item) => item.webkitGetAsEntry()).filter((entry) => entry !== null);
  if (entries.some(({ isDirectory }) => isDirectory)) return (await Promise.all(entries.map(filesIn))).flat();
  if (transfer.files.length > 0) return [...transfer.files];
  return /^\s*(https?:\/\/\S+)\s*$/.exec(transfer.getData('text/uri-list') || transfer.getData('text/plain'))?.[1];
}

export function listenForDrops(open: (source: (File | NamedBlob)[] | string) => void): void {
  const showDragging = (on: boolean) => document.body.classList.toggle('dragging', on);
  const take = async (transfer: DataTransfer | null) => {
    const source = transfer && (await contentsOf(transfer));
    if (source) open(source);
  };
  addEventListener('dragover', (event) => {
    event.preventDefault();
    showDragging(event.dataTransfer?.types.includes('Files') ?? false);
  });
  addEventListener('dragleave', (event) => event.relatedTarget || showDragging(false));
  const drop = (event: DragEvent) => {
    event.preventDefault();
    showDragging(false);
    void take(event.dataTransfer);
  };
  addEventListener('drop', drop, { capture: true });
  addEventListener(
    'paste',
    (event) => event.composedPath()[0] instanceof HTMLInputElement || take(event.clipboardData),
  );
}

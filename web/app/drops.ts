// Files, folders and addresses that are dropped or pasted anywhere on the page.
import { isSystemFile } from '../library/sources/entries.js';
import type { NamedBlob } from '../library/sources/sources.js';
import { isLink } from '../library/view.js';
import type { Source } from './navigation.js';

async function filesIn(entry: FileSystemEntry): Promise<NamedBlob[]> {
  if (isSystemFile(entry.fullPath)) return [];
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
async function contentsOf(transfer: DataTransfer): Promise<Source | undefined> {
  const entries = Array.from(transfer.items, (item) => item.webkitGetAsEntry()).filter((entry) => entry !== null);
  if (entries.some(({ isDirectory }) => isDirectory)) return (await Promise.all(entries.map(filesIn))).flat();
  if (transfer.files.length > 0) return [...transfer.files];
  return addressIn(transfer.getData('text/uri-list') || transfer.getData('text/plain'));
}

/** An address by itself, or a share link: that may have been wrapped by mail, or be the start of a bug report. */
function addressIn(text: string): string | undefined {
  const start = /(https?:\/\/[^\s#]*)?#v\d+\./.exec(text)?.index;
  if (start !== undefined && isLink(text.slice(start))) return text.slice(start);
  return /^\s*(https?:\/\/\S+)\s*$/.exec(text)?.[1];
}

const isInField = (event: Event) => (event.composedPath()[0] as Element).matches?.('input, textarea');
/** Text that is dragged into a field is that field's. */
const isTyping = (event: DragEvent) => isInField(event) && !event.dataTransfer?.types.includes('Files');

function isOverCompare({ clientX }: DragEvent): boolean {
  const { left = 0, width = 0 } = document.querySelector('.drop.compare')?.getBoundingClientRect() ?? {};
  return width > 0 && clientX >= left;
}

/** `isToCompare` tells that it was dropped on the part of the page that says so. */
export function listenForDrops(open: (source: Source, isToCompare: boolean) => void): void {
  const showDragging = (on: boolean) => document.body.classList.toggle('dragging', on);
  const take = async (transfer: DataTransfer | null, isToCompare = false) => {
    const source = transfer && (await contentsOf(transfer));
    if (source) open(source, isToCompare);
  };
  addEventListener('dragover', (event) => {
    if (isTyping(event)) return;
    event.preventDefault();
    showDragging(event.dataTransfer?.types.includes('Files') ?? false);
    document.body.classList.toggle('to-compare', isOverCompare(event));
  });
  addEventListener('dragleave', (event) => event.relatedTarget || showDragging(false));
  const drop = (event: DragEvent) => {
    if (isTyping(event)) return;
    event.preventDefault();
    const isToCompare = isOverCompare(event);
    showDragging(false);
    void take(event.dataTransfer, isToCompare);
  };
  addEventListener('drop', drop, { capture: true });
  addEventListener('paste', (event) => isInField(event) || take(event.clipboardData));
}

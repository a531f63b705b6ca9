// A saved report: a ZIP of a model's files and one more, which holds the view.
import { MOST_INFLATED } from './archives.js';
import { bytesEntry, type Entry } from './entries.js';
import { LensError } from './error.js';
import { filesOf, piecesOf } from './files.js';
import type { Session } from './session.js';
import { REPORT_FILE, readFully } from './sources.js';
import { type SavedView, toSavedView } from './view.js';

const REPORT_VERSION = 1;
const LARGEST_VIEW = 2 ** 24;

export interface Report {
  /** The model's path. */
  choose: string;
  view: SavedView;
}

/** Undefined for some other file of that name. */
export async function readReport(entry: Entry): Promise<Report | undefined> {
  if (entry.size > LARGEST_VIEW) return undefined;
  const text = new TextDecoder().decode(await readFully(entry, 0, entry.size));
  if (!text.includes('"accessorLensReport"')) return undefined;
  try {
    const { accessorLensReport: version, model, view } = JSON.parse(text);
    if (version > REPORT_VERSION) throw new LensError('REPORT_NEWER', { version, known: REPORT_VERSION });
    // The archive may have been unpacked into a folder, or packed again inside one.
    return { choose: entry.path.slice(0, -REPORT_FILE.length) + String(model), view: toSavedView(view) };
  } catch (error) {
    if (error instanceof LensError && error.code === 'REPORT_NEWER') throw error;
    throw new LensError('REPORT_DAMAGED', { name: entry.path });
  }
}

export async function writeReport(session: Session, view: SavedView): Promise<Blob> {
  const { Zip, ZipDeflate } = await import('fflate');
  const files = await filesOf(session);
  const json = { accessorLensReport: REPORT_VERSION, model: files[0]?.path, view };
  files.push(bytesEntry(REPORT_FILE, new TextEncoder().encode(`${JSON.stringify(json, null, 2)}\n`)));
  const size = files.reduce((sum, file) => sum + file.size, 0);
  // It would not open again.
  if (size > MOST_INFLATED) throw new LensError('LIMIT_EXCEEDED', { case: 'archive', size, limit: MOST_INFLATED });
  const parts: Blob[] = [];
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(new Blob([part as Uint8Array<ArrayBuffer>]));
  });
  for (const file of new Map(files.map((each) => [each.path, each])).values()) {
    const member = new ZipDeflate(file.path, { level: size > 2 ** 26 ? 1 : 6 });
    zip.add(member);
    for await (const piece of piecesOf(file)) member.push(piece);
    member.push(new Uint8Array(), true);
  }
  zip.end();
  return new Blob(parts, { type: 'application/zip' });
}

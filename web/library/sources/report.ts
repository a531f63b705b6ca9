import { LensError } from '../error.js';
import { REPORT_FILE, type SavedView, toSavedView } from '../view.js';
import { type Entry, readFully } from './entries.js';

export const REPORT_VERSION = 1;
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

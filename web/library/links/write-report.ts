// Packs a model's files and a view into a saved report.
import { LensError } from '../error.js';
import type { Session } from '../session.js';
import { MOST_INFLATED } from '../sources/archives.js';
import { bytesEntry } from '../sources/entries.js';
import { REPORT_VERSION } from '../sources/report.js';
import { REPORT_FILE, type SavedView } from '../view.js';
import { filesOf, piecesOf } from './files.js';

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

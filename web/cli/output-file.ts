// Writing a new file so that it appears whole or not at all.
import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { link, lstat, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { LensError } from '../library/error.js';
import { UsageError } from './command.js';

const INTERRUPTIONS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export async function refuseExisting(path: string): Promise<void> {
  if (await lstat(path).catch(() => undefined))
    throw new UsageError(`${path} exists, and this never overwrites a file. Give it a new name.`);
}

/**
 * `path` must be new. That protects the model under any spelling of its path and through any link, and
 * also the .bin and the images that it reads.
 */
export async function writeNew(
  path: string,
  bytes: Uint8Array | Iterable<string> | AsyncIterable<Uint8Array>,
): Promise<void> {
  const draft = join(dirname(path), `.accessor-lens-${randomUUID()}.part`);
  const discard = () => rmSync(draft, { force: true });
  const interrupted = (signal: NodeJS.Signals) => {
    discard();
    // Only now, or a second Ctrl-C would end the process before the draft is gone.
    process.off(signal, interrupted);
    process.kill(process.pid, signal);
  };
  for (const signal of INTERRUPTIONS) process.on(signal, interrupted);
  try {
    await writeFile(draft, bytes, { flag: 'wx', flush: true });
    // Unlike rename(), link() never replaces a file. FAT and some network drives have no links.
    await link(draft, path).catch(async () => {
      await refuseExisting(path);
      await rename(draft, path);
    });
  } catch (error) {
    if (error instanceof UsageError || error instanceof LensError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw Object.assign(new Error(`${path} could not be written (${code}).`), { code: 'IO_ERROR' });
  } finally {
    for (const signal of INTERRUPTIONS) process.off(signal, interrupted);
    discard();
  }
}

// One command over several files and folders, a line for each: for use in CI.
import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { LensError, type Model } from '../library/index.js';
import { isSystemFile } from '../library/sources/entries.js';
import type { Command, Flags, Target } from './command.js';
import { printJson, printLines } from './print.js';

/** By name and not by content: a .glb that is really a web page or an LFS pointer must be reported. */
export const MODEL_NAME = /\.(glb|gltf|vrm)(\.gz)?$/i;

export const isFolder = async (path: string) => (await stat(path).catch(() => undefined))?.isDirectory();

/** Follows symbolic links, but enters each folder once. */
export async function filesIn(folder: string, pattern: RegExp, entered = new Set<string>()): Promise<Target[]> {
  const real = await realpath(folder);
  if (entered.has(real)) return [];
  entered.add(real);
  const found: Target[] = [];
  for (const item of await readdir(folder, { withFileTypes: true })) {
    if (isSystemFile(item.name)) continue;
    const path = join(folder, item.name);
    if (item.isDirectory()) found.push(...(await filesIn(path, pattern, entered)));
    else if (item.isSymbolicLink() && (await isFolder(path)))
      found.push(...(await filesIn(path, pattern, entered)).map((target) => ({ folder: path, ...target })));
    else if (pattern.test(item.name)) found.push({ file: path });
  }
  return found.sort((a, b) => (a.file < b.file ? -1 : 1));
}

/** A folder stands for the models under it. One that has none by name is opened whole, like any source. */
export async function targetsOf(given: string[]): Promise<Target[]> {
  const targets: Target[] = [];
  for (const file of given) {
    const models = (await isFolder(file)) ? await filesIn(file, MODEL_NAME) : [];
    if (models.length === 0) targets.push({ file });
    for (const model of models) targets.push({ folder: file, ...model });
  }
  return targets;
}

/** What is said of one file among several. */
export interface Summary {
  line: string;
  json: object;
  failed: boolean;
}

/** Prints a line or a JSON item for each, and returns the worst exit status. One that fails does not stop the rest. */
export async function reportEach(jobs: [file: string, job: () => Promise<Summary>][], flags: Flags): Promise<number> {
  const results: object[] = [];
  let worst = 0;
  for (const [file, job] of jobs) {
    const { line, json, failed } = await job().catch((error): Summary => {
      if (!(error instanceof LensError)) throw error;
      const { code, message } = error;
      worst = 2;
      return { line: `error: ${message} [${code}]`, json: { error: { code, message } }, failed: true };
    });
    worst = Math.max(worst, Number(failed));
    if (flags.json) results.push({ file, ...json });
    else await printLines([`${file}: ${line}`]);
  }
  if (flags.json) await printJson(results);
  return worst;
}

export async function thenClose(opening: Promise<Model>, job: (model: Model) => Promise<Summary>): Promise<Summary> {
  const model = await opening;
  return job(model).finally(() => model.close());
}

export function runOnEach(
  summarize: NonNullable<Command['summarize']>,
  targets: Target[],
  flags: Flags,
  open: (target: Target) => Promise<Model>,
): Promise<number> {
  return reportEach(
    targets.map((target) => [target.file, () => thenClose(open(target), (model) => summarize(model, flags))]),
    flags,
  );
}

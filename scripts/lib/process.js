// Running other programs, for the build scripts. They use only Node's own modules, because they
// run before `npm ci` has.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = resolve(fileURLToPath(import.meta.url), '../../..');

/** Progress goes to stderr, so that stdout holds only results. @param {string} text */
export function say(text) {
  console.error(`▸ ${text}`);
}

/** @param {string} text @returns {never} */
export function fail(text) {
  console.error(`\n${text}`);
  process.exit(1);
}

/** @param {string} path */
export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The first of these programs that is on PATH. @param {string[]} names */
export function which(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
}

/**
 * Runs a program in the checkout, and stops the script if it fails.
 * @param {string} program @param {string[]} args @param {NodeJS.ProcessEnv} [env]
 */
export function run(program, args, env = process.env) {
  const { status, signal, error } = spawnSync(program, args, { cwd: root, env, stdio: ['ignore', 2, 2] });
  if (status !== 0) fail(`${program} failed: ${error?.message ?? signal ?? `exit status ${status}`}`);
}

/**
 * Runs a script with the user's Node, never the one that Emscripten brings.
 * @param {string} script @param {string[]} [args] @param {NodeJS.ProcessEnv} [env]
 */
export function node(script, args = [], env = process.env) {
  run(process.execPath, [join(root, script), ...args], env);
}

/** The same, beside whatever comes next. It is stopped if this script ends first. @param {string} script */
export async function nodeInBackground(script) {
  const child = spawn(process.execPath, [join(root, script)], { cwd: root, stdio: ['ignore', 2, 2] });
  process.on('exit', () => child.kill());
  const [status, signal] = await once(child, 'exit');
  if (status !== 0) fail(`${script} failed: ${signal ?? `exit status ${status}`}`);
}

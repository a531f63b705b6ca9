// Runs one job in a process of its own, so that its peak memory is its own: JOB WHO PATH RUNS
import { existsSync, readFileSync } from 'node:fs';
import { JOBS } from './jobs.js';

/** On Linux, maxRSS starts at that of the process that spawned this one. */
function peakMemory() {
  const status = existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : '';
  return 1024 * Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS);
}

const [job, who, path, runs] = process.argv.slice(2);
const work = await JOBS[job][who](path);
let [ms, result, peak] = [Number.POSITIVE_INFINITY];
for (let run = 0; run < Number(runs); run++) {
  globalThis.gc?.();
  const start = performance.now();
  result = await work();
  ms = Math.min(ms, performance.now() - start);
  peak ??= peakMemory();
}
console.log(JSON.stringify({ ms, peak, result }));

// Runs one job in a process of its own, so that its peak memory is its own: JOB WHO PATH RUNS
import { JOBS } from './jobs.js';

const [job, who, path, runs] = process.argv.slice(2);
const work = await JOBS[job][who](path);
let [ms, result, peak] = [Number.POSITIVE_INFINITY];
for (let run = 0; run < Number(runs); run++) {
  globalThis.gc?.();
  const start = performance.now();
  result = await work();
  ms = Math.min(ms, performance.now() - start);
  peak ??= process.resourceUsage().maxRSS * 1024;
}
console.log(JSON.stringify({ ms, peak, result }));

// The one WebGL2 context that every view on the page shares, since a page gets only a few.
import { createProgramInfo, type ProgramInfo } from './program.js';
import { ATTRIBUTES, fragmentShader, vertexShader } from './shaders.js';

export interface Gpu {
  gl: WebGL2RenderingContext;
  program: ProgramInfo;
}

/** The pause doubles with each loss, so that a GPU that keeps failing is not kept busy. */
const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 5000;

let current: Gpu | undefined;
let losses = 0;
let isPaused = false;
let isMissing = false;

/** Fires "restored" when views should draw again after a lost context. */
export const gpuEvents = new EventTarget();

/** A lost context may never be given back, so a new one takes its place, after a pause that grows. */
function replaceLater(): void {
  current = undefined;
  isPaused = true;
  const wake = () => {
    isPaused = false;
    gpuEvents.dispatchEvent(new Event('restored'));
  };
  setTimeout(wake, Math.min(FIRST_PAUSE_MS * 2 ** losses++, LONGEST_PAUSE_MS));
}

/** "lost" is temporary; "missing" is permanent. */
export function sharedGpu(): Gpu | 'lost' | 'missing' {
  if (isMissing) return 'missing';
  if (isPaused || current?.gl.isContextLost()) return 'lost';
  if (current) return current;
  const canvas = document.createElement('canvas');
  const gl = canvas.getContext('webgl2', { antialias: true, powerPreference: 'low-power' });
  const program = gl && createProgramInfo(gl, [vertexShader, fragmentShader], ATTRIBUTES);
  if (!gl || !program) {
    isMissing = losses === 0 && !gl?.isContextLost();
    // A context that is of no use still counts against the page's few.
    gl?.getExtension('WEBGL_lose_context')?.loseContext();
    if (isMissing) return 'missing';
    replaceLater();
    return 'lost';
  }
  canvas.addEventListener('webglcontextlost', replaceLater, { once: true });
  current = { gl, program };
  return current;
}

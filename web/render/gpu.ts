// The one WebGL2 context that every view on the page shares, since a page gets only a few.
import { createProgramInfo, type ProgramInfo } from './program.js';
import { ATTRIBUTES, fragmentShader, vertexShader } from './shaders.js';

export interface Gpu {
  gl: WebGL2RenderingContext;
  program: ProgramInfo;
}

let current: Gpu | undefined;
let losses = 0;
let isPaused = false;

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
  setTimeout(wake, Math.min(100 * 2 ** losses++, 5000));
}

/** "lost" is temporary; "missing" is permanent. */
export function sharedGpu(): Gpu | 'lost' | 'missing' {
  if (isPaused || current?.gl.isContextLost()) return 'lost';
  if (current) return current;
  const canvas = document.createElement('canvas');
  const gl = canvas.getContext('webgl2', { antialias: true, powerPreference: 'low-power' });
  const program = gl && createProgramInfo(gl, [vertexShader, fragmentShader], ATTRIBUTES);
  if (!gl || !program) {
    if (losses === 0) return 'missing';
    replaceLater();
    return 'lost';
  }
  canvas.addEventListener('webglcontextlost', replaceLater, { once: true });
  current = { gl, program };
  return current;
}

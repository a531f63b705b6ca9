// Mouse, touch and keys on a view, as changes to the camera.
import { type Camera, HOME, orbit, pan, zoom } from '../render/camera.js';

export interface GestureTarget {
  move(change: (camera: Camera) => Camera): void;
  /** The pointer is over this point of the view, or has been clicked there. */
  point(x: number, y: number, clicked: boolean): void;
  leave(): void;
  /** Whether the wheel zooms without Ctrl. In a page of text it must go on scrolling. */
  ownsWheel(): boolean;
}

const CLICK_SLACK = 4;
const KEY_STEP = 0.12;
export const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function keyChange({ key, shiftKey }: KeyboardEvent): ((camera: Camera) => Camera) | undefined {
  const [x, y] = ARROWS[key] ?? [];
  if (x !== undefined && y !== undefined)
    return (camera) =>
      shiftKey ? pan(camera, (x * KEY_STEP) / 2, (y * KEY_STEP) / 2) : orbit(camera, x * KEY_STEP, y * KEY_STEP);
  if (key === '+' || key === '=') return (camera) => zoom(camera, 0.85);
  if (key === '-') return (camera) => zoom(camera, 1 / 0.85);
  return key === '0' || key === 'Home' ? () => HOME : undefined;
}

export function listenForGestures(canvas: HTMLCanvasElement, target: GestureTarget): void {
  const pointers = new Map<number, { x: number; y: number }>();
  let travelled = 0;

  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    if (pointers.size === 0) travelled = 0;
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  });
  canvas.addEventListener('pointermove', (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return target.point(event.offsetX, event.offsetY, false);
    const [dx, dy] = [event.clientX - last.x, event.clientY - last.y];
    const side = Math.min(canvas.clientWidth, canvas.clientHeight);
    const other = [...pointers.values()].find((pointer) => pointer !== last);
    const apart = () => Math.max(other ? Math.hypot(other.x - last.x, other.y - last.y) : 1, 1);
    const before = apart();
    Object.assign(last, { x: event.clientX, y: event.clientY });
    travelled += Math.hypot(dx, dy);
    if (travelled > CLICK_SLACK) target.leave();
    if (other) target.move((camera) => zoom(pan(camera, dx / side / 2, dy / side / 2), before / apart()));
    else if (event.shiftKey || event.buttons > 1) target.move((camera) => pan(camera, dx / side, dy / side));
    else target.move((camera) => orbit(camera, (3 * dx) / side, (3 * dy) / side));
  });
  canvas.addEventListener('pointerup', (event) => {
    if (pointers.size === 1 && travelled <= CLICK_SLACK && event.button === 0)
      target.point(event.offsetX, event.offsetY, true);
    pointers.delete(event.pointerId);
  });
  canvas.addEventListener('pointercancel', (event) => pointers.delete(event.pointerId));
  canvas.addEventListener('pointerleave', () => target.leave());
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  canvas.addEventListener('dblclick', () => target.move(() => HOME));
  const onWheel = (event: WheelEvent) => {
    if (!target.ownsWheel() && !event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 20);
    target.move((camera) => zoom(camera, Math.exp(Math.min(Math.max(pixels, -200), 200) / 600)));
  };
  canvas.addEventListener('wheel', onWheel, { passive: false });
  canvas.addEventListener('keydown', (event) => {
    const change = event.ctrlKey || event.metaKey || event.altKey ? undefined : keyChange(event);
    if (!change) return;
    event.preventDefault();
    target.move(change);
  });
}

// Normal maps, worked out from heights. x runs right and y up, in widths of the image.
import { vec3 } from 'gl-matrix';
import { png } from './png.js';

/** @param {number} width @param {number} height @param {(x: number, y: number) => number} heightAt */
function normalMap(width, height, heightAt) {
  const e = 1 / width;
  const texel = (/** @type {number} */ column, /** @type {number} */ row) => {
    const [x, y] = [(column + 0.5) * e, (height - row - 0.5) * e];
    const slope = [heightAt(x - e, y) - heightAt(x + e, y), heightAt(x, y - e) - heightAt(x, y + e), 2 * e];
    return Array.from(vec3.normalize([], slope), (amount) => Math.round((amount + 1) * 127.5));
  };
  return png(
    Array.from({ length: height }, (_, row) => Array.from({ length: width }, (_, column) => texel(column, row))),
  );
}

/** A cap of a ball, at some distance from its middle. @param {number} distance @param {number} radius */
const dome = (distance, radius) => Math.sqrt((1.2 * radius) ** 2 - Math.min(distance, radius) ** 2) - 0.6633 * radius;

/** @param {number} inside @param {number} width */
const bevel = (inside, width) => 0.8 * Math.min(Math.max(inside, 0), width);

/** Half of a robot's face, whose middle is at the left edge. */
export const halfFace = () =>
  normalMap(192, 384, (x, y) => {
    const lips = [0.38, 0.6].map((at) => dome(Math.hypot(Math.max(x - 0.42, 0), y - at), 0.085));
    const rivets = [0.2, 1.8].map((at) => dome(Math.hypot(x - 0.8, y - at), 0.06));
    const features = [dome(Math.hypot(x - 0.44, y - 1.34), 0.29), dome(Math.hypot(x, y - 0.93), 0.13)];
    return bevel(Math.min(1 - x, y, 2 - y), 0.07) + Math.max(...lips, ...rivets, ...features);
  });

/** A tile with one stud. */
export const stud = () =>
  normalMap(128, 128, (x, y) => bevel(Math.min(x, y, 1 - x, 1 - y), 0.08) + dome(Math.hypot(x - 0.5, y - 0.5), 0.3));

/** One slope and one sharp drop. */
export const step = () => normalMap(64, 64, (_, y) => 0.75 * Math.min(y, 7 * (1 - y)));

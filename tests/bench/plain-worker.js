// A change of stride in plain JavaScript, in a worker as ours is: read by the new stride, bound the
// result, compare it with the declared reading, see whose bytes it takes, leave out the triangles of vertices
// that are not finite, and hand it to the page. Unlike ours it keeps no fill budget, and it is told where the
// bytes are.
const [COUNT, STRIDE] = [1_000_000, 32];
let data;
let declared;
let indices;

function read(stride) {
  const values = new Float32Array(3 * COUNT);
  for (let row = 0; row < COUNT; row++)
    for (let c = 0; c < 3; c++) values[3 * row + c] = data.getFloat32(row * stride + 4 * c, true);
  return values;
}

/** Zeros the vertices that are not finite, and returns the triangles that have none of them. */
function drawable(values) {
  const isBad = new Uint8Array(COUNT);
  for (let row = 0, at = 0; row < COUNT; row++, at += 3) {
    if (Number.isFinite(values[at] + values[at + 1] + values[at + 2])) continue;
    values[at] = values[at + 1] = values[at + 2] = 0;
    isBad[row] = 1;
  }
  const kept = new Uint32Array(indices.length);
  let length = 0;
  for (let at = 0; at < indices.length; at += 3) {
    const a = indices[at];
    const b = indices[at + 1];
    const c = indices[at + 2];
    if (isBad[a] | isBad[b] | isBad[c]) continue;
    kept[length++] = a;
    kept[length++] = b;
    kept[length++] = c;
  }
  return kept.subarray(0, length);
}

function misread(stride) {
  const values = read(stride);
  const [min, max] = [
    new Float32Array(3).fill(Number.POSITIVE_INFINITY),
    new Float32Array(3).fill(Number.NEGATIVE_INFINITY),
  ];
  let [changed, notFinite, farthest] = [0, 0, 0];
  for (let at = 0; at < values.length; at += 3) {
    let squared = 0;
    for (let c = 0; c < 3; c++) {
      const value = values[at + c];
      if (value < min[c]) min[c] = value;
      if (value > max[c]) max[c] = value;
      squared += (value - declared[at + c]) ** 2;
    }
    if (squared !== 0) changed++;
    if (!Number.isFinite(squared)) notFinite++;
    else if (squared > farthest) farthest = squared;
  }
  const owners = [0, 0, 0];
  for (let row = 0; row < 1024; row++) owners[Math.floor(((row * stride) % STRIDE) / 12)]++;
  const arrays = notFinite > 0 ? [values, drawable(values)] : [values];
  const result = [changed, notFinite, Math.sqrt(farthest)];
  postMessage(
    { arrays, min, max, owners, result },
    arrays.map(({ buffer }) => buffer),
  );
}

self.onmessage = async ({ data: message }) => {
  if (typeof message === 'number') return misread(message);
  const bytes = await message.arrayBuffer();
  data = new DataView(bytes, 28 + new DataView(bytes).getUint32(12, true));
  declared = read(STRIDE);
  indices = new Uint32Array(bytes, data.byteOffset + COUNT * STRIDE);
  postMessage('ready');
};

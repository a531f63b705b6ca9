// A change of stride in plain JavaScript, in a worker as ours is: read by the new stride, bound the
// result, compare it with the declared reading, see whose bytes it takes, and hand it to the page.
// Unlike ours it keeps no fill budget, and it is told where the bytes are.
const [COUNT, STRIDE] = [1_000_000, 32];
let data;
let declared;

function read(stride) {
  const values = new Float32Array(3 * COUNT);
  for (let row = 0; row < COUNT; row++)
    for (let c = 0; c < 3; c++) values[3 * row + c] = data.getFloat32(row * stride + 4 * c, true);
  return values;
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
  postMessage({ values, min, max, owners, notFinite, result: [changed, Math.sqrt(farthest)] }, [values.buffer]);
}

self.onmessage = async ({ data: message }) => {
  if (typeof message === 'number') return misread(message);
  const bytes = await message.arrayBuffer();
  data = new DataView(bytes, 28 + new DataView(bytes).getUint32(12, true));
  declared = read(STRIDE);
  postMessage('ready');
};

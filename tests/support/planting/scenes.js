// Meshes to plant faults in. A scene is plain arrays: { primitives, skin, channels }, whose parts are
// columns: { values, type, componentType, normalized }.

export const WIDTHS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 };

/** Seeded, and well mixed from the first number on. */
export function dice(seed) {
  let state = seed >>> 0;
  const next = () => {
    state = (state + 0x9e3779b9) >>> 0;
    let z = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    z = Math.imul(z ^ (z >>> 13), 0xc2b2ae35);
    return ((z ^ (z >>> 16)) >>> 0) / 2 ** 32;
  };
  const below = (n) => Math.floor(next() * n);
  return { next, below, pick: (items) => items[below(items.length)], chance: (p) => next() < p };
}

export const column = (values, type, componentType = 5126, normalized = false) => ({
  values: componentType === 5126 ? Float32Array.from(values) : Float64Array.from(values),
  type,
  componentType,
  normalized,
});

export const rowsIn = ({ values, type }) => values.length / WIDTHS[type];

const unit = (v) => v.map((x) => x / Math.hypot(...v));

/** A bumpy torus or sheet of `across` × `along` vertices. */
export function surface(random, across, along, { closed = random.chance(0.5) } = {}) {
  const [size, bump, waves] = [10 ** (random.next() * 4 - 2), random.next() * 0.3, 1 + random.below(4)];
  const centre = [0, 1, 2].map(() => (random.next() - 0.5) * 3);
  const point = (u, v) => {
    const height = bump * Math.sin(u * waves * 6) * Math.cos(v * 5);
    const [a, b, tube] = [u * 5.8, v * 5.8, 0.4 + height / 3];
    const ring = 1 + tube * Math.cos(b);
    return closed ? [ring * Math.cos(a), ring * Math.sin(a), tube * Math.sin(b)] : [u, v, height];
  };
  const count = across * along;
  const [positions, normals, tangents, uvs] = [3, 3, 4, 2].map((width) => new Float32Array(count * width));
  const indices = [];
  for (let i = 0; i < count; i++) {
    const [x, y] = [i % across, Math.floor(i / across)];
    const [u, v] = [x / (across - 1), y / (along - 1)];
    const p = point(u, v);
    const [s, t] = [point(u + 1e-4, v), point(u, v + 1e-4)].map((q) => unit(q.map((value, c) => value - p[c])));
    positions.set(
      p.map((value, c) => (value + centre[c]) * size),
      i * 3,
    );
    normals.set(unit([s[1] * t[2] - s[2] * t[1], s[2] * t[0] - s[0] * t[2], s[0] * t[1] - s[1] * t[0]]), i * 3);
    tangents.set([...s, 1], i * 4);
    uvs.set([u, v], i * 2);
    if (x > 0 && y > 0) indices.push(i - across - 1, i - across, i, i - across - 1, i, i - 1);
  }
  return {
    attributes: {
      POSITION: column(positions, 'VEC3'),
      NORMAL: column(normals, 'VEC3'),
      TANGENT: column(tangents, 'VEC4'),
      TEXCOORD_0: column(uvs, 'VEC2'),
    },
    indices: column(indices, 'SCALAR', count < 65535 ? 5123 : 5125),
    targets: [],
  };
}

const rowOf = ({ values, type }, row) => Array.from(values.subarray(row * WIDTHS[type], (row + 1) * WIDTHS[type]));

/** A primitive with only these rows, in this order. */
export function withRows(primitive, rows) {
  const picked = (set) =>
    Object.fromEntries(
      Object.entries(set).map(([name, from]) => [
        name,
        column(
          rows.flatMap((row) => rowOf(from, row)),
          from.type,
          from.componentType,
          from.normalized,
        ),
      ]),
    );
  return { ...primitive, attributes: picked(primitive.attributes), targets: primitive.targets.map(picked) };
}

function rig(random, scene) {
  const [{ attributes }] = scene.primitives;
  const rows = rowsIn(attributes.POSITION);
  const joints = 3 + random.below(10);
  const along = Array.from({ length: rows }, (_, i) => ((i + 0.3) / rows) * (joints - 1));
  const share = (at) => (1 + Math.floor((at % 1) * 62)) / 64;
  attributes.JOINTS_0 = column(
    along.flatMap((at) => [Math.floor(at), Math.floor(at) + 1, 0, 0]),
    'VEC4',
    random.pick([5121, 5123]),
  );
  attributes.WEIGHTS_0 = column(
    along.flatMap((at) => [1 - share(at), share(at), 0, 0]),
    'VEC4',
  );
  const matrix = (_, i) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, random.next(), -i * 0.37, 0, 1];
  scene.skin = column(Array.from({ length: joints }, matrix).flat(), 'MAT4');
  const times = Array.from({ length: 2 + random.below(40) }, (_, i) => i / 24);
  const input = column(times, 'SCALAR');
  scene.channels = [
    {
      path: 'rotation',
      input,
      output: column(
        times.flatMap((t) => [0, Math.sin(t), 0, Math.cos(t)]),
        'VEC4',
      ),
    },
    {
      path: 'translation',
      input,
      output: column(
        times.flatMap((t) => [t * t, 1.3, Math.sin(3 * t)]),
        'VEC3',
      ),
    },
  ];
}

/** One of many shapes: surfaces, soups, strips, lines and point clouds, some with a skin or a morph target. */
export function madeScene(random) {
  const [across, along] = [3 + random.below(22), 3 + random.below(22)];
  let primitive = surface(random, across, along);
  const { attributes, indices } = primitive;
  if (random.chance(0.3)) {
    const uv = attributes.TEXCOORD_0;
    const colors = Array.from({ length: rowsIn(uv) }, (_, i) => [...rowOf(uv, i), 0.5 + 0.5 * Math.sin(i / 40), 1]);
    attributes.COLOR_0 = column(colors.flat(), 'VEC4');
  }
  if (random.chance(0.2)) {
    const lifted = attributes.NORMAL.values.map((value, i) => (i < across * 6 ? value * 0.1 : 0));
    primitive.targets.push({ POSITION: column(lifted, 'VEC3') });
  }
  if (random.chance(0.15)) attributes._NOISE = column(Array.from({ length: across * along * 2 }, random.next), 'VEC2');
  for (const name of ['NORMAL', 'TANGENT', 'TEXCOORD_0']) if (random.chance(0.3)) delete attributes[name];
  if (!attributes.NORMAL) delete attributes.TANGENT;
  const shape = random.pick(['soup', 'strip', 'lines', 'points', 'shuffled', ...Array(5).fill('plain')]);
  const order = Array.from({ length: across * along }, (_, i) => i);
  if (shape === 'soup') primitive = { ...withRows(primitive, Array.from(indices.values)), indices: undefined };
  if (shape === 'points') primitive = { ...primitive, mode: 0, indices: undefined };
  if (shape === 'lines')
    primitive = {
      ...primitive,
      mode: 1,
      indices: column(
        order.flatMap((i) => (i % across ? [i - 1, i] : [])),
        'SCALAR',
        5123,
      ),
    };
  if (shape === 'strip') {
    const turn = (i) => [
      ...(i % across === 0 ? [i] : []),
      i,
      i - across,
      ...((i + 1) % across === 0 ? [i - across] : []),
    ];
    primitive = { ...primitive, mode: 5, indices: column(order.slice(across).flatMap(turn), 'SCALAR', 5123) };
  }
  if (shape === 'shuffled') {
    const rows = order
      .map((i) => [random.next(), i])
      .sort(([a], [b]) => a - b)
      .map(([, i]) => i);
    const places = new Map(rows.map((row, i) => [row, i]));
    primitive = {
      ...withRows(primitive, rows),
      indices: column(
        indices.values.map((i) => places.get(i)),
        'SCALAR',
        5123,
      ),
    };
  }
  const scene = { name: `made ${shape} ${across}×${along}`, primitives: [primitive], channels: [] };
  if (random.chance(0.25)) rig(random, scene);
  else if (random.chance(0.2)) scene.primitives.push(surface(random, 2 + random.below(8), 2 + random.below(8)));
  return scene;
}

/** A scene for each mesh of a glTF-Transform document, with its skin and a few of the animation's channels. */
export function scenesOf(document, name) {
  const root = document.getRoot();
  return root.listMeshes().flatMap((mesh, index) => {
    const known = new Map();
    const from = (accessor) => {
      if (!accessor) return undefined;
      if (!known.has(accessor))
        known.set(
          accessor,
          column(accessor.getArray(), accessor.getType(), accessor.getComponentType(), accessor.getNormalized()),
        );
      return known.get(accessor);
    };
    const setOf = (part) =>
      Object.fromEntries(part.listSemantics().map((semantic) => [semantic, from(part.getAttribute(semantic))]));
    const primitives = mesh
      .listPrimitives()
      .filter((primitive) => primitive.getAttribute('POSITION'))
      .slice(0, 3);
    if (primitives.length === 0) return [];
    const skin = root
      .listNodes()
      .find((node) => node.getMesh() === mesh && node.getSkin())
      ?.getSkin();
    const channels = root
      .listAnimations()
      .flatMap((animation) => animation.listChannels())
      .filter((channel) => channel.getTargetPath() !== 'weights');
    return {
      name: `${name}#${index}`,
      primitives: primitives.map((primitive) => ({
        attributes: setOf(primitive),
        indices: from(primitive.getIndices()),
        targets: primitive.listTargets().slice(0, 2).map(setOf),
        mode: primitive.getMode(),
      })),
      skin: from(skin?.getInverseBindMatrices()),
      channels: channels.slice(index * 3, index * 3 + 3).map((channel) => ({
        path: channel.getTargetPath(),
        interpolation: channel.getSampler().getInterpolation(),
        input: from(channel.getSampler().getInput()),
        output: from(channel.getSampler().getOutput()),
      })),
    };
  });
}

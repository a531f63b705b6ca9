// Lesson 6.
export const attributes = {
  'lab.parallel.title': 'One vertex, many lists',
  'lab.parallel.text':
    'Every attribute has its own accessor, on the same chain as `POSITION`. Only the row number ties them together.',
  'lab.parallel.try': 'Point at the fish. Find a row that is white, and one that two joints pull.',
  'lab.parallel.slider': 'Row',
  'lab.parallel.note': '{lists} lists, each of {rows} rows. A vertex is the same row of them all.',
  'parallel.row': 'Row {row}',

  'lab.normal.title': 'NORMAL: which way it faces',
  'lab.normal.text':
    'A normal is a direction of length one. It moves nothing; it only decides how much light a vertex catches.',
  'lab.normal.try': 'These normals are interleaved with the positions. Read them as if they were packed.',
  'lab.normal.right': 'As declared',
  'lab.normal.right.note': 'One normal every {stride} bytes, and the light is smooth.',
  'lab.normal.wrong': 'Stride ignored',
  'lab.normal.wrong.note':
    'Stepping {yourStride} bytes, every other normal is a position. A right outline with wrong light: suspect `NORMAL`.',

  'lab.uv0.title': 'TEXCOORD_0: where in the image',
  'lab.uv0.text':
    'A UV pins a vertex to a spot in a texture, from (0, 0) at the top left to (1, 1). The checker shows where they land.',
  'lab.uv0.try': 'These UVs are `normalized` integers. Use them raw.',
  'lab.uv0.right': 'As declared',
  'lab.uv0.right.note': 'Each `{componentType}` is divided by its largest value, and the checker wraps the fish once.',
  'lab.uv0.wrong': '`normalized` ignored',
  'lab.uv0.wrong.note': 'The texture now repeats tens of thousands of times, and blurs into one dull colour.',

  'lab.uv1.title': 'TEXCOORD_1: a second layout',
  'lab.uv1.text':
    'A mesh can have several sets of UVs, often one for colour and one for baked shadows. Each texture names its set with `texCoord`.',
  'lab.uv1.try': 'The two sets share one bufferView. Drop the accessor’s offset.',
  'lab.uv1.right': 'As declared',
  'lab.uv1.right.note': 'This set starts at byte {offset}, and is projected flat from the side.',
  'lab.uv1.wrong': 'Offset dropped',
  'lab.uv1.wrong.note':
    'From byte {yourOffset} you get `TEXCOORD_0`. It looks tidy, but a texture made for the second set lands in the wrong places.',

  'lab.color.title': 'COLOR_0: paint on the vertices',
  'lab.color.text':
    'This fish has no texture. Its stripes are a colour for each vertex, blended across the triangles. The faint checker is only the lens’s sign that there are UVs.',
  'lab.color.try': 'Colours are usually `normalized` bytes. Use them raw.',
  'lab.color.right': 'As declared',
  'lab.color.right.note': '{stride} bytes for each vertex: red, green, blue and alpha, each from 0 to 1.',
  'lab.color.wrong': '`normalized` ignored',
  'lab.color.wrong.note': 'Anything from 1 up is full brightness, so even the black eyes are white.',

  'lab.joints.title': 'JOINTS_0 and WEIGHTS_0: who pulls, and how hard',
  'lab.joints.text':
    'They come as a pair. One names up to four joints of the skin; the other gives each joint its share, and the shares add up to one.',
  'lab.joints.try': 'Make the fish swim. Then misread each of the pair.',
  'lab.joints.slider': 'Swim',
  'lab.joints.right': 'As declared',
  'lab.joints.right.note': 'Each vertex blends between the joints nearest to it, so the tail bends smoothly.',
  'lab.joints.wrong': 'Joints too wide',
  'lab.joints.wrong.note':
    'Read as `{yourComponentType}`, each row takes the bytes of two `{componentType}` rows. Vertices follow the wrong joints, or ones that do not exist, and collapse.',
  'lab.joints.heavy': 'Weights not normalized',
  'lab.joints.heavy.note':
    'The shares add up to hundreds, and the fish grows by as much. Press “Fit yours” to find it.',

  'lab.morph.title': 'Morph targets: rows of differences',
  'lab.morph.text':
    'A target holds a move for each vertex, which is added times a weight. Most vertices stay put, so the accessor is often `sparse`: zeros, with a list of exceptions.',
  'lab.morph.try': 'Feed the fish. Then skip the exceptions.',
  'lab.morph.slider': 'Weight',
  'lab.morph.right': 'As declared',
  'lab.morph.right.note': 'The row above is a move, not a place. At weight 1 the whole of it is added.',
  'lab.morph.wrong': '`sparse` skipped',
  'lab.morph.wrong.note':
    'Only the zeros are left. There is no error and nothing looks broken: the slider just does nothing.',
} as const;

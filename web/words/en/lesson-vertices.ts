// Lesson 1.
export const vertices = {
  'lab.field.title': 'From points to a surface',
  'lab.field.text':
    'A vertex is one row of a list. In `POSITION`, a row is three numbers: x, y and z. Rows alone make no surface. Something has to say which of them to join.',
  'lab.field.try': 'Go through the three modes. Point at a row or a sphere to find its partner.',
  'lab.field.cloud': 'Vertex Cloud',
  'lab.field.cloud.note': '{rows} rows, {rows} points, and no surface. Nothing joins them yet.',
  'lab.field.triangle': 'Triangle Assembly',
  'lab.field.triangle.note':
    'The indices name ({first}), and a triangle appears. V3 is still in the list; nothing uses it.',
  'lab.field.quad': 'Quad Split',
  'lab.field.quad.note':
    '{triangles} triangles from the same {rows} rows. Both use V0 and V2, so they meet along the pink diagonal.',
  'field.unused': 'unused',
  'field.none': 'none',
  'flow.title': 'From the file to the GPU',
  'flow.file': 'GLB file',
  'flow.accessor': 'POSITION rows',
  'flow.shader': 'vertex shader',
  'flow.indices': 'indices',
  'flow.shared': 'shared vertices',
  'flow.fill': 'filled triangles',
  'flow.screen': 'pixels',
  'flow.skipped': '(not used)',

  'lab.words.title': 'Vertex, mesh, model',
  'lab.words.text':
    'These three words are easy to mix up. Only two of them name something that you can find in a file.',
  'lab.words.try': 'Look for each one in this teapot’s file.',
  'lab.words.vertex': 'Vertex',
  'lab.words.vertex.note':
    'One row. The marked vertex is row {row} of each of {lists} lists: its place, the way it faces, its spot on a texture and its colour.',
  'lab.words.mesh': 'Mesh',
  'lab.words.mesh.note': '{lists} parallel lists of {rows} rows, plus a rule for joining them: the `indices`.',
  'lab.words.model': 'Model',
  'lab.words.model.note':
    'These are all the lists in the file, with their lengths, and none is called “models”. A model is our word for nodes, meshes and materials together.',

  'lab.plane.title': 'Why triangles?',
  'lab.plane.text':
    'Three points always share a plane. Four need not. That is why the GPU fills triangles and nothing else.',
  'lab.plane.try': 'Lower one corner of the triangle with the slider. Then do it with four corners.',
  'lab.plane.slider': 'Lower V1',
  'lab.plane.three': 'Three corners',
  'lab.plane.three.note': 'Wherever V1 goes, the triangle only tilts. It cannot bend.',
  'lab.plane.four': 'Four corners',
  'lab.plane.four.note':
    'Once V1 drops, no flat surface touches all four corners. The quad folds along the diagonal that its indices chose.',

  'lab.winding.title': 'A triangle has a front',
  'lab.winding.text':
    'You see the front when the corners run counter-clockwise. To save work, the GPU throws away triangles that show their back. This is called culling.',
  'lab.winding.try': 'Swap two corners, then go looking for the triangle.',
  'lab.winding.front': '(V0, V1, V2)',
  'lab.winding.front.note': 'From above, ({first}) runs counter-clockwise. This is the front.',
  'lab.winding.back': '(V0, V2, V1)',
  'lab.winding.back.note':
    'Gone! The corners are the same, but ({first}) runs clockwise. The triangle now faces down, and is culled.',
  'lab.winding.below': 'Look from below',
  'lab.winding.below.note': 'There it is. From underneath, ({first}) runs counter-clockwise.',
  'lab.winding.both': '`doubleSided`',
  'lab.winding.both.note':
    'A material with `doubleSided` turns culling off, and the back is drawn too. Leaves and paper need this.',

  'lab.unindexed.title': 'What indices save',
  'lab.unindexed.text': 'Indices are optional. Without them, the GPU takes the rows in order, three at a time.',
  'lab.unindexed.try': 'Take the indices away, and count the rows.',
  'lab.unindexed.with': 'With indices',
  'lab.unindexed.with.note': '{corners} corners, but only {rows} rows: {bytes} bytes of positions.',
  'lab.unindexed.without': 'Without indices',
  'lab.unindexed.without.note':
    'The same quad now takes {rows} rows, {bytes} bytes. Both ends of the diagonal are written twice.',

  'lab.node.title': 'Moving it changes no vertex',
  'lab.node.text':
    '`POSITION` is measured from the mesh’s own origin. A node carries the mesh to its place in the world.',
  'lab.node.try': 'Move the node. Compare the numbers in the picture with those in the list.',
  'lab.node.slider': 'Move the node',
  'lab.node.note':
    'Under each sphere is its world position, which follows the node. The {rows} rows of `POSITION` stay as they are.',
  'lab.typing.title': 'Move a vertex yourself',
  'lab.typing.text':
    'There is nothing more to a vertex than its numbers, and nothing more to a number than its bytes. This text is made into a real GLB at each key that you press.',
  'lab.typing.try':
    'Change one number, and watch its vertex and its four bytes. Then choose Bytes, and change a `3f` to `40`.',
  'lab.typing.numbers': 'Numbers',
  'lab.typing.numbers.note': 'The vertices are now at {rows}. Each number is stored as four bytes.',
  'lab.typing.bytes': 'Bytes',
  'lab.typing.bytes.note':
    'The vertices are now at {rows}. The last of a float’s four bytes has its sign and most of its exponent: `00 00 80 3f` is 1, `00 00 80 40` is 4, and `00 00 80 bf` is −1.',
} as const;

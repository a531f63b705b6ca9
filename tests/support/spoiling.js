// Harm done to a glTF-Transform document, as a broken step of a pipeline would do it. Each tells whether it could.
const primitivesOf = (document) =>
  document
    .getRoot()
    .listNodes()
    .flatMap((node) => node.getMesh()?.listPrimitives() ?? [])
    .filter((primitive) => primitive.getMode() === 4 && primitive.getAttribute('POSITION'));

const cornersOf = (primitive) => (primitive.getIndices() ?? primitive.getAttribute('POSITION')).getCount();

/** The one with the most triangles, of those that pass. */
const largest = (document, passes = () => true) =>
  primitivesOf(document)
    .filter(passes)
    .sort((a, b) => cornersOf(b) - cornersOf(a))[0];

/** `change(row, i, rows)` gives each new row. The accessor is copied, since another primitive may share it. */
function changeRows(primitive, semantic, change) {
  const accessor = primitive?.getAttribute(semantic)?.clone();
  if (!accessor) return false;
  const rows = Array.from({ length: accessor.getCount() }, (_, i) => accessor.getElement(i, []));
  const changed = rows.map(change);
  for (const [i, row] of changed.entries()) accessor.setElement(i, row);
  primitive.setAttribute(semantic, accessor);
  return String(changed) !== String(rows);
}

const shifted = (_, i, rows) => rows[(i + 1 + (rows.length >> 2)) % rows.length];
const isTextured = (primitive) => primitive.getMaterial()?.getBaseColorTexture();
const isLit = (primitive) => !primitive.getMaterial()?.getExtension('KHR_materials_unlit');

/** By the kind of difference that each should give. */
export const SPOILERS = {
  winding(document) {
    const primitive = largest(document);
    if (!primitive) return false;
    const order = primitive.getIndices()?.getArray() ?? Uint32Array.from(Array(cornersOf(primitive)).keys());
    const reversed = order.map((_, i) => order[i + [0, 1, -1][i % 3]]);
    primitive.setIndices(document.createAccessor().setArray(reversed).setBuffer(document.getRoot().listBuffers()[0]));
    return true;
  },
  normals: (document) => changeRows(largest(document, isLit), 'NORMAL', (row) => row.map((value) => -value)),
  texcoords: (document) => changeRows(largest(document, isTextured), 'TEXCOORD_0', shifted),
  skin(document) {
    const node = document
      .getRoot()
      .listNodes()
      .find((each) => each.getSkin() && each.getMesh());
    const joints = node?.getSkin().listJoints().length;
    const primitives = joints > 1 ? node.getMesh().listPrimitives() : [];
    return primitives
      .map((primitive) => changeRows(primitive, 'JOINTS_0', (row) => row.map((joint) => (joint + 1) % joints)))
      .includes(true);
  },
  missing(document) {
    const all = new Set(primitivesOf(document));
    if (all.size < 2) return false;
    const primitive = [...all].at(-1);
    const mesh = primitive.listParents().find((parent) => parent.propertyType === 'Mesh');
    (mesh.listPrimitives().length > 1 ? primitive : mesh).dispose();
    return true;
  },
  connectivity: (document) =>
    changeRows(
      largest(document, (primitive) => cornersOf(primitive) > 6),
      'POSITION',
      shifted,
    ),
};

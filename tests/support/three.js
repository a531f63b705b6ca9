// What three.js draws of a file, as geometry() gives it.
import { AnimationMixer, LoopOnce, Matrix3, Matrix4, Vector3 } from 'three';
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js';
import { io, oracleInput } from './oracles.js';

/** Without textures and compression, which three.js cannot load in Node. Nodes get their indices as names. */
export async function plainGlb(path) {
  const document = await io.readJSON(await oracleInput(path));
  const root = document.getRoot();
  for (const extension of root.listExtensionsUsed())
    if (!/quantization|instancing/.test(extension.extensionName)) extension.dispose();
  for (const texture of root.listTextures()) texture.dispose();
  for (const [index, node] of root.listNodes().entries()) node.setName(`node${index}`);
  // three.js draws nothing of a file that has only meshes.
  for (const mesh of root.listNodes().length === 0 ? root.listMeshes() : []) {
    const scene = root.listScenes()[0] ?? document.createScene();
    scene.addChild(document.createNode('node-1').setMesh(mesh));
  }
  for (const buffer of root.listBuffers().slice(1)) {
    for (const accessor of root.listAccessors()) accessor.setBuffer(root.listBuffers()[0]);
    buffer.dispose();
  }
  return io.writeBinary(document);
}

export const loadInThree = (glb) =>
  new GLTFLoader().parseAsync(glb.buffer.slice(glb.byteOffset, glb.byteOffset + glb.byteLength), '');

/** As the vertex shader has them: morphed, skinned, and by the normal matrix. */
function normalsOf(mesh, world) {
  const { attributes, morphAttributes } = mesh.geometry;
  const turn = new Matrix3().getNormalMatrix(world);
  const at = (attribute, i) => new Vector3().fromBufferAttribute(attribute, i);
  return Array.from({ length: attributes.normal.count }, (_, i) => {
    const normal = at(attributes.normal, i);
    for (const [target, deltas] of (morphAttributes.normal ?? []).entries())
      normal.addScaledVector(at(deltas, i), mesh.morphTargetInfluences[target]);
    if (mesh.isSkinnedMesh)
      normal.copy(mesh.applyBoneTransform(i, normal.clone()).sub(mesh.applyBoneTransform(i, new Vector3())));
    return normal.applyMatrix3(turn).normalize().toArray();
  }).flat();
}

export async function drawnByThree(glb, { animation, time } = {}) {
  const gltf = await loadInThree(glb);
  const { scene } = gltf;
  if (animation !== undefined) {
    const mixer = new AnimationMixer(scene);
    Object.assign(mixer.clipAction(gltf.animations[animation]), { loop: LoopOnce, clampWhenFinished: true }).play();
    mixer.setTime(time);
  }
  scene?.updateMatrixWorld(true);
  const all = [];
  scene?.traverse((mesh) => {
    const { position, normal, uv } = mesh.geometry?.attributes ?? {};
    if (!position) return;
    const [, node] = /^node(-?\d+)/.exec(mesh.name) ?? /^node(-?\d+)/.exec(mesh.parent.name);
    const local = (i) =>
      mesh.isMesh ? mesh.getVertexPosition(i, new Vector3()) : new Vector3().fromBufferAttribute(position, i);
    for (let instance = 0; instance < (mesh.isInstancedMesh ? mesh.count : 1); instance++) {
      const world = mesh.matrixWorld.clone();
      if (mesh.isInstancedMesh) world.multiply(new Matrix4().fromArray(mesh.instanceMatrix.array, 16 * instance));
      const indices = Array.from(mesh.geometry.index?.array ?? Array(position.count).keys());
      const isMirrored = mesh.matrixWorld.determinant() < 0;
      all.push({
        node: Number(node),
        positions: Array.from({ length: position.count }, (_, i) => local(i).applyMatrix4(world).toArray()).flat(),
        normals: normal && normalsOf(mesh, world),
        texcoords: uv && Array.from({ length: uv.count }, (_, i) => [uv.getX(i), uv.getY(i)]).flat(),
        indices: mesh.isMesh ? indices.map((_, i) => indices[isMirrored ? i + [0, 1, -1][i % 3] : i]) : undefined,
      });
    }
  });
  return all.sort((a, b) => a.node - b.node);
}

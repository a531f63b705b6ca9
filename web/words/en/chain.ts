// What a loader does under each key that comes after the accessor.
export const chain = {
  'CHAIN.convert.false':
    'You copy each row’s bytes into a row of floats, where each integer should be converted to one.',
  CHAIN_AXES: 'You turn each (x, y, z) into ({value}).',
  'CHAIN.flipV.true': 'You turn each (u, v) into (u, 1 − v), but in glTF v = 0 is the top of the image.',
  CHAIN_SCALE: 'You multiply each value by {value}.',
  'CHAIN.quaternion.wxyz': 'You take the four numbers for w, x, y, z; glTF stores x, y, z, w.',
  'CHAIN.quaternion.yzwx': 'You move the last of the four numbers to the front; glTF stores x, y, z, w.',
  'CHAIN.transposed.true': 'You read each matrix row by row; glTF stores it column by column.',
  'CHAIN.primitives.first': 'You draw only the first primitive of each mesh.',
  'CHAIN.baseVertex.mesh':
    'You merge the vertices of a mesh’s primitives without shifting their indices, so each draws from the start of the merged buffer.',
  'CHAIN.baseVertex.model':
    'You merge the vertices of all meshes without shifting their indices, so each primitive draws from the start of the merged buffer.',
  'CHAIN.indexBuffer.mesh': 'Each primitive reads its indices from the bufferView of its mesh’s last primitive.',
  'CHAIN.indexBuffer.model': 'Each primitive reads its indices from the bufferView of the model’s last primitive.',
  'CHAIN.texCoord.first': 'You look the base colour texture up with TEXCOORD_0, whichever set the material names.',
  'CHAIN.textureTransform.false':
    'You look the base colour texture up with the UVs as they are stored, without KHR_texture_transform.',
  'CHAIN.morph.absolute':
    'You blend towards each morph target as if it held positions; it holds displacements, to be added.',
  'CHAIN.morph.skipped': 'You leave out the morph targets, and draw the base shape.',
  'CHAIN.defaultWeights.false': 'You start morph weights at 0, and ignore those of meshes and nodes.',
  'CHAIN.morphNormals.false': 'You morph the positions, and keep the base normals and tangents.',
  'CHAIN.reindexed.true':
    'You renumber the vertices in the order in which the indices use them, and leave the morph targets in the old order.',
  'CHAIN.skin.skipped': 'You leave out the skin, and place each skinned mesh by its own node.',
  'CHAIN.skin.withNode':
    'You apply a skinned mesh’s own node after its joints, which have already carried it into the world.',
  'CHAIN.inverseBind.ignored': 'You use each joint’s world matrix without its inverse bind matrix.',
  'CHAIN.inverseBind.reversed': 'You compute inverseBind × world for each joint; it should be world × inverseBind.',
  'CHAIN.joints.nodes': 'You take each value of JOINTS for a node’s index; it is a place in skin.joints.',
  'CHAIN.joints.sorted': 'You list the joints in the order of their nodes, not in that of skin.joints.',
  'CHAIN.ancestors.false': 'You start each joint’s world matrix at the top joint, and leave out the nodes above it.',
  CHAIN_INFLUENCES: 'Of each vertex’s joints you keep only the first {value}.',
  'CHAIN.renormalize.true': 'You scale the weights that you keep to sum to 1.',
  'CHAIN.restPose.false':
    'While no animation plays you leave the joint matrices as the identity; the nodes have a pose even then.',
  'CHAIN.rotations.slerp':
    'You slerp between rotation keys as they are stored, which goes the long way round where their dot product is negative.',
  'CHAIN.rotations.lerp':
    'You mix rotation keys number by number, which goes the long way round where their dot product is negative.',
  'CHAIN.cubicSpline.tangentsAsKeys': 'You read CUBICSPLINE samplers as LINEAR, and so take their tangents for values.',
  'CHAIN.cubicSpline.linear': 'You blend the values of CUBICSPLINE samplers linearly, without their tangents.',
  'CHAIN.step.false': 'You blend between the keys of STEP samplers, which should hold each one.',
  'CHAIN.animated.afterRest': 'You multiply a node’s rest transform by its sampled values, which should replace it.',
  'CHAIN.animated.byPart':
    'You combine each sampled translation, rotation and scale with the node’s own, which it should replace.',
  'CHAIN.animated.restTwice': 'You pose each animated node, and then apply its rest transform too.',
  'CHAIN.nodes.false': 'You draw each mesh of the file once, in its own space, and never look at the nodes.',
  'CHAIN.localTransform.trs': 'You read translation, rotation and scale, and ignore node.matrix.',
  'CHAIN.localTransform.matrix': 'You read node.matrix, and ignore translation, rotation and scale.',
  'CHAIN.nodeMatrix.rows': 'You read node.matrix row by row; glTF stores it column by column.',
  'CHAIN.nodeQuaternion.wxyz': 'You take node.rotation for w, x, y, z; it is x, y, z, w.',
  'CHAIN.nodeQuaternion.yzwx': 'You take node.rotation for y, z, w, x; it is x, y, z, w.',
  CHAIN_TRS_ORDER: 'You multiply a node’s translation, rotation and scale in the order {value}; it should be TRS.',
  'CHAIN.parents.ignored': 'You take each node’s own transform for its world matrix, and leave out its parents.',
  'CHAIN.parents.reversed': 'You compute local × parent for each node; it should be parent × local.',
  'CHAIN.divide.true': 'Each position is then divided by its w, as on a GPU.',
  'CHAIN.mirror.false':
    'You keep counter-clockwise as the front under a node that mirrors, where the front is clockwise.',
  'CHAIN.normalMatrix.model': 'You transform normals by the world matrix, not by its inverse transpose.',
  'CHAIN.normalMatrix.none': 'You leave the normals untouched by the node’s transform.',
  CHAIN_WORLD_AXES: 'You turn each (x, y, z) of the posed scene into ({value}).',
  CHAIN_WORLD_SCALE: 'You scale the whole scene by {value}; glTF is in metres.',
  'CHAIN.excerpt': 'An excerpt has one node and no skin, morph or animation, so this may not show here.',
  'CHAIN.unseen': 'In this pose, that moves nothing.',
} as const;

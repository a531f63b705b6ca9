// Lesson 7.
export const world = {
  'lab.nodes.title': 'Nodes: each part stands on another',
  'lab.nodes.text':
    'Each part of this lamp is stored standing at the origin. Its node moves and turns it, relative to its parent node. So a part’s place in the world is `parent × local`, all the way up.',
  'lab.nodes.try': 'Make each mistake, and watch which parts stay in place.',
  'lab.nodes.right': 'Right',
  'lab.nodes.right.note': 'Four nodes in a line: base, lower arm, upper arm, shade.',
  'lab.nodes.skipped': 'No nodes',
  'lab.nodes.skipped.note': 'This is what the accessors hold: four parts in one spot.',
  'lab.nodes.parents': 'No parents',
  'lab.nodes.parents.note':
    'Each part takes only its own step from the origin. The lower arm is right, since the base does not move.',
  'lab.nodes.order': '`local × parent`',
  'lab.nodes.order.note':
    'The order of matrices matters as soon as one of them turns: a step and then a turn is not a turn and then a step.',
  'lab.nodes.quaternion': '`w` first',
  'lab.nodes.quaternion.note':
    'glTF stores a rotation as `x, y, z, w`, and many libraries take `w` first. The four numbers still make a rotation, only another one.',
  'lab.bind.title': 'Joints: there and back',
  'lab.bind.text':
    'A joint is a node that vertices follow. Its inverse bind matrix first takes a vertex from the mesh to the joint, and its world matrix then takes it to where the joint is now: `world × inverseBind`.',
  'lab.bind.try': 'Pick a mistake, then let the fish swim.',
  'lab.bind.slider': 'Time',
  'lab.bind.right': 'Right',
  'lab.bind.right.note': 'Each vertex blends the joints near it, so the body bends smoothly.',
  'lab.bind.skipped': 'No skin',
  'lab.bind.skipped.note': 'The joints move and the fish does not. At rest you would never notice.',
  'lab.bind.ignored': 'No inverse bind',
  'lab.bind.ignored.note':
    'Each vertex is already out at its joint, and is carried out there again. The fish is stretched, most of all at its tail.',
  'lab.bind.reversed': '`inverseBind × world`',
  'lab.bind.reversed.note': 'At rest the two cancel in either order, so this one hides until the joints turn.',
  'lab.bind.one': 'One joint each',
  'lab.bind.one.note': 'Without blending, each ring of the body is stiff, and the skin creases between them.',
  'lab.targets.title': 'Morphs: add, don’t mix',
  'lab.targets.text':
    'A morph target holds how far each vertex moves, not where it ends up: `base + weight × target`. Most of this one’s rows are zeros.',
  'lab.targets.try': 'Pick a mistake, then fill the belly.',
  'lab.targets.slider': 'Weight',
  'lab.targets.right': 'Right',
  'lab.targets.right.note': 'Only the belly moves.',
  'lab.targets.absolute': 'Targets as positions',
  'lab.targets.absolute.note': 'Taken as places, all those zeros are the origin, and the fish shrinks into it.',
  'lab.card.title': 'The test card',
  'lab.card.text':
    'This file is built so that many common mistakes turn at least one tick into a cross, or make it vanish. It does not test animation, normals or compression. Nothing in it knows about your loader: the bytes really read that way.',
  'lab.card.try': 'Find the cross. Then download the card, and draw it with your own loader.',
  'lab.card.right': 'Right',
  'lab.card.right.note': 'A right loader shows a tick in every cell.',
  'lab.card.stride': 'Stride ignored',
  'lab.card.stride.note': 'The cross was in the bytes between the rows.',
  'lab.card.order': '`S × R × T`',
  'lab.card.order.note': 'The cross was hiding in the solid block, and now the tick is.',
  'lab.card.skin': 'No skin',
  'lab.card.skin.note':
    'One mistake can spoil every cell that depends on it. Mend the first cross, in reading order, and look again.',
  'lab.targets.skipped': 'No morphs',
  'lab.targets.skipped.note': 'This is the base shape, as the accessor holds it.',
} as const;

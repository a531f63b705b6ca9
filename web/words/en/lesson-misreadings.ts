// Lesson 3.
export const misreadings = {
  'lab.componentType.title': 'The wrong kind of number',
  'lab.componentType.text':
    '`componentType` says how bytes make a number: how many bytes, and whether it is a float (it can have a fraction), a signed integer (it can be negative) or an unsigned one.',
  'lab.componentType.try': 'Signed integers are read as unsigned. What will you see?',
  'lab.componentType.a': 'No change',
  'lab.componentType.b': 'A mirror image',
  'lab.componentType.c': 'Pieces flung far away',
  'lab.componentType.before':
    'This file stores positions as `{componentType}`: signed, 16 bits. You are about to read them as `{yourComponentType}`: unsigned.',
  'lab.componentType.note':
    'Positive numbers survive. Each negative one wraps round to a huge positive one, so the pieces land in the corners of a giant cube, with triangles stretched between them.',

  'lab.stride.title': 'The wrong step',
  'lab.stride.text':
    'Files often interleave: a vertex’s position, its normal (the way it faces), its UV (its spot on a texture), then the next vertex. `byteStride` is the step from the start of one position to the start of the next.',
  'lab.stride.try': 'You step by the size of one position. What will you see?',
  'lab.stride.a': 'A smaller teapot',
  'lab.stride.b': 'A ball of spikes',
  'lab.stride.c': 'A teapot with holes',
  'lab.stride.before': 'The rows are {stride} bytes apart. You are about to step {yourStride}.',
  'lab.stride.note':
    'Row 0 is right. Row 1 lands on a normal, and row 2 on a UV. Triangles now join numbers that were never places.',
  'strip.byte': 'byte',
  'strip.holds': 'holds',
  'strip.POSITION': 'position',
  'strip.NORMAL': 'normal',
  'strip.TEXCOORD_0': 'UV',

  'lab.offset.title': 'The wrong start',
  'lab.offset.text':
    '`byteOffset` says where the first row begins. In interleaved data, it is all that tells one attribute from another.',
  'lab.offset.try': 'You start just after the position, where the normal is. What will you see?',
  'lab.offset.a': 'A smooth ball',
  'lab.offset.b': 'The teapot, shifted',
  'lab.offset.c': 'Nothing at all',
  'lab.offset.before':
    'Positions start at byte {offset}. You are about to start at byte {yourOffset}, with the right stride.',
  'lab.offset.note': 'Every row is now a normal. Normals all have length one, so as positions they lie on a sphere.',

  'lab.type.title': 'The wrong number of numbers',
  'lab.type.text': '`type` says how many numbers make a row. The GPU fills in a missing y or z with zero.',
  'lab.type.try': 'You read two numbers of each three. What will you see?',
  'lab.type.a': 'Two thirds of a teapot',
  'lab.type.b': 'A flat teapot',
  'lab.type.c': 'Noise',
  'lab.type.before': 'The file says `{type}`. You are about to read `{yourType}`, with the stride still {yourStride}.',
  'lab.type.note':
    'The stride keeps the rows in step, so x and y are right and z is zero. Turn the picture to see how thin it is.',

  'lab.width.title': 'The wrong index width',
  'lab.width.text': 'Indices have an accessor too. Each is one, two or four bytes wide, and many loaders assume two.',
  'lab.width.try': 'Each wide index is read as two narrow ones. What will you see?',
  'lab.width.a': 'Two teapots',
  'lab.width.b': 'The teapot, inside out',
  'lab.width.c': 'Slivers that meet at one point',
  'lab.width.before': 'These indices are `{componentType}`. You are about to read them as `{yourComponentType}`.',
  'lab.width.note':
    'The upper half of a small index is zero, so every other index is 0. Every triangle gets a corner at vertex 0.',

  'lab.free.title': 'Your turn',
  'lab.free.text': 'Here is the whole rule, with the bytes underneath. Nothing that you do can harm the file.',
  'lab.free.try': 'Drag `byteStride` slowly, and watch the brackets slide over the bytes.',
  'lab.free.note':
    'A puzzle: with the right `byteOffset` and `type`, the teapot unfolds into the flat sheets of its UVs. The colours of the bytes will guide you.',

  'lab.game.title': 'Name the mistake',
  'lab.game.text': 'Each of these broken pictures comes from a mistake that real loaders make.',
  'lab.game.try': 'What did the loader on the right get wrong?',
  'game.round': 'Round {round} of {rounds} · {right} right',
  'game.dealing': 'Breaking a model…',
  'game.blind': 'The game needs pictures, and this browser drew none.',
  'game.clue': 'A clue: the first numbers that it read',
  'game.next': 'Next round',
  'game.over': 'You named {right} of {rounds}.',
  'game.again': 'Play again',
} as const;

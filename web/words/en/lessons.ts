// The list of lessons, and the words that they share.
export const lessons = {
  'lessons.title': 'Lessons',
  'lessons.heading': 'How bytes become a shape',
  'lessons.lead':
    'Seven short lessons on glTF geometry. Each idea comes with a real file to turn, break and mend. Start with the first: it needs nothing but curiosity.',
  'lessons.vertices': 'Vertex Field Lab',
  'lessons.vertices.about': 'Four rows of numbers become points, a triangle and a floor.',
  'lessons.vertices.lead':
    'Every 3D shape starts as a list of points. Here is a list with just four. Drag any picture to turn it.',
  'lessons.chain': 'The chain',
  'lessons.chain.about': 'Follow one position from the scene down to its bytes, and on to the GPU.',
  'lessons.chain.lead':
    'A glTF file never says “here is a teapot”. It hands you on from one small object to the next, and each knows just one thing.',
  'lessons.misreadings': 'Accessor Lens Lab',
  'lessons.misreadings.about': 'The same bytes under a wrong rule. Predict, look, then play.',
  'lessons.misreadings.lead':
    'Bytes mean nothing until a rule reads them. On the left is the rule that the file declares; on the right, yours. No byte ever changes.',
  'lessons.compression': 'Smaller bytes',
  'lessons.compression.about': 'Quantization, meshopt and Draco: a smaller file, a longer chain.',
  'lessons.compression.lead':
    'One teapot, stored in fewer and fewer bytes. Each saving adds a step to the chain. Some steps lose nothing; others round the positions, which come out close to the true ones.',
  'lessons.tangents': 'Tangent Lab',
  'lessons.tangents.about': 'Why a normal map needs a frame, and what goes wrong without it.',
  'lessons.tangents.lead':
    'A normal map makes a smooth surface look carved. It says “lean right here, lean up there”, so something must say which way is right. That is the tangent. Drag the small sun in any lab to move the light.',
  'lessons.attributes': 'The other attributes',
  'lessons.attributes.about': 'Normals, UVs, colours, joints and morphs: more rows on the same chain.',
  'lessons.attributes.lead':
    'You already know how to read all of these. Each is one more accessor, and each has its favourite way of going wrong.',
  'lessons.world': 'From vertex to world',
  'lessons.world.about': 'Morphs, joints and nodes: what moves a vertex after it is read, and a card that tests them.',
  'lessons.world.lead':
    'The bytes can be read perfectly and the picture still be wrong. A vertex is morphed, then placed in the world: by its joints if it has a skin, and otherwise by its node.',

  'lesson.number': 'Lesson {number} of {of}',
  'lesson.try': 'Try it.',
  'lesson.open': 'Open in the lens',
  'lesson.download': 'Download this file',
  'lesson.downloadBin': 'Download its .bin',
  'lesson.row': 'row',
  'lesson.right': 'Right!',
  'lesson.wrong': 'Not quite.',
  'lesson.previous': 'Previous',
  'lesson.next': 'Next',
  'lesson.ownFile': 'Open a file of your own',
  'lesson.failed': 'A file that this needs did not download.',
  'lesson.retry': 'Try again',
} as const;

// Sketches, figures and extracts: src/sketch, src/describe/figure.h and src/extract.
export const authoring = {
  SKETCH_INVALID: 'Line {line:exact} cannot be read.',
  'SKETCH_INVALID.nothing':
    'The sketch has no attribute. Start with a line such as POSITION, and put a vertex on each line below it.',
  'SKETCH_INVALID.word':
    'Line {line:exact} starts with "{text}", which is no number and no heading. Headings are attributes, such as POSITION or TEXCOORD_0, and indices, interleaved and mode.',
  'SKETCH_INVALID.early': 'Line {line:exact} has numbers, but no heading such as POSITION stands above them.',
  'SKETCH_INVALID.after': 'Line {line:exact} has "{text}" after a word that stands alone.',
  'SKETCH_INVALID.mode':
    'Line {line:exact} has the mode "{text}". The modes are points, lines, line_loop, line_strip, triangles, triangle_strip and triangle_fan.',
  'SKETCH_INVALID.noRows': 'Line {line:exact} names {text}, but no rows follow it.',
  'SKETCH_INVALID.twice': 'Line {line:exact} names {text} a second time.',
  'SKETCH_INVALID.many': 'Line {line:exact} is past the limit of {limit} attributes.',
  'SKETCH_INVALID.format':
    'Line {line:exact} has "{text}", which is no format. Formats look like f32x3, i16x2 or u8nx4, where n is for normalized.',
  'SKETCH_INVALID.key':
    'Line {line:exact} declares "{text}". It can declare componentType, type, normalized, count, byteOffset, min, max, byteStride and byteLength, as in count=4.',
  'SKETCH_INVALID.value': 'Line {line:exact} has "{text}", whose value does not suit its key.',
  'SKETCH_INVALID.number': 'Line {line:exact} has "{text}" where a number belongs. For bytes, start the line with hex.',
  'SKETCH_INVALID.commas':
    'Line {line:exact} is ambiguous: a comma there may be a decimal mark or part two numbers. Write decimals with a point, as in 0.5.',
  'SKETCH_INVALID.range':
    'Line {line:exact} has {text}, but {type} holds whole numbers from {min} to {max}. Write the number as it is stored.',
  'SKETCH_INVALID.vast': 'Line {line:exact} has {text}, which is too large for {type}.',
  'SKETCH_INVALID.numbers': 'Line {line:exact} has {some} {some|number|numbers}, but a row of {text} has {size}.',
  'SKETCH_INVALID.hex': 'Line {line:exact} has "{text}" where bytes belong. Each is two hex digits, such as 3f.',
  'SKETCH_INVALID.hexFormat': 'Line {line:exact} has bytes, so {text} needs a format, such as f32x3.',
  'SKETCH_INVALID.bytes': 'Line {line:exact} has {some} {some|byte|bytes}, but a row of {text} has {size}.',
  'LIMIT_EXCEEDED.sketch': 'A sketch of {size} bytes is past the limit of {limit:bytes}.',
  'LIMIT_EXCEEDED.sketchBytes': 'Interleaved, this sketch would take {size} bytes, past the limit of {limit:bytes}.',
  'INVALID_ARGUMENT.notSketch': 'Only a sketch can be compiled, and this model is a glTF file already.',
  'INVALID_ARGUMENT.compileTo': 'A sketch compiles to "glb" or "gltf", not to "{value}".',
  'LIMIT_EXCEEDED.figure': 'A figure shows up to {limit} rows, not {size}.',
  'INVALID_ARGUMENT.noRows': 'A figure needs at least one row.',
  'svg.declared': 'declared',
  'svg.yours': 'yours',
  'svg.row': 'row {row:exact}',
  'svg.absent': 'absent',
  'svg.pastCount': 'past the count',
  'svg.same': 'the same in these rows',
  'svg.zeros': 'It has no bufferView, so these rows have no bytes.',
  'svg.compressed': 'The compressed bytes',
  'svg.decoded': 'The decoded bytes',
  'svg.filtered': 'The bytes after decoding and the filter',
  'svg.sparse': 'The sparse values',
  'svg.sample': 'a sample',
  'svg.refitted': 'at its own scale',
  'svg.alt': 'The bytes of {rows} {rows|row|rows} of {name}, and the values that they give',
  'svg.alt.differs': 'The bytes of {rows} {rows|row|rows} of {name}, read as declared and with {rule}',
  CANNOT_EXTRACT: 'No extract can be made of this file.',
  'CANNOT_EXTRACT.noGeometry': 'The file has no primitive with positions, so there is nothing to extract.',
  'CANNOT_EXTRACT.noElements': '{at} has no whole triangle, line or point whose rows are all there and may go in.',
  'CANNOT_EXTRACT.noMatrices': '{at} lacks the inverse bind matrices of the joints that are needed.',
  'CANNOT_EXTRACT.size': 'Not even one triangle fits in {limit} bytes with all that it needs. Allow a larger size.',
  'CANNOT_EXTRACT.place':
    'The mistake needs the skin, whose matrices tell the model’s place in the world. Ask for details to include them.',
  'CANNOT_EXTRACT.lost':
    'No extract of {limit} bytes both holds the selection and is changed by these overrides. They may need more vertices than that, Draco’s stream, or a place in the world. Allow a larger size, ask for details, or save a report of the whole file.',
  'LIMIT_EXCEEDED.extract': 'An extract can have up to {limit:bytes}, not {size} bytes.',
  'holds.corners1': 'It has {elements} of the {allElements} points of one primitive.',
  'holds.corners2': 'It has {elements} of the {allElements} lines of one primitive.',
  'holds.corners3': 'It has {elements} of the {allElements} triangles of one primitive.',
  'holds.others': 'The mistake needs {others} more {others|primitive|primitives}, so some of that goes in too.',
  'holds.rows': 'That is {vertices} {vertices|vertex|vertices}, with values as stored, from {names}.',
  'holds.nodes': 'It has {nodes} {nodes|node|nodes}, with {nodes|its|their} scale.',
  'holds.joints':
    'It has {joints} {joints|joint|joints} of the skin, posed, with {joints|its|their} inverse bind {joints|matrix|matrices}.',
  'holds.targets': 'It has {targets} morph {targets|target|targets}.',
  'holds.channels':
    'It has {channels} {channels|channel|channels} of an animation, with the two keys around {time} s as stored.',
  'holds.instances':
    'It has the first {instances} {instances|instance|instances}, with the values that the mistake is about.',
  'holds.strays': '{strays:bytes} between the rows go in too, since the wrong reading runs into them.',
  'holds.decoded': 'What was compressed goes in decoded.',
  'holds.texture': 'Four grey squares stand in for the texture.',
  'holds.standIn': 'Made-up moves and turns stand in for those that place the model.',
  'holds.details':
    'The names of its nodes and meshes, the copyright and the model’s place in the world go in. Textures and extras stay out.',
  'holds.showsPlaces':
    'The selected accessor holds places or rotations in the world, and its first rows go in. Names (but for those of attributes), extras, textures and the copyright stay out.',
  'holds.noDetails':
    'Names (but for those of attributes), extras, textures, the copyright and the model’s place in the world stay out.',
  'holds.change.picture': 'The mistake was applied to it, and changes what is drawn.',
  'holds.change.values': 'The mistake was applied to it, and changes the values that are read, though not the picture.',
  'holds.change.nothing': 'No override changes its values or its geometry.',
} as const;

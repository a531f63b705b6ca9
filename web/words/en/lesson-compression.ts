// Lesson 4.
export const compression = {
  'lab.quantize.title': 'Quantization: fewer bits',
  'lab.quantize.text':
    'A float is far more precise than a teapot needs. So snap each position to a grid, store small integers, and let the node scale them back.',
  'lab.quantize.try': 'Take bits away until you can see the difference.',
  'lab.quantize.f32': '32-bit floats',
  'lab.quantize.f32.note': 'The original: {stride} bytes for each position, on a teapot {width} units wide.',
  'lab.quantize.i16': '16-bit integers',
  'lab.quantize.i16.note':
    '{stride} bytes for each position, padding included. No vertex is off by more than {error} units, and you cannot see it.',
  'lab.quantize.i8': '8-bit integers',
  'lab.quantize.i8.note':
    '{stride} bytes for each position. Vertices are off by up to {error} units, and the lines begin to wobble.',
  'form.stored': 'Row 0, stored as {type}',
  'form.scale': 'The node’s scale',
  'form.position': 'The position',

  'lab.codecs.title': 'Compression: fewer repeats',
  'lab.codecs.text':
    'Neighbouring vertices are much alike, and a codec makes use of that. meshopt packs each bufferView. Draco packs a whole primitive.',
  'lab.codecs.try':
    'Switch between the four files. Watch the size and the chain, and try to spot a change in the teapot.',
  'lab.codecs.floats': 'Floats',
  'lab.codecs.floats.note': '{size:bytes}, and the shortest chain: the bytes are ready to read.',
  'lab.codecs.quantized': 'Quantized',
  'lab.codecs.quantized.note':
    '{share:percent} of the size, with an error of at most {error} units. The new step is the node’s scale.',
  'lab.codecs.meshopt': 'meshopt',
  'lab.codecs.meshopt.note':
    '{share:percent} of the size. Decoding gives back the very same quantized positions, so the error is still {error} units. meshopt is made to decode fast, and to shrink further under gzip.',
  'lab.codecs.draco': 'Draco',
  'lab.codecs.draco.note':
    '{share:percent} of the size, with an error of at most {error} units. Draco quantizes inside its stream and hands back floats, in an order of its own.',
  'form.sizes': 'Size of the file',
  'form.size': '{size:bytes}',
  'form.steps': 'From bytes to positions',
  'form.bytes': 'buffer',
  'form.decode': '+ decode {codec}',
  'form.read': 'read by the accessor',
  'form.scaled': '+ scale by the node',
  'form.done': 'positions',

  'lab.skip.title': 'No step is optional',
  'lab.skip.text':
    'Such files list their extensions under `extensionsRequired`. A loader that ignores the list still gets numbers, only not these.',
  'lab.skip.try': 'Skip each step in turn.',
  'lab.skip.none': 'Skip nothing',
  'lab.skip.none.note': 'Decoded, filtered, read and scaled: both sides agree.',
  'lab.skip.scale': 'The node’s scale',
  'lab.skip.scale.note':
    'The shape is perfect and {times} times too large: you are inside it. Press “Fit yours” to step back.',
  'lab.skip.meshopt': 'meshopt’s decoder',
  'lab.skip.meshopt.note': 'Compressed bytes look like noise, and read as positions they draw noise.',
  'lab.skip.filter': 'meshopt’s filter',
  'lab.skip.filter.note':
    'The normals were folded into two numbers each, and a filter unfolds them. Without it the shape is right and the light is wrong, most of all here at the back.',
  'lab.skip.draco': 'Draco’s decoder',
  'lab.skip.draco.note':
    'The stream is too short to hold all the rows, and as floats its bytes are wild. A loader that finds no `bufferView` here may read zeros instead, and draw nothing.',
} as const;

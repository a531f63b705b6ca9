// Lesson 5.
export const tangentLab = {
  'lab.frame.title': 'Three arrows at every vertex',
  'lab.frame.text':
    '`TANGENT` is a `VEC4`. Its xyz is T, which points along the texture’s U axis on the surface. Its w is +1 or −1. The bitangent is not stored: `B = w · cross(N, T)`, where N is the normal. Together, T, B and N are the frame.',
  'lab.frame.try': 'Turn the mask, and compare the red arrows on its two halves.',
  'lab.frame.arrows': 'The frame',
  'lab.frame.arrows.note':
    'T is not the normal: N stands on the surface, and T lies in it. Nor is T the UV: a UV is a place in the image, and T is the direction in which U grows.',
  'lab.frame.sign': 'The sign w',
  'lab.frame.sign.note':
    'The left half mirrors the texture, so T points the other way. Its w of −1 keeps B pointing up. A row from the left: `{left}`. From the right: `{right}`.',
  'lab.frame.map': 'Add the normal map',
  'lab.frame.map.note':
    'A face, on the same {rows} vertices. The tangent is not the map either: the map holds the bumps, and the frame says how to lay them on.',

  'lab.sum.title': 'A colour is a direction',
  'lab.sum.text':
    'A normal map’s red, green and blue are amounts of T, B and N. With `(x, y, z) = 2·texel − 1`, the final normal is `n = normalize(T·x + B·y + N·z)`.',
  'lab.sum.try': 'Click around an eye and watch the sum. Then move the light.',
  'lab.sum.note':
    'On a flat part the texel is pale blue, which is all N. The more n points at the light, the brighter the spot.',

  'lab.mirror.title': 'Ignoring w',
  'lab.mirror.text': 'Artists paint half a face and mirror it. Only w tells the shader which half it is on.',
  'lab.mirror.try': 'Drop w, and compare the two eyes.',
  'lab.mirror.right': '`w · cross(N, T)`',
  'lab.mirror.right.note': '{mirrored} of the {rows} vertices have w = −1. Both eyes catch the light on the same side.',
  'lab.mirror.wrong': '`cross(N, T)`',
  'lab.mirror.wrong.note':
    'On the mirrored half B now points down, and that half is lit inside out. The other half has not changed at all.',

  'lab.vec3.title': 'Reading it as a VEC3',
  'lab.vec3.text': 'Positions and normals are three numbers, so it is easy to assume that tangents are too.',
  'lab.vec3.try': 'Read three numbers to a row, and follow w through the table.',
  'lab.vec3.right': '`VEC4`',
  'lab.vec3.right.note': 'Each row is {stride} bytes, and ends with its w.',
  'lab.vec3.wrong': '`VEC3`',
  'lab.vec3.wrong.note':
    'You step {yourStride} bytes instead of {stride}. One row’s w becomes the next row’s x, and the shading drifts from vertex to vertex.',

  'lab.green.title': 'Flipping green',
  'lab.green.text': 'In glTF, green means up. Maps made the DirectX way use it for down.',
  'lab.green.try': 'Flip green. Then move the light straight out to one side.',
  'lab.green.right': 'Green is up',
  'lab.green.right.note': 'Bumps are bright on the side that faces the light.',
  'lab.green.wrong': 'Green is down',
  'lab.green.wrong.note':
    'Lit from above, bumps turn into dents, on both halves. Lit from the side they look almost right, which is how this bug hides.',

  'lab.lean.title': 'A tangent that leans',
  'lab.lean.text':
    'T should be perpendicular to N. Gram-Schmidt makes it so, by taking away the part that lies along N: `T = normalize(T − N·dot(N, T))`.',
  'lab.lean.try': 'This file’s tangents lean. Use them as they are.',
  'lab.lean.right': 'With Gram-Schmidt',
  'lab.lean.right.note': 'The file has T at {angle}° to N. Straightened, it shades as well as a good one.',
  'lab.lean.wrong': 'Without',
  'lab.lean.wrong.note': 'At {angle}°, much of T is only more N. The bumps turn shallow and lopsided.',
  'lab.lean.arrows': 'Show the frames',
  'lab.lean.arrows.note': 'On the left, red and blue make a right angle. On the right they are {angle}° apart.',

  'lab.missing.title': 'No TANGENT at all',
  'lab.missing.text':
    'Then the viewer must make its own. glTF asks for MikkTSpace, the method that baking tools use. A shortcut is to work them out in the shader with `dFdx` and `dFdy`.',
  'lab.missing.try': 'Take the shortcut, and follow one ring round the dish.',
  'lab.missing.right': 'MikkTSpace',
  'lab.missing.right.note':
    'Neighbouring triangles share their tangents, so the light flows smoothly round. The one crease, at the top, is the UV seam.',
  'lab.missing.wrong': 'Screen derivatives',
  'lab.missing.wrong.note':
    'A pixel sees only its own triangle, so each triangle gets one frame and the light jumps at the edges. Finer meshes hide this better.',

  'lab.split.title': 'Why a cube has 24 vertices',
  'lab.split.text':
    'A vertex is one row: one normal, one UV, one tangent. Where the triangles that meet need different ones, the vertex is written again.',
  'lab.split.try': 'Weld the vertices that share a place.',
  'lab.split.cube': 'Hard edges',
  'lab.split.cube.note':
    'Three faces meet at each of the {places} corners, and each needs its own normal. That makes {rows}.',
  'lab.split.cubeWelded': 'Hard edges, welded',
  'lab.split.cubeWelded.note':
    'With only {places} rows, the faces share normals and UVs. The cube is lit like a ball, and its texture smears.',
  'lab.split.barrel': 'A UV seam',
  'lab.split.barrel.note':
    'The texture starts and ends on the marked line, so its vertices are there twice: {rows} rows at {places} places.',
  'lab.split.barrelWelded': 'A UV seam, welded',
  'lab.split.barrelWelded.note':
    'The last strip must get from the texture’s end back to its start, so the whole texture is squeezed into it, backwards.',

  'lab.skin.title': 'Skinning that forgets T',
  'lab.skin.text': 'Joints turn the surface, so they must turn its whole frame. It is easy to move N and forget T.',
  'lab.skin.try': 'Bend the arm, and watch the studs at its tip.',
  'lab.skin.slider': 'Bend',
  'lab.skin.wrong': 'Only N',
  'lab.skin.wrong.note':
    'At rest nothing shows. The further the arm bends, the further its shadows turn away from where they belong.',
  'lab.skin.arrows': 'Show the frames',
  'lab.skin.arrows.note':
    'On the left, the red arrows follow the arm. On the right they still point the way they did at rest.',
  'lab.skin.right': 'N and T',
  'lab.skin.right.note': 'Every stud is lit from the same side, however far the arm bends.',

  'lab.object.title': 'Why not skip the frame?',
  'lab.object.text':
    'An object-space map stores each normal in the mesh’s own x, y and z, and needs no tangents. This flat arm lies along those axes, so its map can be read either way.',
  'lab.object.try': 'Turn the arm at its joints, and see which reading keeps up.',
  'lab.object.slider': 'Turn',
  'lab.object.wrong': 'Object space',
  'lab.object.wrong.note':
    'The surface turns and the stored normals do not, so the light looks painted on. A node’s matrix could turn them all together, but never one part alone.',
  'lab.object.right': 'Tangent space',
  'lab.object.right.note':
    'The frame travels with the surface, and the map with it. That is why glTF’s normal maps are always in tangent space.',

  'lab.metal.title': 'Brushed metal',
  'lab.metal.text':
    'Tangents are not only for normal maps, and this lid has none. Its material is anisotropic: the highlight stretches along T.',
  'lab.metal.try': 'Change the tangents, and move the light. The right side ignores anisotropy.',
  'lab.metal.spun': 'T points outwards',
  'lab.metal.spun.note':
    'The highlight fans out from the centre, as on the base of a pan. Without anisotropy it is a plain round spot.',
  'lab.metal.straight': 'T points right',
  'lab.metal.straight.note':
    'The same positions, normals and material. Only `TANGENT` differs, and the highlight is a straight band.',
  'lab.metal.arrows': 'Show the frames',
  'lab.metal.arrows.note':
    'The highlight runs along the red arrows. The scratches of real metal would run across them.',
} as const;

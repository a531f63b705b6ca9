// What is legal but looks wrong, and mending it. A first sentence is the one-line verdict, so it is short.
const opposed = 'Of its {all} triangles, {some} point away from their normals';
const turned = 'They are about {before}° from their faces, and {after}° when read as ({axes}).';
const doubled = 'Of its {all} triangles, {some} lie on another with the opposite winding.';
const torn = 'Its vertices were probably reordered while its indices were not.';
const done = '{primitives} {primitives|primitive|primitives}';

export const shapes = {
  ONLY_DEGENERATE:
    '{at} has nothing to draw: {some} of its {all} triangles have no area. Their corners repeat, coincide or lie on a line. That is right only for a placeholder.',
  SHREDDED: `{at} is shredded: its triangles join vertices that do not belong together. On average their longest edge spans {span:percent} of it. ${torn}`,
  'SHREDDED.normals': `{at} is shredded: its triangles join vertices that do not belong together. On average their longest edge spans {span:percent} of it, and {behind:percent} of their corners have a normal behind the face. ${torn}`,
  STRAY_TRIANGLES:
    '{at} has {some} triangles that do not belong, among {all}: numbers {ranges}. They cut across the mesh, and are not joined to its surface. Its indices probably take in data from elsewhere.',
  WINDING_AGAINST_NORMALS: `{at} is wound against its normals. ${opposed}. Either a mirror was baked in without reversing the winding, or the normals were negated; the mesh is not closed, so its volume cannot tell which.`,
  'WINDING_AGAINST_NORMALS.winding': `{at} is wound against its normals, and looks inside out. ${opposed}, and its volume is negative, so the winding is what is wrong. Baking in a mirror does that. For a room or a sky box, it is the normals.`,
  'WINDING_AGAINST_NORMALS.normals': `{at} has normals that point inward, against its winding. ${opposed}, and its volume is positive, so the normals were negated. For a room or a sky box, it is the winding that is wrong.`,
  'WINDING_AGAINST_NORMALS.some': `{at} is partly wound against its normals. ${opposed}, and show from the wrong side. A mirrored half does that, or a strip that was cut up without turning every other triangle. Leaves and cards can mean it.`,
  NORMALS_IN_OTHER_AXES: `{at} has its normals in other axes than its positions. ${turned} A change of axes, such as from Z up to Y up, probably reached only one of the two.`,
  'NORMALS_IN_OTHER_AXES.mirrored':
    '{at} has positions that were mirrored without its normals or its winding. Its volume is negative, and its normals fit when read as ({axes}): they are {after}° from their faces, not {before}°.',
  NORMALS_AT_ODDS:
    '{at} has normals that do not follow its faces. They are about {lean}° from them. That is right for foliage, hair and toon shading.',
  'NORMALS_AT_ODDS.scrambled':
    '{at} has normals that seem to belong to other vertices. They are about {lean}° from their faces, and disagree within a triangle.',
  SMOOTHED_HARD_EDGES:
    '{at} has normals that lean about {lean}° from their faces. They were smoothed across hard edges, which shades flat sides as if they were round. That is right where a normal map makes up for it.',
  INSIDE_OUT: '{at} is inside out: its faces point inward. Only a sky box or a room should be like that.',
  'INSIDE_OUT.open': '{at} seems to be inside out: its faces mostly point inward. That is right for an interior.',
  'INSIDE_OUT.doubleSided': '{at} has faces that point inward. Its material is double-sided, which hides that.',
  'INSIDE_OUT.encloses':
    '{at} has faces that point inward. It lies around or inside other geometry, as a room, a sky, an outline or a cavity does.',
  'hint.closed': 'It is closed, and its volume is negative.',
  'hint.together': 'With other primitives of its mesh it makes a closed surface, whose volume is negative.',
  'hint.likewise': 'It is not closed, but its volume is negative, as is that of the closed parts of this file.',
  'hint.open': 'Its volume is negative, but it is not closed, so that is no proof.',
  REVERSED_DUPLICATES: `{at} has its faces twice. ${doubled} That is a usual way to make a surface two-sided, but it can flicker where back faces are drawn.`,
  'REVERSED_DUPLICATES.normals': `{at} has its faces twice, with the same normals. ${doubled} One of each pair is lit from behind, and they flicker where back faces are drawn. Leaves and cards can mean it.`,
  'hint.sampled': 'That count is estimated from a sample.',
  FAR_JOINTS:
    '{at} is bound to far joints. Of the vertices of skins[{skin}], {share:percent} follow a joint far from them while another is much nearer. Probably skin.joints is not in the order that JOINTS means. It looks right at rest, and tears when it moves. A machine with distant pivots can mean it.',
  JOINT_ORDER:
    'skins[{skin}] lists its joints in another order than its inverse bind matrices. The matrices expect joints exactly where the nodes are, but {some} of {all} at the place of another.',
  BLEND_ON_OPAQUE:
    'materials[{material}] has alphaMode BLEND though it is opaque, which can make a mesh look inside out. Most viewers write no depth for it, so far faces cover near ones. OPAQUE would mend that.',
  MANY_INFLUENCES:
    '{who} gives {count} {count|vertex|vertices} more than four joints, and many engines use only four. Row {row} has {value}.',
  UNSORTED_WEIGHTS:
    '{who} does not list the heaviest weight first, which trips engines that use fewer joints. That is so for {count} {count|vertex|vertices}, such as row {row}.',

  MENDED: 'Nothing called for the mend {name}.',
  'MENDED.winding': `The winding was reversed where it opposed the normals, in ${done}.`,
  'MENDED.normals': `The normals of ${done} were turned to fit the faces.`,
  'MENDED.insideOut': `The winding and the normals of ${done} were reversed. Any part whose volume cannot tell which way it should face was left as it is.`,
  'MENDED.flatNormals': `The normals and tangents of ${done} were removed, so that viewers shade each face flat.`,
  'MENDED.unitNormals': `The normals of ${done} now have length 1. Any without a direction got that of its faces.`,
  'MENDED.unitWeights': `The weights of ${done} now sum to 1. A vertex without any follows its first joint.`,
} as const;

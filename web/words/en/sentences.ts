// What the core has to say about a picture and about a wrong reading. {others} lists the owners of
// the bytes that are read by mistake.
export const sentences = {
  'word.vertexRows': 'vertices',
  'word.rows': 'rows',

  // On a view
  NO_MESH: 'There is no mesh to draw here.',
  NO_POSITION: '{at} has no POSITION, so there is nothing to draw.',
  NO_INDICES: 'This primitive has no indices, so a loader that expects them draws nothing.',
  NO_ROWS: 'No rows are read, so there is nothing to draw.',
  NOT_FINITE: '{some} of {all} vertices {some|is|are} NaN or infinite.',
  VERTICES_ABSENT: '{some} of {all} vertices {some|falls|fall} outside the buffer.',
  INDICES_ABSENT: '{some} {some|index falls|indices fall} outside the buffer.',
  INDICES_OUT_OF_RANGE: '{some} of {all} indices {some|names|name} no vertex.',
  HIDDEN_NODES: 'KHR_node_visibility hides some nodes.',
  SKIN_ABSENT: 'Its skin is cut short, so it is drawn without it.',
  UNPLACED: '{some} of {all} instances {some|has|have} a transform that is zero, NaN or infinite.',
  'TOO_SMALL.origin': 'Every vertex is within {within} of the origin.',
  'TOO_SMALL.point': 'Every vertex is within {within} of one point.',
  'TOO_SMALL.same': 'Every vertex is at the same point.',
  TOO_FAR: 'Most vertices are out of view, as far as {reach} from a frame of radius {radius}.',
  SHOWN_AS_POINTS: 'Where no triangle or line is left to see, the vertices are shown as points.',
  SAMPLED: 'Showing {some} of {all} triangles, to spare the GPU.',
  'SAMPLED.other': 'Showing {some} of {all} lines or points, to spare the GPU.',
  LEFT_OUT: 'Showing {some} of {all} primitives: the scene is too large to show whole.',
  NOTHING_IN_VIEW: 'Nothing shows from here: it is out of view, edge-on or too thin. Turn the camera, or try Points.',
  'NOTHING_IN_VIEW.culled': 'Nothing shows from here. Back faces are culled: turn the camera to look for a front.',
  NO_TEXTURE: 'The base colour texture has no image that can be read, so a checker stands in.',
  'NO_TEXTURE.IO_ERROR': 'The image {name} is missing, so a checker stands in. You can drop it here.',
  'NO_TEXTURE.IMAGE_UNDECODABLE':
    'images[{image}] is KTX2 or another format that the browser cannot decode, so a checker stands in.',
  'NO_WEBGL.missing': 'This browser has no WebGL2, so there is no picture. The panels below still work.',
  'NO_WEBGL.lost': 'The graphics context was lost. Getting it back…',
  WORKER_DIED: 'The reader stopped unexpectedly, perhaps for lack of memory, and has been restarted.',
  'hint.stillLacking': 'The open model is waiting for {lacking}.',

  // The cause
  STRIDE: 'You step {yours} {yours|byte|bytes}, but {noun:word} are {declared} apart.',
  COMPONENT_TYPE:
    'You take {yourSize} {yourSize|byte|bytes} for one {yours}, where the file has a {declaredSize}-byte {declared}.',
  'COMPONENT_TYPE.drifts':
    'You take {yourSize} {yourSize|byte|bytes} for one {yours}, where the file has a {declaredSize}-byte {declared}, and so step {yourStride} {yourStride|byte|bytes} instead of {declaredStride}.',
  'COMPONENT_TYPE.sameSize': 'You take the right bytes, but read the bits of each {declared} as {yours}.',
  'OFFSET.late': 'You start {bytes} {bytes|byte|bytes} late.',
  'OFFSET.early': 'You start {bytes} {bytes|byte|bytes} early.',
  TYPE: 'You read {yours} {yours|component|components} from each row, where there {declared|is|are} {declared}.',
  'TYPE.drifts':
    'You read {yours} {yours|component|components} to a row instead of {declared}, and so step {yourStride} {yourStride|byte|bytes} instead of {declaredStride}.',
  'TYPE.shape': 'You lay each row out as a {yours}, where the file has a {declared}.',
  'NORMALIZED.on': 'You divide every value by {divisor}, but the file stores plain integers.',
  'NORMALIZED.floats': 'You divide every value by {divisor}, but the file stores floats, which need no dividing.',
  'NORMALIZED.off': 'You leave the integers undivided, but each stored one should be divided by {divisor}.',

  // What comes of it
  'LANDING.period': 'The readings part at row {row}, and only one row in {period} lands on a true one;',
  'LANDING.some': 'The readings part at row {row}, and {some} of your {all} rows {some|lands|land} on a true one;',
  'LANDING.never': 'The readings part at row {row}, and no row lands on a true one;',
  'LANDING.always':
    'The readings part at row {row}: each of your rows starts on a true one, but you take only one in {every}.',
  'SHIFTED.later': 'That is exactly {rows} {rows|row|rows}, so your row 0 is the file’s row {rows}, and so on.',
  'SHIFTED.earlier': 'That is exactly {rows} {rows|row|rows}, so your row {rows} is the file’s row 0, and so on.',
  'hint.strays': 'your rows mix in {others}.',
  'hint.torn': 'stray rows are cut from the middle of numbers.',
  'hint.shuffled': 'stray rows get the right numbers in the wrong components.',
  CHANGED: '{some} of {all} rows {some|changes|change}, from row {row} on.',
  'CHANGED.all': 'Every row changes.',
  EXTRA: 'The true rows are intact, and {some} more {some|follows|follow} them.',
  'hint.alsoStrays': 'You also read into {others}.',
  FALLS_OFF: '{some} {some|row falls|rows fall} off the end of the buffer.',
  'FALLS_OFF.outside': '{some} {some|row falls|rows fall} outside the buffer.',
  'FALLS_OFF.decoded': '{some} {some|row falls|rows fall} outside the decoded bytes.',
  'FALLS_OFF.sparse': '{some} {some|row falls|rows fall} outside the data, sparse values included.',

  UNCHANGED: 'This changes nothing: the bytes that you read happen to give the same values.',
  'UNCHANGED.declared': 'This changes nothing: it is the rule that the file declares.',
  'UNCHANGED.zeros': 'This changes nothing: the accessor has no bufferView, so it is zeros under any rule.',
  'UNCHANGED.noBase':
    'This changes nothing: the accessor has no bufferView, and its sparse values have a place of their own.',
  'UNCHANGED.extraComponents':
    'This changes none of the true components: the stride keeps the rows in place, and you only read more from each.',
  'UNCHANGED.moreComponents': 'This changes none of the true components; you only read more from each row.',
  'UNCHANGED.smallValues': 'This changes nothing: these values happen to read the same in both types.',
  'UNCHANGED.oneRow': 'This changes nothing: with one row, no step is ever taken.',
  'UNCHANGED.noRows': 'This changes nothing: neither rule finds a row.',
  'UNCHANGED.floats': 'This changes nothing: normalized applies only to integers.',
  ELSEWHERE: 'That is for the selection; the overrides also apply elsewhere.',
} as const;

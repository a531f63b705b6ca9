// Errors and findings, by code. {at} is the place of the pointer, {owner} the top-level object that
// holds it, and {who} the accessor concerned. The template syntax is in ../wording.ts.
const notGltf = 'This is not a glTF file:';
const convert = 'Export or convert it to glTF 2.0 first.';
const wrongFormat = '{at} is {format}, which is not allowed there. It may be: {allowed}.';
const strided = '{at} is in a bufferView with byteStride {stride}. Only vertex attributes may have one.';

export const findings = {
  'word.file': 'The file',
  'word.repeats': '({count} times in all.)',
  'word.vertices': 'vertex data',
  'word.indices': 'indices',
  'word.image': 'an image',
  'word.matrices': 'inverse bind matrices',
  'word.input': 'key times',
  'word.output': 'key values',
  'word.other': 'animation or sparse data',

  // Calls
  CANCELLED: 'Cancelled.',
  CLOSED: 'This model has been closed.',
  CRASHED: 'The reader stopped ({reason}) and has been restarted. If it happens again, please report it with the file.',
  UNAVAILABLE: 'The {name} module could not be loaded: {reason}',
  INVALID_ARGUMENT: '{name} must be a whole number, 0 or more; it is {value}.',
  'INVALID_ARGUMENT.source': 'A source must be a path, a URL, a Uint8Array, a Blob or a list of Files.',
  'INVALID_ARGUMENT.rule': 'A rule must be an object, or text like "byteStride=12".',
  'INVALID_ARGUMENT.overrides':
    'Overrides must be a list, each with "as" and at most one of "accessor", "semantic" and "mesh".',
  'INVALID_ARGUMENT.json': 'The {name} attribute is not JSON.',
  'INVALID_ARGUMENT.view': 'A view has no key "{key}", or the key does not take that value.',
  'INVALID_ARGUMENT.nothingOpen': 'No file is open.',
  'INVALID_ARGUMENT.example': 'There is no example "{name}". There are: {allowed}.',
  'INVALID_ARGUMENT.panel': 'There is no panel "{name}". There are: {allowed}.',
  INVALID_RULE: '{key} cannot be {value}.',
  'INVALID_RULE.key': 'A rule has no key "{key}". The keys are: {allowed}.',
  'INVALID_RULE.choice': '{key} cannot be "{value}". It may be: {allowed}.',
  'INVALID_RULE.range': '{key} cannot be "{value}". It must be a whole number from {min} to {max}.',
  NO_SUCH_OBJECT: 'There is no {list}[{index}]: the file has {size}, counted from 0.',

  // Limits
  'LIMIT_EXCEEDED.file': 'A file of {size} bytes is past the limit of {limit:bytes}.',
  'LIMIT_EXCEEDED.json':
    'JSON of {size} bytes is past the limit of {limit:bytes}. A GLB keeps its data out of the JSON.',
  'LIMIT_EXCEEDED.members': '{at} has {size} properties, past the limit of {limit}.',
  'LIMIT_EXCEEDED.depth': 'The JSON is nested deeper than the limit of {limit} levels.',
  'LIMIT_EXCEEDED.objects': '{at} has at least {size} objects, past the limit of {limit}.',
  'LIMIT_EXCEEDED.reading':
    '{at} would take {size} bytes to read, past the limit of {limit:bytes} for one reading. Check its count, or read fewer rows at a time.',
  'LIMIT_EXCEEDED.span':
    'The rows of {at} lie across {size} bytes, past the limit of {limit:bytes} for one reading. Read fewer rows at a time.',
  'LIMIT_EXCEEDED.view': '{at} would take {size} bytes, past the limit of {limit:bytes} for one decoded view.',
  'LIMIT_EXCEEDED.archive':
    'The archive says that it inflates to {size} bytes, past the limit of {limit:bytes}. Unpack it first. If it is not that large, it is cut short or damaged.',
  'LIMIT_EXCEEDED.gzip':
    'The gzip file inflates to far more than the {size:bytes} that it states, so it may be past the limit of {limit:bytes}. Unpack it first.',
  'LIMIT_EXCEEDED.files': 'The folder has more than the limit of {limit} files. Open the model’s own folder.',
  OUT_OF_MEMORY:
    'Out of memory: {size:bytes} more is needed, with {used:bytes} in use and a limit of {limit:bytes}. Close other models, or read less at a time.',
  'OUT_OF_MEMORY.plain': 'Out of memory: the file needs more than WebAssembly can have.',
  NOT_CHECKED: 'The values of {at} were not checked: they are too large to read at once.',
  'NOT_CHECKED.shared': '{at} was not checked in full: too many primitives share its accessors.',

  // Getting the files
  IO_ERROR: '{name} could not be read.',
  'IO_ERROR.missing': '{owner} needs the file {name}, which was not given with the model.',
  'IO_ERROR.outside':
    '{owner} names {name}, which is outside the model’s folder and so is not read. Allow a wider folder with the root option (--root).',
  'IO_ERROR.remote':
    '{owner} names a file on another site, {name}, which is not fetched unasked. Download it and give it with the model.',
  'IO_ERROR.notServed': '{owner} needs the file {name}, which could not be downloaded from beside the model.',
  'IO_ERROR.redirected':
    '{owner} needs the file {name}, for which the server gives a redirect that is not followed unasked.',
  'IO_ERROR.noFile': 'There is no file {name}.',
  'IO_ERROR.unreadable':
    '{name} could not be read ({reason}). It may have been moved or changed, or be closed to this user.',
  'IO_ERROR.changed': '{name} has changed since it was opened. Open it again.',
  'IO_ERROR.address': '"{name}" is not a valid address.',
  'IO_ERROR.http': 'The server answered HTTP {status} for {name}.',
  'IO_ERROR.network': '{host} could not be reached for {name}. Check the address and the connection.',
  'IO_ERROR.networkOrCors':
    '{host} could not be reached for {name}, or does not let other sites read its files (CORS). Download the file and open that.',
  'IO_ERROR.redirects':
    'The redirects of {name} do not lead to a file: they go round in circles, or to no http(s) address.',
  'IO_ERROR.interrupted': 'The download of {name} broke off. Try again.',
  'IO_ERROR.insecure':
    'A page on https may not read {name} over plain http. Use https, or download the file and open that.',
  'IO_ERROR.cors':
    '{host} does not let other sites read its files (CORS: it sends no Access-Control-Allow-Origin). Download the file and open that.',
  'IO_ERROR.packed':
    '{owner} needs the file {name}, which is in the ZIP but cannot be unpacked: it has a password, or is not compressed with Deflate.',
  'ARCHIVE_DAMAGED.zip': '{name} is a ZIP that cannot be unpacked ({reason}). It may be cut short.',
  'ARCHIVE_DAMAGED.password': '{name} has a password. Unpack it first, and open what is in it.',
  'ARCHIVE_DAMAGED.method':
    '{name} holds {member} compressed by method {method}, and only Deflate is unpacked here. Unpack it first.',
  'ARCHIVE_DAMAGED.checksum':
    '{name} is a damaged ZIP: {member} does not match its checksum (CRC-32), so it is not the file that was packed. Get the ZIP again.',
  'ARCHIVE_DAMAGED.gzip': '{name} is a gzip file that cannot be unpacked. It is cut short or damaged.',
  NO_MODEL: 'None of these files is a glTF model: {names}.',
  'NO_MODEL.empty': 'There are no files here to open.',
  SEVERAL_MODELS: 'There are {size} models to choose from: {names}.',
  'SEVERAL_MODELS.choose': 'There is no model "{choose}" to choose, only {names}.',

  // Not glTF
  GLB_INVALID_MAGIC: `${notGltf} it starts with neither "glTF" nor JSON. If it is a .bin, open it together with its .gltf.`,
  'GLB_INVALID_MAGIC.text': `${notGltf} it is text that starts with neither "glTF" nor a JSON object.`,
  'GLB_INVALID_MAGIC.empty': 'The file is empty but for white space.',
  'GLB_INVALID_MAGIC.lfs':
    'This is a Git LFS pointer, not the model that it stands for. Run "git lfs pull", or download the raw file.',
  'GLB_INVALID_MAGIC.html':
    'This is an HTML page, not a model: the page about the file was saved, or an error page. Use the site’s raw or download link.',
  'GLB_INVALID_MAGIC.xml': `${notGltf} it is XML, perhaps COLLADA or a server’s error message.`,
  'GLB_INVALID_MAGIC.png': `${notGltf} it is a PNG image.`,
  'GLB_INVALID_MAGIC.jpeg': `${notGltf} it is a JPEG image.`,
  'GLB_INVALID_MAGIC.webp': `${notGltf} it is a WebP image.`,
  'GLB_INVALID_MAGIC.ktx2': `${notGltf} it is a KTX2 texture.`,
  'GLB_INVALID_MAGIC.pdf': `${notGltf} it is a PDF document.`,
  'GLB_INVALID_MAGIC.fbx': `${notGltf} it is an FBX model. ${convert}`,
  'GLB_INVALID_MAGIC.obj': `${notGltf} it is a Wavefront OBJ model. ${convert}`,
  'GLB_INVALID_MAGIC.stl': `${notGltf} it is an STL model. ${convert}`,
  'GLB_INVALID_MAGIC.ply': `${notGltf} it is a PLY model. ${convert}`,
  'GLB_INVALID_MAGIC.usd': `${notGltf} it is a USD scene. ${convert}`,
  'GLB_INVALID_MAGIC.blend': `${notGltf} it is a Blender project. ${convert}`,
  'GLB_INVALID_MAGIC.draco': `${notGltf} it is a bare Draco stream. If it is a .bin, open it together with its .gltf.`,
  'GLB_INVALID_MAGIC.tiles': `${notGltf} it is a 3D Tiles tile. Extract the GLB inside it first.`,
  'GLB_INVALID_MAGIC.archive': `${notGltf} it is a RAR, 7z or tar archive. Unpack it first; only ZIP and gzip open directly.`,
  'GLB_INVALID_MAGIC.zip': 'This is an archive inside an archive inside an archive. Unpack it first.',
  'GLB_INVALID_MAGIC.gzip': 'This is an archive inside an archive inside an archive. Unpack it first.',
  'NOT_GLTF.tileset': `${notGltf} it is a 3D Tiles tileset. Open one of the GLB files that it lists.`,
  'UNDEFINED_PROPERTY.asset': `${notGltf} it is JSON, but has no "asset", meshes or buffers.`,
  'TYPE_MISMATCH.root': `${notGltf} its JSON is not an object.`,
  UNKNOWN_ASSET_MAJOR_VERSION: 'The file says that it is glTF {version}. It is read as 2.0.',
  'UNKNOWN_ASSET_MAJOR_VERSION.one':
    'This is glTF 1.0, a different format from 2.0. Upgrade it first, for example with gltf-pipeline.',

  // The container
  GLB_INVALID_VERSION:
    'The GLB header says version {version}; only versions 2 and 3 can be read. If the number is absurd, the file was damaged, as by saving it as text.',
  'GLB_INVALID_VERSION.encoding':
    'The GLB header says version 3, and the chunk at byte {offset} has an encoding that cannot be read. If the file is meant to be version 2, its header is wrong.',
  'GLB_INVALID_VERSION.noJson': 'The GLB header says version 3, but there is no JSON chunk in that version’s layout.',
  'GLB_UNEXPECTED_END_OF_HEADER.foreign': 'This is not a glTF file: it has only {size} {size|byte|bytes}.',
  'GLB_UNEXPECTED_END_OF_HEADER.three':
    'The file is cut short: it has {size} bytes, and the header of GLB version 3 takes 16.',
  'LIMIT_EXCEEDED.chunks': 'The GLB has more than the limit of {limit} chunks.',
  UNKNOWN_ASSET_MINOR_VERSION:
    'The file says that it is glTF {version}, and the checks here are those of 2.0. It is not held to the formats that 2.0 allows.',
  'GLB_INVALID_VERSION.one':
    'This is a glTF 1.0 binary (GLB version 1), a different format from 2.0. Upgrade it first, for example with gltf-pipeline.',
  GLB_UNEXPECTED_END_OF_HEADER: 'The file is cut short: it has {size} {size|byte|bytes}, and a GLB header takes 12.',
  'GLB_UNEXPECTED_END_OF_HEADER.empty': 'The file is empty (0 bytes). The download or the export did not finish.',
  GLB_UNEXPECTED_END_OF_CHUNK_HEADER:
    'The file is cut short: it ends at byte {size}, but the chunk header at byte {offset} takes 8 bytes.',
  GLB_UNEXPECTED_END_OF_CHUNK_DATA:
    'The file is cut short: the {chunk} chunk should end at byte {offset} + 8 + {length} = {end}, but the file has {size} bytes. A download or a copy probably did not finish.',
  GLB_LENGTH_TOO_SMALL:
    'The GLB header gives the file’s length as {declared}, which leaves no room after its own 12 bytes.',
  GLB_LENGTH_MISMATCH: 'The GLB header gives the file’s length as {declared} bytes, but it has {size}.',
  'GLB_LENGTH_MISMATCH.utf8':
    'The file was handled as UTF-8 text, and must be fetched again as binary. Bytes above 7F became EF BF BD, which cannot be undone.',
  GLB_EXTRA_DATA: 'There {extra|is|are} {extra} more {extra|byte|bytes} after the GLB’s declared end at byte {offset}.',
  GLB_CHUNK_LENGTH_UNALIGNED:
    'The {chunk} chunk at byte {offset} has {length} bytes, which is not a multiple of 4. Its padding is missing.',
  GLB_CHUNK_TOO_BIG:
    'The {chunk} chunk ends at byte {offset} + 8 + {length} = {end}, past the {declared} bytes that the GLB header declares.',
  GLB_UNEXPECTED_FIRST_CHUNK: 'The first chunk of a GLB must be JSON, and this one is not.',
  GLB_UNEXPECTED_BIN_CHUNK: 'The BIN chunk at byte {offset} must come second, right after the JSON.',
  GLB_DUPLICATE_CHUNK: 'There is a second {chunk} chunk at byte {offset}. Only the first is read.',
  GLB_EMPTY_CHUNK: 'The JSON chunk at byte {offset} is empty.',
  GLB_EMPTY_BIN_CHUNK: 'The BIN chunk at byte {offset} is empty, and should be left out.',
  GLB_UNKNOWN_CHUNK_TYPE: 'The chunk at byte {offset} is neither JSON nor BIN, and is skipped.',

  // JSON
  INVALID_JSON: 'The JSON is broken at line {line}, column {column}, near: {near}',
  'INVALID_JSON.ended': 'The JSON is cut short: it ends at line {line}, column {column}, after: {near}',
  'INVALID_JSON.bom':
    'The JSON starts with a byte order mark. glTF advises against one, and the Khronos validator and some loaders reject it. Save it as UTF-8 without a BOM.',
  'INVALID_JSON.utf16': 'The JSON is in UTF-16. glTF says that it should be UTF-8, and most loaders read nothing else.',
  'INVALID_JSON.latin1': 'The JSON is not valid UTF-8, and was read as Latin-1. Names may look wrong.',
  'INVALID_JSON.nul': 'The JSON is padded with zero bytes. glTF pads it with spaces, and some loaders reject this.',
  UNDEFINED_PROPERTY: '{at} lacks "{name}", which it must have.',
  UNSATISFIED_DEPENDENCY: '{owner} has a byteOffset but no bufferView for it to count in.',
  UNUSABLE_VALUE: '{at} is {value}, by which nothing can be read.',
  UNRESOLVED_REFERENCE: '{at} is {value}, but there {size|is|are} only {size} to choose from, counted from 0.',
  'UNRESOLVED_REFERENCE.plain': '{at} is {value}, which refers to nothing in the file.',
  INVALID_INDEX: '{at} is {value}, but an index cannot be negative. To mean "none", leave it out.',
  'TYPE_MISMATCH.integer': '{at} is {value}, but must be a whole number.',
  'TYPE_MISMATCH.number': '{at} is {value}, but must be a number.',
  'TYPE_MISMATCH.boolean': '{at} is {value}, but must be true or false.',
  'TYPE_MISMATCH.string': '{at} is {value}, but must be a string.',
  'TYPE_MISMATCH.array': '{at} is {value}, but must be an array.',
  'TYPE_MISMATCH.object': '{at} is {value}, but must be an object.',
  'ARRAY_TYPE_MISMATCH.number': '{at} holds {value}, but may hold only numbers.',
  'ARRAY_TYPE_MISMATCH.object': '{at} holds {value}, but may hold only objects.',
  'ARRAY_TYPE_MISMATCH.integer': '{at} holds {value}, but the accessor is {type}, so it may hold only whole numbers.',
  INVALID_GL_VALUE: '{at} holds {value}, which {type} cannot.',
  ARRAY_LENGTH_NOT_IN_LIST: '{at} has {size} {size|number|numbers}, but must have {expected}.',
  EMPTY_ENTITY: '{at} is empty. glTF asks for it to be filled or left out.',
  VALUE_NOT_IN_RANGE: '{at} is {value}, but must be from {min} to {max}.',
  'VALUE_NOT_IN_RANGE.min': '{at} is {value}, but must be at least {min}.',
  VALUE_NOT_IN_LIST: '{at} is {value}, which glTF 2.0 does not define there.',
  VALUE_MULTIPLE_OF: '{at} is {stride}, but must be a multiple of 4.',
  NON_REQUIRED_EXTENSION:
    '{name} must be listed in extensionsRequired too: a loader without it would misread the file.',
  UNDECLARED_EXTENSION: '{owner} uses {name}, which is missing from extensionsUsed. A loader may ignore it.',
  UNUSED_EXTENSION_REQUIRED: '{name} is in extensionsRequired, but missing from extensionsUsed.',
  DUPLICATE_ELEMENTS: '{at} repeats {value}, which may be listed only once.',
  'UNSATISFIED_DEPENDENCY.mesh': '{at} needs a mesh on the same node.',
  ROTATION_NON_UNIT: '{at} has length {length}, not 1, so it scales or distorts what it turns.',
  NODE_MATRIX_TRS: '{owner} has both a matrix and a translation, rotation or scale. Loaders differ in which they use.',
  NODE_MATRIX_NON_TRS: '{at} cannot be taken apart into a translation, a rotation and a scale.',
  'hint.rowMajor':
    'Its translation is in the last row, so it was written row by row; glTF’s matrices go column by column.',
  NODE_WEIGHTS_INVALID:
    '{at} has {weights} {weights|weight|weights}, but its mesh has {targets} morph {targets|target|targets}.',
  NODE_SKIN_WITH_NON_SKINNED_MESH:
    '{at} has a skin, but meshes[{mesh}] has a primitive without JOINTS_0 and WEIGHTS_0.',
  NODE_SKINNED_MESH_WITHOUT_SKIN:
    '{at} has no skin, though meshes[{mesh}] has joints and weights. It will not follow any joint.',
  NODE_SKIN_NO_SCENE: '{at} is in a scene that lacks the joints of skins[{skin}].',
  SKIN_NO_COMMON_ROOT: '{at} are not all under one root node.',
  SKIN_SKELETON_INVALID: '{at} is nodes[{node}], which is not above all of the skin’s joints.',
  SCENE_NON_ROOT_NODE:
    '{at} is nodes[{node}], which is no root: it is a child of nodes[{parent}]. Loaders draw it twice, or without its parent’s transform.',
  ANIMATION_CHANNEL_TARGET_NODE_MATRIX:
    '{at} animates the {path} of nodes[{node}], which has a matrix. An animated node must use translation, rotation and scale.',
  ANIMATION_CHANNEL_TARGET_NODE_WEIGHTS_NO_MORPHS:
    '{at} animates the weights of nodes[{node}], which has no morph targets.',
  ANIMATION_DUPLICATE_TARGETS:
    '{at} animates the {path} of nodes[{node}], and so does a later channel of the same animation.',
  ANIMATION_SAMPLER_INPUT_ACCESSOR_TOO_FEW_ELEMENTS:
    '{at} has {rows} {rows|key|keys}, and CUBICSPLINE needs at least {expected}.',
  NODE_LOOP: '{at} is its own ancestor. The loop has been cut.',
  NODE_PARENT_OVERRIDE: '{at} lists nodes[{node}], which is already a child of nodes[{parent}].',

  // Buffers and views
  INVALID_URI: '{at} is not a valid URI: {uri}',
  'INVALID_URI.base64': '{at} is not valid base64 at character {offset}.',
  NON_RELATIVE_URI: '{at} is not relative ({uri}), so the model will not find its data once it is moved.',
  URI_GLB: '{owner} has a URI, so this GLB does not keep all its data in its BIN chunk.',
  DATA_URI_GLB: '{owner} is a data URI inside a GLB, a third larger than it would be in the BIN chunk.',
  URI_BACKSLASH: '{at} has backslashes ({uri}). A URI separates folders with "/".',
  URI_UNESCAPED: '{at} has raw spaces ({uri}). A URI writes them as %20.',
  URI_INEXACT: '{at} is {uri}, but the file found is {found}. A server or another system will not match the two.',
  BUFFER_DATA_URI_MIME_TYPE_INVALID:
    '{at} has the media type "{type}". It must be application/octet-stream or application/gltf-buffer.',
  BUFFER_MISSING_GLB_DATA: '{at} has no URI, so it is the GLB’s BIN chunk, but the file has no BIN chunk.',
  NO_BUFFER_DATA: '{at} has no URI and is not a GLB’s BIN chunk, so it has no bytes to read.',
  BUFFER_BYTE_LENGTH_MISMATCH:
    '{at} declares {declared} bytes but has only {size}: {missing} {missing|is|are} missing. Its data is cut short, or belongs to another export.',
  BUFFER_GLB_CHUNK_TOO_BIG: '{at} declares {declared} bytes, but the BIN chunk has {size}: more than padding explains.',
  DATA_CUT_SHORT: '{at} needs the bytes up to {offset} + {length} = {end}, but buffers[{buffer}] has only {size}.',
  BUFFER_VIEW_TOO_LONG:
    '{owner} does not fit buffers[{buffer}]: it ends at byte {offset} + {length} = {end}, and the buffer has {size}.',
  BUFFER_VIEW_TOO_BIG_BYTE_STRIDE: '{owner} has a byteStride of {stride}, more than its whole byteLength of {length}.',
  BUFFER_VIEW_INVALID_BYTE_STRIDE:
    '{at}: a view of indices or sparse data is tightly packed, and may not have a byteStride ({stride}).',
  BUFFER_VIEW_TARGET_OVERRIDE:
    '{at} uses bufferViews[{view}] for {now:word}, but it is for {was:word}. A view serves one purpose.',

  // Accessors
  ACCESSOR_TOO_LONG:
    '{who} overruns bufferViews[{view}] by {over} {over|byte|bytes}. {rows} {format} at byteStride {stride} {rows|needs|need} {offset} + {steps} × {stride} + {size} = {end} bytes; the view has {length}.',
  'hint.packed': '{room} is exactly {rows} × {packed}, so the data looks tightly packed: try byteStride {packed}.',
  'hint.countIsBytes': 'The count equals the number of bytes, but it should count elements: try count {fits}.',
  'hint.countIsComponents':
    'The count looks like a number of components, but it should count elements: try count {fits}.',
  'hint.narrower': 'Exactly half of that is there: the components may be half as wide as declared.',
  'hint.fits': '{fits} would fit.',
  ACCESSOR_SMALL_BYTESTRIDE:
    '{who} is {format}, {size} bytes each, but its view’s byteStride is {stride}, so its rows overlap.',
  ACCESSOR_OFFSET_ALIGNMENT: '{at} is {offset}, which is not a multiple of the component size, {size}.',
  ACCESSOR_TOTAL_OFFSET_ALIGNMENT:
    '{at} starts at byte {base} + {offset} = {total} of its buffer, which is not a multiple of the component size, {size}. Padding is probably missing before it.',
  ACCESSOR_MATRIX_ALIGNMENT: '{at} is {offset}, but a matrix must start on a multiple of 4.',
  ACCESSOR_NORMALIZED_INVALID: '{who} is normalized, but only 8-bit and 16-bit integers can be.',
  ACCESSOR_USAGE_OVERRIDE: '{at} uses accessors[{accessor}] for {now:word}, but it is already used for {was:word}.',
  ACCESSOR_SPARSE_COUNT_OUT_OF_RANGE: '{who} replaces {replaced} rows, but has only {rows}.',
  ACCESSOR_SPARSE_INDEX_OOB: '{who}: sparse index {row} names row {value}, but there are only {other} rows.',
  ACCESSOR_SPARSE_INDICES_NON_INCREASING:
    '{who}: sparse index {row} is {value}, after {other}. Each must be larger than the last.',
  ACCESSOR_INVALID_FLOAT:
    '{who} holds {count} {count|value that is|values that are} NaN or infinite; row {row} has {value}.',
  ACCESSOR_MIN_MISMATCH: '{at} is {declared:exact}, but the smallest value is {actual:exact}.',
  ACCESSOR_MAX_MISMATCH: '{at} is {declared:exact}, but the largest value is {actual:exact}.',
  'hint.rawBounds': 'Bounds are of the stored integers, before normalization.',
  ACCESSOR_ELEMENT_OUT_OF_MIN_BOUND:
    '{count} {count|value is|values are} below {at}, {other:exact}; row {row} has {value:exact}.',
  ACCESSOR_ELEMENT_OUT_OF_MAX_BOUND:
    '{count} {count|value is|values are} above {at}, {other:exact}; row {row} has {value:exact}.',
  ACCESSOR_INDEX_OOB:
    '{who} has {count} {count|index|indices} past the last vertex; row {row} is {value}, and there are {other} vertices.',
  ACCESSOR_INDEX_PRIMITIVE_RESTART:
    '{who}: row {row} is {value}, the largest value of its type, which GPUs take for "restart". Use a wider type.',
  ACCESSOR_INDEX_TRIANGLE_DEGENERATE:
    '{who} has {count} {count|triangle|triangles} with a repeated vertex, the first at row {row}.',
  ACCESSOR_VECTOR3_NON_UNIT:
    '{who} has {count} {count|vector|vectors} whose length is not 1; that of row {row} is {value}.',
  ACCESSOR_INVALID_SIGN:
    '{who} has {count} {count|tangent|tangents} whose w is not 1 or -1; row {row} has {value:exact}.',
  ACCESSOR_NON_CLAMPED: '{who} has {count} {count|value|values} outside 0 to 1; row {row} has {value:exact}.',
  ACCESSOR_INVALID_IBM:
    '{who}: the last row of each matrix must be 0, 0, 0, 1, but component {other} of matrix {row} is {value:exact}. glTF stores matrices column by column.',
  ACCESSOR_JOINTS_INDEX_OOB:
    '{who}: vertex {row} names joint {value}, but skins[{skin}] has {other}. JOINTS count in the skin’s list, not among the nodes.',
  ACCESSOR_JOINTS_INDEX_DUPLICATE: '{who}: vertex {row} gives weight to joint {value} twice.',
  ACCESSOR_JOINTS_USED_ZERO_WEIGHT:
    '{who}: vertex {row} names joint {value} with weight 0. An unused slot should name joint 0.',
  ACCESSOR_WEIGHTS_NEGATIVE: '{who}: vertex {row} has the negative weight {value:exact}.',
  ACCESSOR_WEIGHTS_NON_NORMALIZED:
    '{who}: the weights of {count} {count|vertex|vertices} do not add up to 1; those of vertex {row} make {value:exact}.',
  ACCESSOR_ANIMATION_INPUT_NEGATIVE: '{who}: key {row} is at the negative time {value:exact}.',
  ACCESSOR_ANIMATION_INPUT_NON_INCREASING:
    '{who}: key {row} is at {value:exact} s, after one at {other:exact} s. Each must be later than the last.',
  ACCESSOR_ANIMATION_SAMPLER_OUTPUT_NON_NORMALIZED_QUATERNION:
    '{who} has {count} {count|rotation|rotations} whose length is not 1; that of row {row} is {value}.',

  // Meshes
  MESH_INVALID_WEIGHTS_COUNT:
    '{at} has {weights} {weights|weight|weights} for {targets} morph {targets|target|targets}.',
  MESH_PRIMITIVES_UNEQUAL_TARGETS_COUNT:
    '{at}: {targets} morph {targets|target|targets} here, and {expected} in the mesh’s first primitive. All must have as many.',
  MESH_PRIMITIVE_NO_POSITION: '{at} has no POSITION, so there is nothing to draw.',
  MESH_PRIMITIVE_TANGENT_WITHOUT_NORMAL: '{at} is ignored, because the primitive has no NORMAL.',
  MESH_PRIMITIVE_INVALID_ATTRIBUTE: '{at}: glTF has no attribute "{name}" there. A custom name must start with "_".',
  MESH_PRIMITIVE_INDEXED_SEMANTIC_CONTINUITY:
    '{at} goes up to {name}_{last} but has {sets} of those {expected} sets. Sets count from 0 without gaps.',
  MESH_PRIMITIVE_JOINTS_WEIGHTS_MISMATCH:
    '{at} has {joints} JOINTS {joints|set|sets} and {weights} WEIGHTS {weights|set|sets}. They come in pairs.',
  MESH_PRIMITIVE_POSITION_ACCESSOR_WITHOUT_BOUNDS: '{who} needs min and max, because it is used as {at}.',
  MESH_PRIMITIVE_ATTRIBUTES_ACCESSOR_INVALID_FORMAT: wrongFormat,
  'hint.normalized': 'It probably only lacks "normalized": true.',
  MESH_PRIMITIVE_INDICES_ACCESSOR_INVALID_FORMAT: wrongFormat,
  MESH_PRIMITIVE_ATTRIBUTES_ACCESSOR_UNSIGNED_INT: '{at} is u32, which only indices may be.',
  MESH_PRIMITIVE_ACCESSOR_UNALIGNED:
    '{who} has byteOffset {offset}, but a vertex attribute must start on a multiple of 4.',
  'MESH_PRIMITIVE_ACCESSOR_UNALIGNED.stride':
    '{who} is {format}, packed {size} bytes apart, but the rows of a vertex attribute must start on multiples of 4: pad them to byteStride {stride}.',
  MESH_PRIMITIVE_ACCESSOR_WITHOUT_BYTESTRIDE:
    '{who} shares bufferViews[{view}] with accessors[{other}], so the view must have a byteStride. If the two are interleaved, both are misread without it.',
  MESH_PRIMITIVE_INDICES_ACCESSOR_WITH_BYTESTRIDE: strided,
  MESH_PRIMITIVE_UNEQUAL_ACCESSOR_COUNT:
    '{at} has {rows} rows, but {other} has {expected}. Every attribute has one row for each vertex.',
  MESH_PRIMITIVE_INCOMPATIBLE_MODE: '{at} draws {rows} vertices in mode {mode}, which takes a multiple of {corners}.',
  'MESH_PRIMITIVE_INCOMPATIBLE_MODE.few':
    '{at} draws {rows} {rows|vertex|vertices} in mode {mode}, which takes at least {corners}.',
  MESH_PRIMITIVE_MORPH_TARGET_NO_BASE_ACCESSOR: '{at} morphs {name}, which the primitive does not have.',
  MESH_PRIMITIVE_MORPH_TARGET_INVALID_ATTRIBUTE_COUNT:
    '{at} has {rows} rows, but the attribute that it morphs has {expected}.',
  MESH_PRIMITIVE_TOO_FEW_TEXCOORDS: '{at} has a texture that needs TEXCOORD_{set}, which the primitive lacks.',
  MESH_PRIMITIVE_GENERATED_TANGENT_SPACE:
    '{at} has a normal map, but the primitive lacks NORMAL or TANGENT. Each viewer will make up its own.',
  MESH_PRIMITIVE_NO_TANGENT_SPACE:
    '{at} needs tangents, but the primitive lacks NORMAL or TANGENT, and there is no normal map to derive them for.',

  // Skins, animations and instances
  SKIN_IBM_INVALID_FORMAT: wrongFormat,
  SKIN_IBM_ACCESSOR_WITH_BYTESTRIDE: strided,
  INVALID_IBM_ACCESSOR_COUNT: '{at} has {rows} {rows|matrix|matrices} for {expected} joints.',
  ANIMATION_SAMPLER_ACCESSOR_WITH_BYTESTRIDE: strided,
  ANIMATION_SAMPLER_INPUT_ACCESSOR_INVALID_FORMAT: wrongFormat,
  ANIMATION_SAMPLER_INPUT_ACCESSOR_WITHOUT_BOUNDS: '{who} needs min and max, because it is used as {at}.',
  ANIMATION_SAMPLER_OUTPUT_ACCESSOR_INVALID_FORMAT:
    'The output of {at} is {format}, but for that path it may be: {allowed}.',
  ANIMATION_SAMPLER_OUTPUT_ACCESSOR_INVALID_COUNT: 'The output of {at} has {rows} rows, but its keys need {expected}.',
  INSTANCE_ACCESSOR_INVALID_FORMAT: wrongFormat,
  INSTANCE_UNEQUAL_ACCESSOR_COUNT: '{at} has {rows} rows, but the node’s first instance attribute has {expected}.',

  // Compression
  MESHOPT_INVALID_BYTE_STRIDE: '{at} is {stride}, but meshopt’s {name} takes: {wanted}.',
  MESHOPT_INVALID_COUNT: '{at} is {rows}, but TRIANGLES takes a multiple of 3.',
  MESHOPT_INVALID_FILTER: '{at} is {filter}, but mode {mode} takes no filter.',
  MESHOPT_LENGTH_MISMATCH: '{owner} decodes to {rows} × {stride} = {decoded} bytes, but its byteLength is {length}.',
  MESHOPT_STRIDE_MISMATCH:
    '{at} is {own}, but its meshopt extension says {stride}. With EXT_meshopt_compression they must agree.',
  MESHOPT_BOTH_EXTENSIONS: '{owner} has both the EXT and the KHR meshopt extension. KHR is read.',
  MESHOPT_FALLBACK_MISUSED:
    '{at} is buffers[{buffer}], which is marked as a fallback and so may not hold compressed bytes.',
  MESHOPT_NEEDS_KHR:
    '{owner} holds a version 1 meshopt stream (first byte 0xa1), which needs KHR_meshopt_compression. Older decoders will reject it.',
  'MESHOPT_NEEDS_KHR.filter': '{owner} uses the COLOR filter, which needs KHR_meshopt_compression.',
  'MESHOPT_DECODE_FAILED.header':
    '{owner} does not decode: a meshopt {mode} stream cannot start with {byte:hex}. Its byteOffset or its mode is probably wrong.',
  'MESHOPT_DECODE_FAILED.short':
    '{owner} does not decode: its {length} meshopt bytes run out before {rows} rows of {stride} bytes are made. The stream is damaged, or its byteLength or count is wrong.',
  'MESHOPT_DECODE_FAILED.long':
    '{owner} does not decode: {rows} rows of {stride} bytes do not end where its {length} meshopt bytes do. The stream is damaged, or its byteLength, count or byteStride is wrong.',
  DRACO_DECODE_FAILED:
    '{at}: the {length} bytes of bufferViews[{view}] do not decode as a Draco mesh. The stream is damaged or cut short.',
  'DRACO_DECODE_FAILED.header':
    '{at}: bufferViews[{view}] does not start with "DRACO". Its byteOffset is probably wrong.',
  'DRACO_DECODE_FAILED.id': '{at} should be attribute {id} of its Draco stream, which has no attribute with that id.',
  'DRACO_DECODE_FAILED.convert': '{at} is {format}, but its Draco stream holds values that this type cannot.',
  DRACO_ATTRIBUTE_UNUSED: '{at}: the Draco extension lists {name}, which the primitive’s attributes do not.',
  DRACO_COUNT_MISMATCH:
    '{who} declares {declared} rows, but its Draco stream decodes to {rows}. A loader must size its arrays by the stream.',
  DRACO_COMPONENT_TYPE_MISMATCH:
    '{who} is declared {declared}, but its Draco stream holds floats. Converted, they lose their values.',
  DRACO_INVALID_MODE: '{at} is {mode}, but Draco allows only triangles (4) and triangle strips (5).',
  'hint.fallback': 'That is in the uncompressed fallback, which loaders without Draco read.',
  'URI_INEXACT.size':
    '{at} is {uri}, but {found} was used in its place. It is the one file at hand with that buffer’s byteLength.',
  'INVALID_ARGUMENT.mend': 'There is no mend "{value}". There are: {allowed}.',
  DRACO_TYPE_MISMATCH:
    '{owner} is {type}, but its Draco stream has {components} {components|component|components} in a row.',
  DRACO_INDEX_TYPE_TOO_NARROW:
    '{who} is declared {declared}, which stops at {max}, but its Draco stream has larger indices. Declare it {needed}.',
  ROWS_MISSING: 'Some rows of {at} lie outside its buffer, so its geometry is not whole. Check says which.',
  'LIMIT_EXCEEDED.geometry':
    'The scene’s geometry, with every instance written out, is past the limit of {limit:bytes}.',
  'INVALID_ARGUMENT.finite': '{name} must be a finite number; it is {value}.',
  'IO_ERROR.range': 'Bytes were asked for that lie outside their file.',
} as const;

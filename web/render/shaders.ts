// One program draws everything. It is a lens, not a PBR viewer: the light is fixed to the camera,
// and is there to make shapes and normals legible.

/** In the order of their locations. */
export const ATTRIBUTES = [
  'position',
  'declaredPosition',
  'normal',
  'color',
  'uv',
  'row0',
  'row1',
  'row2',
  'declaredRow0',
  'declaredRow1',
  'declaredRow2',
];

export const PATTERN = { none: 0, faint: 1, checker: 2, texture: 3 } as const;

/** The displacement at the top of the heat scale, in radii of what is framed: a move right across it. */
export const HEAT_RANGE = 2;

/** What the tangent lens's vertex shader shares with this one. */
export const VERTEX_START = `#version 300 es
in vec3 position, normal;
in vec4 color, row0, row1, row2;
in vec2 uv;
uniform mat4 view, projection;
uniform mat3x2 uvTransform;
uniform int normalMatrix;
out vec3 vPosition, vNormal;
out vec4 vColor;
out vec2 vUv;
flat out float vHandedness;

float largest(vec3 v) { return max(max(abs(v.x), abs(v.y)), max(abs(v.z), 1e-35)); }

// A far point is moved closer along its own direction, so that it cannot overflow.
vec3 place(vec3 p, vec4 a, vec4 b, vec4 c) {
  vec3 q = clamp(vec4(p, 1.0) * mat3x4(a, b, c), -1e35, 1e35);
  return q * min(1.0, 1e5 / largest(q));
}

// Sets the outputs for colour, UV and handedness. Gives the instance's rows, scaled to at most 1.
void setShared(out vec3 a, out vec3 b, out vec3 c) {
  float size = largest(vec3(largest(row0.xyz), largest(row1.xyz), largest(row2.xyz)));
  a = row0.xyz / size, b = row1.xyz / size, c = row2.xyz / size;
  vHandedness = dot(a, cross(b, c)) < 0.0 ? -1.0 : 1.0;
  vColor = color;
  vUv = clamp(uvTransform * vec3(uv, 1.0), -1e6, 1e6);
}

// What a normal is multiplied by, on its right, for each value of the key normalMatrix.
mat3 normalRows(vec3 a, vec3 b, vec3 c) {
  if (normalMatrix == 0) return mat3(cross(b, c), cross(c, a), cross(a, b)) * vHandedness;
  return normalMatrix == 1 ? mat3(a, b, c) : mat3(1.0);
}`;

/** And its fragment shader. */
export const FRAGMENT_START = `#version 300 es
precision highp float;
in vec3 vPosition, vNormal;
in vec4 vColor;
in vec2 vUv;
flat in float vHandedness;
uniform vec4 baseColor;
uniform vec3 backdrop;
uniform sampler2D image;
uniform bool doubleSided, clockwise, mirrors, cull;
uniform float alphaCutoff, fade;
out vec4 pixel;`;

/** A loader would cull back faces. Unless that is asked for they are hatched, so that no view is blank for it. */
export const BACK_FACE = `
bool back = gl_FrontFacing == ((mirrors && vHandedness < 0.0) != clockwise);
if (back && !doubleSided) {
  if (cull) discard;
  albedo = mix(albedo, vec3(0.5, 0.1, 0.14), 0.55) * (mod(gl_FragCoord.x + gl_FragCoord.y, 8.0) < 2.0 ? 0.6 : 1.0);
}`;

export const vertexShader = `${VERTEX_START}
in vec3 declaredPosition;
in vec4 declaredRow0, declaredRow1, declaredRow2;
uniform float blend, pointSize;
out float vDisplacement;

void main() {
  vec3 own = place(position, row0, row1, row2);
  vec3 declared = place(declaredPosition, declaredRow0, declaredRow1, declaredRow2);
  vDisplacement = distance(own, declared);
  vPosition = (view * vec4(blend < 1.0 ? mix(declared, own, blend) : own, 1.0)).xyz;

  vec3 a, b, c;
  setShared(a, b, c);
  vec3 turned = normal / largest(normal) * normalRows(a, b, c);
  vNormal = mat3(view) * (turned / max(length(turned), 1e-18));

  gl_Position = projection * vec4(vPosition, 1.0);
  gl_PointSize = pointSize;
}`;

export const fragmentShader = `${FRAGMENT_START}
in float vDisplacement;
uniform vec3 ink;
uniform int corners, pattern;
uniform bool hasNormals, heat;
uniform float opacity;

// From 0 to 1, and 0.5 where the squares are too small to see.
float checker() {
  vec2 p = vUv * 16.0, w = max(fwidth(p), 1e-4);
  vec2 side = 2.0 * (abs(fract((p - 0.5 * w) * 0.5) - 0.5) - abs(fract((p + 0.5 * w) * 0.5) - 0.5)) / w;
  return 0.5 - 0.5 * clamp(side.x * side.y, -1.0, 1.0);
}

vec3 heatColor(float t) {
  vec3 low = mix(vec3(0.07, 0.16, 0.42), vec3(0.75, 0.06, 0.2), min(2.0 * t, 1.0));
  return mix(low, vec3(1.0, 0.8, 0.1), max(2.0 * t - 1.0, 0.0));
}

void main() {
  vec4 base = baseColor * vColor;
  if (pattern == ${PATTERN.texture}) {
    base *= texture(image, vUv);
    if (base.a < alphaCutoff) discard;
  }
  vec3 albedo = clamp(base.rgb, 0.0, 1.0);
  if (pattern == ${PATTERN.faint}) albedo = mix(albedo * 0.87, albedo * 0.98 + 0.02, checker());
  if (pattern == ${PATTERN.checker}) albedo = mix(vec3(0.04, 0.07, 0.12), 0.5 + 0.45 * vec3(fract(vUv), 0.6), checker());
  if (heat) albedo = heatColor(sqrt(min(vDisplacement / float(${HEAT_RANGE}), 1.0)));

  vec3 toEye = normalize(-vPosition);
  vec3 facet = cross(dFdx(vPosition), dFdy(vPosition));
  vec3 n = hasNormals ? vNormal : facet;
  n /= max(length(n), 1e-18);
  vec3 key = normalize(vec3(-0.45, 0.65, 0.62));
  vec3 lit;
  if (corners == 3) {
    ${BACK_FACE}
    if (back && hasNormals) n = -n;
    float light = 0.13 + 0.07 * n.y + 0.62 * max(dot(n, key), 0.0) + 0.16 * max(dot(n, toEye), 0.0);
    float gloss = pow(max(dot(n, normalize(key + toEye)), 0.0), 60.0);
    lit = (albedo * 0.97 + 0.03) * light + 0.14 * gloss;
  } else {
    if (corners == 1 && distance(gl_PointCoord, vec2(0.5)) > 0.5) discard;
    lit = mix(ink, albedo, heat ? 1.0 : 0.3) * (hasNormals ? 0.75 + 0.25 * dot(n, key) : 1.0);
  }
  pixel = vec4(mix(pow(lit, vec3(1.0 / 2.2)), backdrop, fade), 1.0) * opacity;
}`;

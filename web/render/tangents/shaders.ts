// The tangent lens's two programs: surfaces under one light, and lines of an even width.
import { ATTRIBUTES, BACK_FACE, FRAGMENT_START, VERTEX_START } from '../shaders.js';

export const SHADING = { plain: 0, lit: 0, handedness: 1, normals: 2 } as const;

/** In the order of the core's kinds of mark. */
export const MARK_COLORS = {
  tangent: '#f2483f',
  bitangent: '#35c759',
  normal: '#3f8cff',
  uvSeam: '#ffd84d',
  hardEdge: '#0fb9d6',
  tangentSeam: '#ff7ad9',
  splitVertex: '#ffffff',
};

/** The main program's locations, with the tangent and the map's UVs where it has the declared places. */
export const SURFACE_ATTRIBUTES = [...ATTRIBUTES.slice(0, 8), 'tangent', 'mapUv'];

const UNIT = `
vec3 unit(vec3 v) {
  v /= max(max(abs(v.x), abs(v.y)), max(abs(v.z), 1e-35));
  return v / max(length(v), 1e-18);
}`;

export const surfaceVertex = `${VERTEX_START}
in vec4 tangent;
in vec2 mapUv;
out vec4 vTangent;
out vec2 vMapUv;
flat out mat3 vObject;
${UNIT}
void main() {
  vPosition = (view * vec4(place(position, row0, row1, row2), 1.0)).xyz;
  vec3 a, b, c;
  setShared(a, b, c);
  vObject = mat3(view) * transpose(normalRows(a, b, c));
  vNormal = unit(vObject * unit(normal));
  vTangent = vec4(mat3(view) * unit(tangent.xyz * mat3(a, b, c)), tangent.w);
  vMapUv = clamp(mapUv, -1e6, 1e6);
  gl_Position = projection * vec4(vPosition, 1.0);
}`;

export const surfaceFragment = `${FRAGMENT_START}
in vec4 vTangent;
in vec2 vMapUv;
flat in mat3 vObject;
uniform mat4 view;
uniform sampler2D normalMap, anisotropyMap;
uniform mat3x2 normalTransform, anisotropyTransform;
uniform vec3 light;
uniform vec2 normalScale;
uniform int shading;
uniform bool textured, mapped, hasAnisotropyMap, derivatives, handedness, objectSpace;
uniform float metallic, roughness, anisotropy, rotation;
${UNIT}
// The GGX highlight of KHR_materials_anisotropy: rougher along its direction than across it.
float highlight(vec3 n, vec3 along, float strength, vec3 toEye) {
  float ab = roughness * roughness, at = mix(ab, 1.0, strength * strength);
  vec3 across = unit(cross(n, along)), h = normalize(light + toEye);
  vec3 f = vec3(dot(h, cross(across, n)) / at, dot(h, across) / ab, dot(h, n));
  if (strength == 0.0 || across == vec3(0.0)) f = vec3(length(cross(h, n)) / ab, 0.0, f.z);
  return 0.25 / (at * ab * pow(dot(f, f), 2.0));
}

void main() {
  vec3 N = unit(vNormal), T = unit(vTangent.xyz);
  float w = vTangent.w;
  if (derivatives) {
    vec3 px = dFdx(vPosition), py = dFdy(vPosition);
    vec2 ux = dFdx(vMapUv), uy = dFdy(vMapUv);
    float turn = sign(ux.x * uy.y - uy.x * ux.y);
    vec3 right = unit((px * uy.y - py * ux.y) * turn), up = unit((px * uy.x - py * ux.x) * turn);
    T = unit(right - N * dot(N, right));
    w = handedness && dot(cross(N, right), up) * vHandedness < 0.0 ? -1.0 : 1.0;
  }
  vec3 B = cross(N, T) * (w < 0.0 ? -1.0 : 1.0) * vHandedness;
  vec3 n = N;
  if (mapped) {
    vec3 amounts = (2.0 * texture(normalMap, normalTransform * vec3(vMapUv, 1.0)).rgb - 1.0) * vec3(normalScale, 1.0);
    n = unit((objectSpace ? mat3(unit(vObject[0]), unit(vObject[1]), unit(vObject[2])) : mat3(T, B, N)) * amounts);
  }
  vec3 texel = hasAnisotropyMap ? texture(anisotropyMap, anisotropyTransform * vec3(vMapUv, 1.0)).rgb : vec3(1.0, 0.5, 1.0);
  vec2 way = mat2(cos(rotation), sin(rotation), -sin(rotation), cos(rotation)) * (2.0 * texel.rg - 1.0);

  vec4 base = baseColor * vColor * (textured ? texture(image, vUv) : vec4(1.0));
  if (textured && base.a < alphaCutoff) discard;
  vec3 albedo = clamp(base.rgb, 0.0, 1.0);
  float metal = metallic;
  if (shading == ${SHADING.handedness}) {
    float stripe = mod(gl_FragCoord.x - gl_FragCoord.y, 10.0) < 3.0 ? 0.55 : 1.0;
    albedo = abs(w) < 0.99 ? vec3(1.0, 0.0, 1.0) : w > 0.0 ? vec3(0.14, 0.4, 0.85) : vec3(0.9, 0.36, 0.05) * stripe;
    metal = 0.0;
  }
  ${BACK_FACE}
  if (back) n = -n;

  vec3 toEye = normalize(-vPosition);
  float facing = max(dot(n, light), 0.0);
  float shine = highlight(n, T * way.x + B * way.y, anisotropy * texel.b, toEye) * facing;
  vec3 matte = (albedo * 0.97 + 0.03) * (0.09 + 0.07 * max(dot(n, toEye), 0.0) + facing * mix(0.9, 0.06, metal));
  vec3 lit = matte + mix(vec3(0.04), albedo * 0.55, metal) * shine / (1.0 + 0.25 * metal * shine);
  vec3 shown = shading == ${SHADING.normals} ? 0.5 + 0.5 * (n * mat3(view)) : pow(min(lit, 1.0), vec3(1.0 / 2.2));
  pixel = vec4(mix(shown, backdrop, fade), 1.0);
}`;

export const MARK_ATTRIBUTES = ['corner', 'from', 'to', 'kind'];

// Each line is an instance of one quad, whose corner says which end it is at and which side.
export const markVertex = `#version 300 es
in vec2 corner;
in vec3 from, to;
in float kind;
uniform mat4 view, projection;
uniform vec2 size;
uniform float density;
out vec2 vPlace;
flat out float vLength;
flat out int vKind;

// A little towards the eye, so that the surface that it lies in does not hide it.
vec4 clipped(vec3 point) { return projection * vec4((view * vec4(point, 1.0)).xyz * 0.992, 1.0); }

void main() {
  vec4 a = clipped(from), b = clipped(to);
  vec2 span = (b.xy / b.w - a.xy / a.w) * size * 0.5 / density;
  vLength = length(span);
  vec2 along = vLength > 0.01 ? span / vLength : vec2(1.0, 0.0);
  vec2 reach = 6.0 * vec2(2.0 * corner.x - 1.0, corner.y);
  vPlace = vec2(corner.x * vLength, 0.0) + reach;
  vKind = int(kind);
  vec4 end = mix(a, b, corner.x);
  vec2 shift = (along * reach.x + vec2(-along.y, along.x) * reach.y) * 2.0 * density / size;
  gl_Position = min(a.w, b.w) > 0.0 ? vec4(end.xy / end.w + shift, end.z / end.w, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}`;

export const markFragment = `#version 300 es
precision highp float;
in vec2 vPlace;
flat in float vLength;
flat in int vKind;
uniform vec3 colors[7];
uniform float density;
out vec4 pixel;

// T ends in an arrowhead, B in nothing and N in a ball; each kind of seam has its own dashes.
void main() {
  float left = vLength - vPlace.x;
  float outside = distance(vPlace, vec2(clamp(vPlace.x, 0.0, vLength), 0.0)) - (vKind == 6 ? 2.8 : vKind > 2 ? 1.5 : 1.0);
  if (vKind == 0) outside = min(outside, max(abs(vPlace.y) * 0.9 - (left + 2.0) * 0.42, left - min(6.0, vLength / 2.0)));
  if (vKind == 2) outside = min(outside, length(vec2(left, vPlace.y)) - 2.2);
  float cover = clamp((0.9 - outside) * density + 0.5, 0.0, 1.0);
  // A UV seam shows through the gaps of a hard edge.
  if (cover < 0.05 || (vKind == 4 && mod(vPlace.x, 14.0) > 7.0)) discard;
  float ink = vKind == 5 && mod(vPlace.x, 6.0) > 3.0 ? 0.0 : clamp(0.5 - outside * density, 0.0, 1.0);
  pixel = vec4(mix(vec3(0.07), colors[vKind], ink), 1.0) * cover;
}`;

#include "tangents/probe.h"

#include <algorithm>

#include "scene/geometry.h"
#include "tangents/surface.h"
#include "tangents/tangents.h"

namespace lens {
namespace {

bool has_triangle(const Piece* piece, i64 triangle) {
  return piece != nullptr && piece->elements->width == 3 && triangle >= 0 && triangle < piece->elements->rows();
}

}  // namespace

Spot aim(const Stage& stage, bool yours, const Ray& ray) {
  const Pick hit = pick(stage, yours, ray);
  const auto [piece, staged] = find_placed(stage, yours, hit);
  if (!has_triangle(piece, hit.element)) return {};
  const auto corner = [&](int c) {
    return staged.point(piece->positions->at(piece->elements->corners(hit.element)[c]));
  };
  const Vec3 a = corner(1) - corner(0);
  const Vec3 b = corner(2) - corner(0);
  const Vec3 from = ray.origin - corner(0);
  const double volume = dot(ray.direction, cross(a, b));
  // A pick can be a near miss, and is then drawn in to the triangle's edge.
  const double u = std::fmin(std::fmax(dot(ray.direction, cross(from, b)) / volume, 0), 1);
  const double v = std::fmin(std::fmax(dot(ray.direction, cross(a, from)) / volume, 0), 1 - u);
  return {hit.mesh, hit.primitive, hit.instance, hit.element, u, v};
}

Result<Probe> probe(Stage& stage, bool yours, const Overrides& overrides, const Spot& spot, Vec3 texel) {
  const auto [piece, staged] = find_placed(stage, yours, {spot.mesh, spot.primitive, spot.instance});
  if (!has_triangle(piece, spot.triangle)) return Probe{};
  const Surface surface = LENS_TRY(make_surface({stage.sources(), stage.memo(), overrides}, *piece));
  const std::uint32_t* corners = surface.triangles->corners(spot.triangle);
  const std::array shares{1 - spot.u - spot.v, spot.u, spot.v};
  const auto between = [&](auto value_of) {
    return value_of(corners[0]) * shares[0] + value_of(corners[1]) * shares[1] + value_of(corners[2]) * shares[2];
  };
  const VertexRows& rows = surface.drawn;
  const TangentRule& rule = surface.rule;

  Probe found{piece->elements->rows()};
  found.at = staged.point(between([&](i64 row) { return vec3(rows.positions->row(row)); }) * piece->positions->scale);
  if (rows.map_uvs) {
    const Vec3 uv = between([&](i64 row) { return Vec3{rows.map_uvs->row(row)[0], rows.map_uvs->row(row)[1], 1}; });
    found.s = dot(vec3(surface.map_info.normal.uv_transform.data()), uv);
    found.t = dot(vec3(surface.map_info.normal.uv_transform.data() + 3), uv);
  }
  const Vec3 normal = unit(between([&](i64 row) { return unit(vec3(rows.normals->row(row))); }));
  Vec3 tangent = between([&](i64 row) { return vec3(rows.tangents->row(row)); });
  if (rule.source == TangentSource::derivatives) tangent = gram_schmidt(tangent, normal);
  found.w = between([&](i64 row) { return double{rows.tangents->row(row)[3]}; }) < 0 ? -1 : 1;

  const double scale = surface.map_info.scale;
  found.amounts = {(2 * texel.x - 1) * scale, (2 * texel.y - 1) * (rule.green_up ? scale : -scale), 2 * texel.z - 1};
  const Affine turn = normal_matrix(*piece, staged);
  const TangentFrame frame = rule.object_space ? TangentFrame{unit(turn.x), unit(turn.y), unit(turn.z)}
                                               : TangentFrame::of(tangent, found.w, normal, staged, turn);
  found.tangent = frame.tangent;
  found.bitangent = frame.bitangent;
  found.normal = frame.normal;
  found.result = frame.mix(found.amounts);
  return found;
}

}  // namespace lens

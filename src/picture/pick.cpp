#include "picture/pick.h"

namespace lens {
namespace {

/// Hovering must stay quick, so a very large scene is searched only so far.
constexpr i64 kMostTests = 12'000'000;

struct Hit {
  const Piece* piece = nullptr;
  int instance = 0;
  i64 element = 0;
  i64 vertex = 0;
  double score = INFINITY;
};

/// Möller and Trumbore's test, with the corners given from the ray's origin. Infinity for a miss.
double distance_to(const std::array<Vec3, 3>& corners, Vec3 direction) {
  const Vec3 a = corners[1] - corners[0];
  const Vec3 b = corners[2] - corners[0];
  const Vec3 p = cross(direction, b);
  const double inverse = 1 / dot(a, p);
  const double u = -dot(corners[0], p) * inverse;
  if (!(u >= 0 && u <= 1)) return INFINITY;
  const Vec3 q = cross(a, corners[0]);
  const double v = dot(direction, q) * inverse;
  const double distance = dot(b, q) * inverse;
  return v >= 0 && u + v <= 1 && distance > 0 ? distance : INFINITY;
}

/// The square of the tangent of the angle between the ray and a point.
double off_ray(Vec3 point, Vec3 direction) {
  const double along = dot(point, direction);
  return along > 0 ? dot(point, point) / (along * along) - 1 : INFINITY;
}

void search(const Piece& piece, const Affine& to_ray, int instance, const Ray& ray, Hit& surface, Hit& near) {
  const Elements& elements = *piece.elements;
  const i64 count = elements.rows();
  for (i64 element = 0; element < count; ++element) {
    std::array<Vec3, 3> corners;
    Hit closest{&piece, instance, element};
    for (int c = 0; c < elements.width; ++c) {
      const i64 vertex = elements.corners(element)[c];
      const Vec3 point = corners[static_cast<std::size_t>(c)] = to_ray.point(vec3(piece.positions->array->row(vertex)));
      if (const double off = off_ray(point, ray.direction); c == 0 || off < closest.score) {
        closest.score = off;
        closest.vertex = vertex;
      }
    }
    if (closest.score < near.score) near = closest;
    if (elements.width < 3) continue;
    closest.score = distance_to(corners, ray.direction);
    if (closest.score < surface.score) surface = closest;
  }
}

/// The drawn elements have been filtered and restyled, so the hit is looked up again in the list.
i64 index_row_of(const Hit& hit) {
  const Piece& piece = *hit.piece;
  if (!piece.indices) return -1;
  const Reading& indices = piece.indices->reading;
  const i64 count = indices.values.size();
  const std::span wanted(piece.elements->corners(hit.element), static_cast<std::size_t>(piece.elements->width));
  for (Interval run{0, -1}; run.end < count;) {
    run = run_from(indices, run.end + 1, piece.rule.restarts);
    for (i64 element = 0; element < element_count(piece.rule.mode, run.size()); ++element) {
      const auto all = corner_places(piece.rule.mode, run.size(), element);
      const auto places = std::span(all).first(static_cast<std::size_t>(corners_of(piece.rule.mode)));
      const auto place_of = [&](i64 vertex) {
        return std::ranges::find(places, vertex, [&](i64 place) { return vertex_named(indices, run.begin + place); });
      };
      if (std::ranges::all_of(wanted, [&](i64 vertex) { return place_of(vertex) != places.end(); }))
        return (run.begin + *place_of(hit.vertex)) / indices.components;
    }
  }
  return -1;
}

std::vector<i64> vertices_of(const Piece& piece, const Pick& place) {
  if (place.index_row < 0) return {place.vertex};
  if (!piece.indices) return {};
  const Reading& indices = piece.indices->reading;
  const i64 first = times(place.index_row, indices.components);
  // A rule can put several indices in a row. The one that was picked is meant, else the first.
  i64 own = first;
  for (i64 at = std::min(first + indices.components, indices.values.size()); place.vertex >= 0 && at-- > first;) {
    if (vertex_named(indices, at) == place.vertex) own = at;
  }
  if (own >= indices.values.size()) return {};
  Interval run{0, -1};
  while (run.end < own) run = run_from(indices, run.end + 1, piece.rule.restarts);
  const i64 element = element_at(piece.rule.mode, run.size(), own - run.begin);
  if (element < 0) return {};
  std::vector<i64> vertices{vertex_named(indices, own)};
  const auto places = corner_places(piece.rule.mode, run.size(), element);
  for (const i64 other : std::span(places).first(static_cast<std::size_t>(corners_of(piece.rule.mode)))) {
    if (run.begin + other != own) vertices.push_back(vertex_named(indices, run.begin + other));
  }
  return vertices;
}

}  // namespace

Pick pick(const Stage& stage, bool yours, const Ray& ray) {
  Hit surface;
  Hit near{.score = ray.tolerance * ray.tolerance};
  i64 tests = 0;
  const Piece* previous = nullptr;
  int before = 0;
  for (const Piece& piece : stage.pieces(yours)) {
    const bool goes_on = previous != nullptr && previous->mesh == piece.mesh && previous->primitive == piece.primitive;
    before = goes_on ? before + previous->placements.count() : 0;
    previous = &piece;
    for (int i = 0; piece.positions && i < piece.placements.count() && tests < kMostTests; ++i) {
      Affine to_ray = stage.to_stage() * piece.placements[i] * Affine::scaling(piece.positions->scale);
      to_ray.t = to_ray.t - ray.origin;
      search(piece, to_ray, before + i, ray, surface, near);
      tests += piece.elements->rows();
    }
  }
  const Hit& hit = surface.piece != nullptr ? surface : near;
  if (hit.piece == nullptr) return {};
  return {hit.piece->mesh, hit.piece->primitive, hit.instance, hit.vertex, index_row_of(hit), hit.element};
}

Placed find_placed(const Stage& stage, bool yours, const Pick& place) {
  int instance = std::max(place.instance, 0);
  for (const Piece& piece : stage.pieces(yours)) {
    if (piece.mesh < 0 || piece.mesh != place.mesh || piece.primitive != place.primitive) continue;
    if (instance < piece.placements.count())
      return {piece.positions ? &piece : nullptr, stage.to_stage() * piece.placements[instance]};
    instance -= piece.placements.count();
  }
  return {};
}

std::vector<double> locate(const Stage& stage, bool yours, const Pick& place) {
  const auto [piece, to_stage] = find_placed(stage, yours, place);
  if (piece == nullptr) return {};
  std::vector<double> points;
  for (const i64 vertex : vertices_of(*piece, place)) {
    if (!piece->positions->has(vertex)) break;
    const Vec3 point = to_stage.point(piece->positions->at(vertex));
    points.insert(points.end(), {point.x, point.y, point.z});
  }
  return points;
}

}  // namespace lens

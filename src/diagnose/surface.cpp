// The tests that need the surface: indices that fit it, short edges, and normals that agree with faces.
#include <cmath>

#include "diagnose/scorer.h"

namespace lens::diagnosis {
namespace {

/// Not a Vec3: colours, tangents and rotations are measured in all four components.
using Point = std::array<double, 4>;
using Corners = std::array<i64, 3>;

Point point_at(const Column& column, i64 row) {
  Point point{};
  for (int c = 0; c < std::min(column.components(), 4); ++c) point.data()[c] = column.at(row, c);
  return point;
}

Point minus(const Point& a, const Point& b) { return {a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3]}; }
double dot(const Point& a, const Point& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3]; }
double length(const Point& a) { return std::sqrt(dot(a, a)); }
Point cross(const Point& a, const Point& b) {
  return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0], 0};
}

/// The triangles or lines of a primitive. Points, and rows of any other kind, are joined in their order.
struct Walk {
  Mode mode = Mode::line_strip;
  const Column* indices = nullptr;
  i64 size = 0;
  i64 step = 1;  ///< from one value to the next, in a spline

  [[nodiscard]] int corners() const { return mode >= Mode::triangles ? 3 : 2; }
  [[nodiscard]] i64 elements() const {
    if (is_list(mode)) return size / corners();
    return std::max<i64>(size - (corners() - 1) * step, 0);
  }
  /// The rows at its corners; -1 for one that is not known.
  [[nodiscard]] Corners at(i64 element) const {
    const i64 first = is_list(mode) ? element * corners() : element;
    Corners rows{first, first + step, corners() == 3 ? first + 2 : first};
    if (mode == Mode::triangle_fan) rows[0] = 0;
    if (mode == Mode::triangle_strip && element % 2 == 1) std::swap(rows[1], rows[2]);
    if (indices == nullptr) return rows;
    for (i64& row : rows) {
      const double index = indices->has(row) ? indices->at(row) : -1;
      row = index >= 0 && index < 5e9 ? static_cast<i64>(index) : -1;
    }
    return rows;
  }
};

/// About how far apart two of these are, taken at random.
double spread_of(const std::vector<Point>& points) {
  const auto size = static_cast<double>(points.size());
  Point centre{};
  for (const Point& point : points) {
    for (std::size_t c = 0; c < 4; ++c) centre[c] += (point[c] - points[0][c]) / size;
  }
  double sum = 0;
  for (const Point& point : points) sum += length(minus(minus(point, points[0]), centre));
  // The mean distance between two points of a cloud, over their mean distance from its centre.
  constexpr double kPairsOverRadius = 1.35;
  return kPairsOverRadius * sum / size;
}

bool has_all(const Column& column, const Corners& rows) {
  return column.has(rows[0]) && column.has(rows[1]) && column.has(rows[2]);
}

struct Survey {
  std::vector<Point> met;  ///< three for each element
  double edges = 0;        ///< the sum of each element's mean edge
  double agreement = 0;    ///< the sum of each face's cosine with its normals
  i64 faces = 0;
  i64 flat = 0;  ///< triangles of three vertices and no area
};

Survey survey(const Walk& walk, const Column& points, const Column& positions, const Column& normals, Effort effort) {
  Survey found;
  each_sampled(walk.elements(), sample_rows(effort) / 2, [&](i64 element) {
    const Corners rows = walk.at(element);
    if (!has_all(points, rows)) return;
    const Point a = point_at(points, rows[0]);
    const Point b = point_at(points, rows[1]);
    const Point c = point_at(points, rows[2]);
    const double around = length(minus(a, b)) + length(minus(b, c)) + length(minus(c, a));
    if (!std::isfinite(around)) return;
    found.edges += around / walk.corners();
    found.met.insert(found.met.end(), {a, b, walk.corners() == 3 ? c : a});
    if (walk.corners() < 3 || !has_all(positions, rows)) return;
    const Point corner = point_at(positions, rows[0]);
    const Point face = cross(minus(point_at(positions, rows[1]), corner), minus(point_at(positions, rows[2]), corner));
    const double area = length(face);
    if (area == 0 && rows[0] != rows[1] && rows[1] != rows[2] && rows[0] != rows[2]) ++found.flat;
    if (!has_all(normals, rows)) return;
    ++found.faces;
    for (const i64 row : rows) {
      const Point normal = point_at(normals, row);
      const double cosine = dot(face, normal) / (area * length(normal));
      if (std::isfinite(cosine)) found.agreement += cosine / 3;
    }
  });
  return found;
}

/// A constant is as smooth as can be, though one of 0 may be only padding, and positions have no shape.
double ratio_of_constant(Kind kind, const Point& value) {
  if (kind == Kind::position || kind == Kind::indices) return 1;
  return value == Point{} && kind != Kind::delta ? limit::kZerosAsShare : limit::kSmoothAttribute;
}

}  // namespace

void RuleScorer::test_indices(const Column& column, Effort effort, Score& score) {
  const i64 most = 3 * sample_rows(effort);
  const bool all = effort == Effort::thorough;
  // A short sample cannot use every vertex of a large mesh, so a shorter one does as well.
  const i64 sampled = vertices_ > 4096 ? sample_rows(Effort::quick) : most;
  const IndexRange range = all ? index_range(column) : scan_indices(column, vertices_, sampled);
  const Mode mode = current_.primitive->mode;
  const bool strip = !is_list(mode) && mode != Mode::points;
  // In a strip a restart is meant as one, though glTF has none.
  const bool restarts = strip && range.highest + column.rule().index_base >= vertices_;
  const i64 outside = std::max<i64>(range.outside - (restarts ? range.restarts : 0), 0);
  score.tally(Test::outside, outside, all ? column.rows() : std::min(column.rows(), sampled), cost::kIndicesOutside);
  const ComponentType type = column.rule().format.component_type;
  const i64 used =
      range.complete ? range.used : std::min(column.rule().count, is_float(type) ? kMaxFile : max_of(type) + 1);
  if (vertices_ > 0 && (range.complete || used < vertices_)) {
    const double weight = current_.shares_vertices ? cost::kSharedVerticesShare : 1;
    score.tally(Test::unused, vertices_ - used, vertices_,
                {cost::kUnusedVertices.first * weight, cost::kUnusedVertices.all * weight});
  }
  const Walk walk{mode, &column, column.rows()};
  i64 elements = 0;
  i64 degenerate = 0;
  each_sampled(walk.elements(), sample_rows(effort) / 2, [&](i64 element) {
    const auto [a, b, c] = walk.at(element);
    if (a < 0 || b < 0 || c < 0) return;
    ++elements;
    if (a == b || (walk.corners() == 3 && (b == c || a == c))) ++degenerate;
  });
  const RowCosts in_list{cost::kDegenerate.first,
                         std::min(cost::kEachDegenerate * static_cast<double>(elements), cost::kDegenerate.all)};
  score.tally(Test::degenerate, degenerate, elements, strip ? cost::kDegenerateInStrip : in_list);
}

void RuleScorer::test_shape(const Column& column, Effort effort, Score& score) const {
  const Kind kind = current_.kind;
  if (kind == Kind::custom || kind == Kind::unknown || kind == Kind::matrices || kind == Kind::times) return;
  const Column& points = kind == Kind::indices ? positions_ : column;
  const Column& positions = kind == Kind::position ? column : positions_;
  const Column& normals = kind == Kind::normal ? column : normals_;
  const Column& indices = kind == Kind::indices ? column : indices_;
  const Primitive* primitive = current_.primitive;
  Walk walk{.size = column.rows(), .step = current_.spline ? 3 : 1};
  if (primitive != nullptr && primitive->indices == kAbsent) walk.mode = primitive->mode;
  if (indices.rows() > 0) walk = {primitive->mode, &indices, indices.rows()};

  const auto [met, edges, agreement, faces, flat] = survey(walk, points, positions, normals, effort);
  if (met.empty()) return;
  const i64 elements = std::ssize(met) / 3;
  const double apart = spread_of(met) * static_cast<double>(elements);
  // Edges against distances at random: near 0 on a fine surface, and near 1 in noise.
  const double ratio = apart > 0 && std::isfinite(apart) ? edges / apart : ratio_of_constant(kind, met[0]);
  const bool spatial = kind == Kind::position || kind == Kind::indices;
  const bool shorts = current_.base.format.component_size() == 2 && elements >= limit::kVerticesForShape;
  const double weight = shorts ? cost::kNoisyShorts : cost::kNoisyAttribute;
  const double cost = spatial
                          ? cost::kNoisySurface * std::min(ratio, 1.0)
                          : weight * std::clamp((ratio - limit::kSmoothAttribute) / limit::kAttributeRange, 0.0, 1.0);
  score[Test::edges] = {strength_ * cost, ratio, elements};
  if (kind == Kind::position) score.tally(Test::degenerate, flat, elements, cost::kFlatTriangles);
  if (faces == 0) return;
  // Either winding will do, so long as it is one.
  const double mean = std::abs(agreement) / static_cast<double>(faces);
  score[Test::faces] = {
      cost::kNormalsAgainstFaces * std::max(strength_, limit::kLeastNormalsShare) * std::max(1 - mean, 0.0), mean,
      faces};
}

}  // namespace lens::diagnosis

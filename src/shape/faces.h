// One primitive's triangles as the file declares them, for judging the shape that they make.
#pragma once

#include "base/simd.h"
#include "scene/elements.h"

namespace lens {

struct Box {
  Vec3 low{INFINITY, INFINITY, INFINITY}, high = low * -1;

  void add(Vec3 p) {
    low = {std::min(low.x, p.x), std::min(low.y, p.y), std::min(low.z, p.z)};
    high = {std::max(high.x, p.x), std::max(high.y, p.y), std::max(high.z, p.z)};
  }
  void add(const Box& other) {
    if (other.empty()) return;
    add(other.low);
    add(other.high);
  }
  [[nodiscard]] bool empty() const { return !(low.x <= high.x); }
  [[nodiscard]] Vec3 center() const { return (low + high) * 0.5; }
  [[nodiscard]] double diagonal() const { return empty() ? 0 : distance(low, high); }
  [[nodiscard]] Box placed(const Affine& world) const;
  /// Give or take a hundredth of its size.
  [[nodiscard]] bool holds(const Box& other) const;
};

struct Face {
  Vec3 normal;      ///< of unit length, on the counter-clockwise side
  double area = 0;  ///< 0 for a degenerate triangle
};

/// Height over width. Floats cannot tell a thinner triangle from a line.
inline constexpr double kThinnestFace = 1e-6;

[[nodiscard]] Face face_of(Vec3 a, Vec3 b, Vec3 c);

/// Rows of three floats, for a loop over every triangle. The fourth lane means nothing.
class Vertices {
 public:
  explicit Vertices(const Array& rows) : rows_(rows.row(0)), last_(static_cast<std::uint32_t>(rows.rows() - 1)) {}

  [[gnu::always_inline]] Floats operator[](std::uint32_t vertex) const {
    const float* row = rows_ + std::size_t{3} * vertex;
    if (vertex == last_) [[unlikely]]
      return Floats{row[0], row[1], row[2]};
    return load_floats(row);
  }

 private:
  const float* rows_;
  std::uint32_t last_;
};

/// A point on a fine grid. Seams split a vertex in several, which all have the same place.
using Place = std::uint64_t;

/// Scatters the bits of a key, so that sums and remainders of keys are as good as random.
[[nodiscard]] inline std::uint64_t mixed_bits(std::uint64_t key) {
  key = (key ^ key >> 31U) * 0x9E3779B97F4A7C15U;
  key = (key ^ key >> 29U) * 0xBF58476D1CE4E5B9U;
  return key ^ key >> 32U;
}

/// The same for both directions of an edge.
[[nodiscard]] inline std::uint64_t edge_key(Place a, Place b) { return mixed_bits(a) + mixed_bits(b); }

class Grid {
 public:
  explicit Grid(const Box& box)
      : low_(box.low),
        scale_(kCells / std::max({box.high.x - low_.x, box.high.y - low_.y, box.high.z - low_.z, 1e-300})) {}

  /// Of a point in the box.
  [[nodiscard]] Place place(Vec3 point) const {
    const Vec3 p = (point - low_) * scale_;
    const auto cell = [](double along) { return static_cast<Place>(static_cast<int>(along + kOffset)); };
    return cell(p.x) | cell(p.y) << 20U | cell(p.z) << 40U;
  }

 private:
  /// Coarse enough to close a seam that rounding has opened.
  static constexpr double kCells = 1U << 18U;
  /// Keeps round coordinates off the grid's lines.
  static constexpr double kOffset = 0.382;

  Vec3 low_;
  double scale_;
};

struct Faces {
  const Primitive* primitive = nullptr;
  Shared<Column> positions, normals;  ///< `normals` is null without them
  Elements triangles;
  Box box;  ///< of the vertices that the triangles use
  // From its material.
  bool double_sided = false, see_through = false, unlit = false;
  /// If these are a piece of a large primitive: how many of its triangles come before them, and after.
  i64 before = 0, after = 0;

  void take_material(const Document& document);
  /// Of the whole primitive.
  [[nodiscard]] i64 all() const { return before + count() + after; }
  [[nodiscard]] i64 count() const { return triangles.rows(); }
  [[nodiscard]] i64 vertex(i64 triangle, int corner) const { return triangles.corners(triangle)[corner % 3]; }
  [[nodiscard]] Vec3 at(i64 triangle, int corner) const { return vec3(positions->row(vertex(triangle, corner))); }
  [[nodiscard]] Vec3 normal(i64 triangle, int corner) const { return vec3(normals->row(vertex(triangle, corner))); }
  [[nodiscard]] Face face(i64 triangle) const { return face_of(at(triangle, 0), at(triangle, 1), at(triangle, 2)); }
  /// Of its edges.
  [[nodiscard]] double longest_squared(i64 triangle) const {
    const auto squared = [](Vec3 edge) { return dot(edge, edge); };
    const std::array p{at(triangle, 0), at(triangle, 1), at(triangle, 2)};
    return std::max({squared(p[1] - p[0]), squared(p[2] - p[1]), squared(p[0] - p[2])});
  }
  /// The direction in which its corners' normals point on the whole.
  [[nodiscard]] Vec3 shading(i64 triangle) const {
    return unit(normal(triangle, 0) + normal(triangle, 1) + normal(triangle, 2));
  }
  [[nodiscard]] std::array<Place, 3> places(i64 triangle) const {
    const Grid grid(box);
    return {grid.place(at(triangle, 0)), grid.place(at(triangle, 1)), grid.place(at(triangle, 2))};
  }
  /// A flag for each triangle.
  template <typename Test>
  [[nodiscard]] Result<Block> mark(Test test) const {
    Block marked = LENS_TRY(Block::make(count()));
    for (i64 triangle = 0; triangle < count(); ++triangle) marked.as<bool>().data()[triangle] = test(triangle);
    return marked;
  }
};

/// No triangles if one of their vertices is not finite, or an index is out of range.
[[nodiscard]] Faces faces_of(const Document& document, const Primitive& primitive, Elements triangles,
                             Shared<Column> positions, Shared<Column> normals);

/// No triangles for points and lines, or where positions or indices are absent, not finite or out of range: check has
/// errors for those. `columns` must be those of that primitive: see Sources::in_primitive().
[[nodiscard]] Result<Faces> faces_of(const Columns& columns, int mesh, int primitive);

}  // namespace lens
